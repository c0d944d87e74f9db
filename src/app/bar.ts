import { html, type TemplateResult } from 'lit';
import type { App } from './app.ts';
import { icon } from './kit/icons.ts';
import { onDemand } from './on-demand.ts';
import { msg, str } from './text.ts';

/** Downloads the sheets that the bar's buttons lead to. */
export const loadShellSheets = onDemand(() => import('./screens/index.ts'));

/** The top of a game screen. `title` names its mode, and `buttons` are the game's own. */
export function renderBar(app: App, title: string, buttons?: unknown): TemplateResult {
  const openPlay = (): unknown =>
    app.runWhenLoaded(loadShellSheets(), ({ PlaySheet }) => PlaySheet.open(app));
  const openMenu = (): unknown =>
    app.runWhenLoaded(loadShellSheets(), ({ MenuSheet }) => MenuSheet.open(app));
  const { method } = app.installer;
  // The browser's prompt must open inside the tap itself.
  const install = (): unknown =>
    method === 'prompt'
      ? app.installer.prompt()
      : app.runWhenLoaded(loadShellSheets(), (sheets) => sheets.promptOrExplainInstall(app));
  return html`<header>
    <h1><img loading="lazy" src="icon.svg" alt="" />Tileturn</h1>
    <button class="mode" aria-label=${msg(str`Mode: ${title}`)} aria-haspopup="dialog" @click=${openPlay}>
      <span>${title}</span>${icon('M7 10l5 5 5-5')}
    </button>
    <button class="round install" aria-label=${msg('Install')} title=${msg('Install')} ?hidden=${method !== 'prompt' && method !== 'ios'} @click=${install}>
      ${icon('M12 4v11M7 10.5l5 5 5-5M5 20h14')}
    </button>
    ${buttons}
    <button class="round" aria-label=${msg('Menu')} title=${msg('Menu')} @click=${openMenu}>${icon('M5 7h14M5 12h14M5 17h14')}</button>
  </header>`;
}
