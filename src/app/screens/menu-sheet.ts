import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { capitalised } from '../kit/format.ts';
import { Sheet } from '../kit/sheet.ts';
import { download, renderSwitch, renderThemes } from '../kit/widgets.ts';
import type { Save } from '../storage/save.ts';
import type { SetAside } from '../storage/store.ts';
import { explain } from '../text.ts';
import { EmbedSheet } from './embed/embed-sheet.ts';
import { GamesSheet } from './games-sheet.ts';
import { promptOrExplainInstall } from './keep-games-sheets.ts';

@customElement('menu-sheet')
export class MenuSheet extends Sheet {
  readonly heading = 'Menu';
  protected override readonly data = new Task(this, {
    args: () => [this.app.screen],
    task: ([screen]) => Promise.all([screen?.loadMenu?.(), this.app.store.list()]),
  });

  protected override render(): TemplateResult {
    const { app } = this;
    const [gameButtons, stored] = this.data.value ?? [];
    const aside = stored?.aside ?? [];
    const installButton = html`<button @click=${() => promptOrExplainInstall(app)}>Install the app</button>`;
    const setAside = html`<section><h3>Set aside</h3><ul class="card">${aside.map((each) => this.#renderSetAside(each))}</ul></section>`;
    return html`
      <div class="pair">
        <button @click=${() => GamesSheet.open(app)}>Your games</button>
        ${gameButtons}
      </div>
      <section>
        <h3>Settings</h3>
        <div class="card">
          ${renderThemes(app.settings.get('theme'), (theme) => app.settings.set('theme', theme))}
          ${this.#renderSwitch('sound')}
          ${'vibrate' in navigator ? this.#renderSwitch('vibration') : nothing}
        </div>
      </section>
      <div class="pair">
        ${app.installer.method === 'installed' ? nothing : installButton}
        <button @click=${() => EmbedSheet.open(app)}>Embed</button>
      </div>
      ${aside.length > 0 ? setAside : nothing}
    `;
  }

  #renderSwitch(name: 'sound' | 'vibration'): TemplateResult {
    const { settings } = this.app;
    const isOn = settings.get(name) === 'on';
    return renderSwitch(capitalised(name), isOn, () => settings.set(name, isOn ? 'off' : 'on'));
  }

  #renderSetAside({ id, value, reason }: SetAside): TemplateResult {
    const canRetry = this.app.store.formats.isSave(value);
    return html`<li class="line aside">
      <small>${explain(reason)}</small>
      ${canRetry ? html`<button @click=${() => this.#resume(value)}>Try again</button>` : nothing}
      <button @click=${() => download(`tileturn-${id}.json`, JSON.stringify(value ?? null))}>Download</button>
    </li>`;
  }

  #resume(save: Save): Promise<void> {
    const game = this.app.games.find(({ id }) => id === save.game);
    return this.app.runOrNotify(async () => (await game?.loadListing())?.resume(save));
  }
}
