import { html, nothing, type TemplateResult } from 'lit';
import { HelpSheet } from '../../games/turn/app/help-sheet.ts';
import { reviewGame } from '../../games/turn/app/replay/replay-screen.ts';
import { resume } from '../../games/turn/app/turn-app.ts';
import { shareGame } from '../kit/share-sheet.ts';
import { Sheet } from '../kit/sheet.ts';
import type { SetAside } from '../storage/store.ts';
import { EmbedSheet } from './embed/embed-sheet.ts';
import { GamesSheet } from './games-sheet.ts';
import { InstallSheet } from './install-sheet.ts';
import { renderSetAside } from './set-aside.ts';
import { renderSettings } from './settings-form.ts';

export class MenuSheet extends Sheet {
  protected readonly heading = 'Menu';
  #aside: SetAside[] = [];

  protected override async prepare(): Promise<void> {
    this.#aside = (await this.services.store.list()).aside;
  }

  protected content(): TemplateResult {
    const { services } = this;
    const { settings, installer } = services;
    const install = (): unknown =>
      installer.way === 'prompt' ? installer.prompt() : new InstallSheet(services).open();
    return html`
      <div class="pair">
        <button @click=${() => new GamesSheet(services).open()}>Your games</button>
        ${services.words?.renderMenu() ?? this.#renderForTurn()}
      </div>
      ${renderSettings(settings, () => this.update())}
      <div class="pair">
        ${installer.way === 'installed' ? nothing : html`<button @click=${install}>Install the app</button>`}
        <button @click=${() => new EmbedSheet(services).open()}>Embed</button>
      </div>
      ${renderSetAside(this.#aside, (aside) => resume(services, aside))}
    `;
  }

  #renderForTurn(): TemplateResult {
    const { services } = this;
    const { record } = services.session.board;
    const save = services.session.autosave.current;
    // A replay would show a paused Blitz's board, and let a Daily's next moves be tried out.
    const isOpen = save?.turns && (save.over || (save.mode !== 'blitz' && save.mode !== 'daily'));
    const thisGame = html`<button @click=${() => reviewGame(services, record)}>Review this game</button>
      <button @click=${() => shareGame(services, record)}>Share this game</button>`;
    return html`<button @click=${() => new HelpSheet(services).open()}>How to play</button>
      ${isOpen ? thisGame : nothing}`;
  }
}
