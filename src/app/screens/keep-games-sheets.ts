// Installing the app, and keeping the player's games where the browser would erase them or leave them behind.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { App } from '../app.ts';
import type { OnlineGames } from '../game.ts';
import { IS_APPLE_WEB_APP, isSafariEngine } from '../install.ts';
import { icon } from '../kit/icons.ts';
import { Sheet } from '../kit/sheet.ts';
import { msg } from '../text.ts';
import { BackupSheet } from './backup-sheet.ts';
import { loadListingsWithSaves } from './listings.ts';

const SHARE_ICON = 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3';

/** What this browser holds of the player's. */
interface Stored {
  hasGames: boolean;
  online?: OnlineGames;
}

async function loadStored(app: App): Promise<Stored> {
  const { listed } = await loadListingsWithSaves(app);
  const online = await Promise.all(
    listed.map(({ listing }) => listing.loadOnlineGames?.().catch(() => undefined)),
  );
  return { hasGames: listed.some(({ saves }) => saves.length > 0), online: online.find(Boolean) };
}

function renderOption(text: string, label: string, open: () => unknown): TemplateResult {
  return html`<li class="line export-option"><span>${text}</span><button @click=${open}>${label}</button></li>`;
}

function renderExportOptions(app: App, { hasGames, online }: Stored): TemplateResult {
  const backup = renderOption(msg('A backup file holds your games, streak and stars.'), msg('Backup'), () =>
    BackupSheet.open(app),
  );
  const link = renderOption(
    msg('A passkey, a code or a link signs you in to your online games elsewhere.'),
    msg('Account'),
    () => online?.openAccount(),
  );
  return html`<ul class="card">${hasGames ? backup : nothing}${online ? link : nothing}</ul>`;
}

/** Opens the browser's own prompt or, where it has none, says how to install the app. */
export async function promptOrExplainInstall(app: App): Promise<void> {
  if (app.installer.method === 'prompt') app.installer.prompt();
  else await InstallSheet.open(app);
}

@customElement('install-sheet')
class InstallSheet extends Sheet {
  readonly heading = msg('Install Tileturn');
  protected override readonly data = this.load(async () =>
    isSafariEngine() ? loadStored(this.app) : undefined,
  );

  protected override render(): TemplateResult {
    const shareIcon = icon(SHARE_ICON);
    const steps =
      this.app.installer.method === 'ios'
        ? html`
          <li>${msg(html`Tap <b>Share</b> ${shareIcon} in the browser's toolbar, or in its menu.`)}</li>
          <li>${msg(html`Choose <b>Add to Home Screen</b>. You may have to scroll to it.`)}</li>
          <li>${msg(html`Tap <b>Add</b>.`)}</li>
        `
        : html`
          <li>${msg("Open the browser's menu.")}</li>
          <li>${msg(html`Choose <b>Install</b>, <b>Add to Home screen</b> or <b>Add to Dock</b>, if it has one of them.`)}</li>
        `;
    return html`
      <p>${msg('Installed, Tileturn fills the screen and opens without a connection.')}</p>
      <ol class="steps">${steps}</ol>
      ${this.#renderEmptyAppWarning()}
    `;
  }

  #renderEmptyAppWarning(): unknown {
    const stored = this.data.value;
    if (!stored?.hasGames && !stored?.online) return nothing;
    return html`<p class="warning" role="note">${msg('The installed app starts empty, so take your games along.')}</p>
      ${renderExportOptions(this.app, stored)}`;
  }
}

/** What the warning that storage may be erased leads to. */
@customElement('keep-games-sheet')
export class KeepGamesSheet extends Sheet {
  readonly heading = msg('Keep your games');
  protected override readonly data = this.load(() => loadStored(this.app));

  protected override render(): unknown {
    const { app } = this;
    const stored = this.data.value;
    if (!stored) return nothing;
    if (!isSafariEngine())
      return html`<p>${msg('This browser may erase a site’s data when the device is short of space.')}</p>${renderExportOptions(app, stored)}`;
    if (IS_APPLE_WEB_APP) return this.#renderImportSteps();
    return html`
      <p>${msg('This browser erases a site’s data once you have used it for seven days without a visit. An installed app keeps its own.')}</p>
      ${renderExportOptions(app, stored)}
      <button class="large" @click=${() => promptOrExplainInstall(app)}>${msg('Install the app')}</button>
    `;
  }

  #renderImportSteps(): TemplateResult {
    return html`
      <p>${msg('The installed app cannot see what you played in the browser. To bring it here:')}</p>
      <ol class="steps">
        <li>${msg(html`Open Tileturn in the browser, and choose <b>Menu</b>, <b>Your games</b>, <b>${msg('Backup')}</b> and <b>Export</b>.`)}</li>
        <li>${msg('Come back, and import that file.')}</li>
        <li>${msg(html`If you play online, choose <b>Add a device</b> in your account there, and paste its link into <b>Words online</b> here.`)}</li>
      </ol>
      <button class="primary large" @click=${() => BackupSheet.open(this.app)}>${msg('Import a backup')}</button>
    `;
  }
}
