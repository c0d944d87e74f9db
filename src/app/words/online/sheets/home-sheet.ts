import { html, nothing, type TemplateResult } from 'lit';
import { QuestionSheet } from '../../question-sheet.ts';
import { AccountSheet } from './account-sheet.ts';
import { PasteSheet } from './paste-sheet.ts';
import { OnlineSheet } from './sheet.ts';

const START_AGAIN = {
  heading: 'Start again?',
  text: 'This device will forget your player and games for good, even if the server finds them later.',
  yes: 'Forget them',
  no: 'Cancel',
};

export class HomeSheet extends OnlineSheet {
  protected readonly heading = 'Words online';
  readonly #grid = this.lobby.createGrid(() => this.update(), this.signal);

  protected content(): TemplateResult {
    const { player } = this.online.identity;
    if (player && this.online.identity.isUnknown) return this.#renderUnknown();
    return player ? this.#renderGames(player.name) : this.#renderWelcome();
  }

  #renderWelcome(): TemplateResult {
    const signUp = this.submits(async (field) => {
      await this.signUpIfNeeded(field('name'));
      this.dialog.querySelector<HTMLElement>('.primary')?.focus();
    });
    return html`<p>Invite up to three friends with a link. Play live or over days, and chat as you go.</p>
      <form class="stack" @submit=${signUp}>
        ${this.renderNameIfNeeded()}
        <small>There is no password or email address. This device remembers you.</small>
        ${this.errand.renderRefusal()} ${this.renderSubmit('Play online')}
      </form>
      <button class="broad" @click=${() => new PasteSheet(this.lobby).open()}>I have a link or a code</button>`;
  }

  #renderUnknown(): TemplateResult {
    const startAgain = async (): Promise<void> => {
      if (await new QuestionSheet(this.services, START_AGAIN).ask()) await this.online.identity.forget();
    };
    return html`<p class="card caution" role="alert">
        The server does not know this device. Its host may have started it on another database, or on an older backup.
        Your games are kept here, and will go on by themselves if that is put right.
      </p>
      <button class="broad" @click=${() => new PasteSheet(this.lobby).open()}>Sign in with a link</button>
      <button class="broad" @click=${startAgain}>Start again as a new player</button>
      ${this.#grid.render()}`;
  }

  #renderGames(name: string): TemplateResult {
    const { connection } = this.online;
    const none =
      connection === 'connecting' ? 'Connecting…' : 'No games yet. Start one, and send its link to a friend.';
    const offline = html`<p class="status" role="status">Offline. These are your games as they last stood.</p>`;
    return html`<button class="primary broad" @click=${() => this.lobby.chooseGame()}>New game</button>
      ${connection === 'offline' ? offline : nothing}
      ${this.#grid.render() ?? html`<p class="status empty">${none}</p>`}
      <div class="pair pinned home-foot">
        <button class="account" @click=${() => new AccountSheet(this.lobby).open()}>Account <small><bdi>${name}</bdi></small></button>
        <button @click=${() => new PasteSheet(this.lobby).open()}>Paste a link</button>
      </div>`;
  }
}
