import { html, nothing, type TemplateResult } from 'lit';

import { AccountSheet } from './account-sheet.ts';
import { OnlineSheet } from './forms.ts';
import { PasteSheet } from './paste-sheet.ts';
import { renderUnknownDevice } from './unknown-device.ts';

export class HomeSheet extends OnlineSheet {
  protected readonly heading = 'Words online';
  readonly #grid = this.lobby.createGrid(() => this.update(), this.signal);

  protected content(): TemplateResult {
    const { player } = this.online.identity;
    if (player && this.online.identity.isUnknown)
      return html`${renderUnknownDevice(this.lobby)} ${this.#grid.render()}`;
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
        <small>There is no password or email address. ${this.online.canStore ? 'This device remembers you.' : nothing}</small>
        ${this.errand.renderRefusal()} ${this.renderSubmit('Play online')}
      </form>
      <button class="broad" @click=${() => new PasteSheet(this.lobby).open()}>I have a link or a code</button>`;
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
