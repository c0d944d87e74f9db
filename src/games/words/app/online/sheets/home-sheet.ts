import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OnlineGames } from '../../../../../app/game.ts';
import { Sheet } from '../../../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { ONLINE_ADDRESS } from '../../routes.ts';
import { createGameList } from '../game-grid.ts';
import type { OnlineApp } from '../online-app.ts';
import { AccountSheet } from './account-sheet.ts';
import { renderNameIfNeeded, renderSubmit, signUpIfNeeded } from './forms.ts';
import { openPaste, renderUnknownDevice } from './paste-sheet.ts';

/** The player's online games or, at first, the form that signs them up. */
@customElement('online-home-sheet')
export class HomeSheet extends Sheet {
  readonly heading = 'Words online';
  override readonly address = ONLINE_ADDRESS;
  readonly #online: OnlineApp;
  readonly #games: OnlineGames;
  readonly #action = new AsyncAction(this);

  constructor(online: OnlineApp) {
    super(online.app);
    this.#online = online;
    this.#games = createGameList(online);
    this.watch(online.client);
  }

  protected override render(): TemplateResult {
    const { player, isUnknown } = this.#online.client.identity;
    if (!player) return this.#renderWelcome();
    if (isUnknown) return html`${renderUnknownDevice(this.#online)} ${this.#games.render(true)}`;
    return this.#renderGames(player.name);
  }

  #renderWelcome(): TemplateResult {
    const { client } = this.#online;
    const signUp = this.#action.onSubmit(async (field) => {
      await signUpIfNeeded(client, field('name'));
      await this.updateComplete;
      this.querySelector<HTMLElement>('.primary')?.focus();
    });
    return html`<p>Invite up to three friends with a link. Play live or over days, and chat as you go.</p>
      <form class="stack" @submit=${signUp}>
        ${renderNameIfNeeded(client)}
        <small>There is no password or email address. ${client.canStore ? 'This device remembers you.' : nothing}</small>
        ${renderSubmit(this.#action, 'Play online')}
      </form>
      <button class="broad" @click=${() => openPaste(this.#online)}>I have a link or a code</button>`;
  }

  #renderGames(name: string): TemplateResult {
    const online = this.#online;
    const { connection } = online.client;
    const none =
      connection === 'connecting' ? 'Connecting…' : 'No games yet. Start one, and send its link to a friend.';
    const offline = html`<p class="status" role="status">Offline. These are your games as they last stood.</p>`;
    const openAccount = (): unknown => this.app.openSheet(() => new AccountSheet(online));
    return html`<button class="primary broad" @click=${() => online.openNewGame()}>New game</button>
      ${connection === 'offline' ? offline : nothing}
      ${this.#games.render(true) ?? html`<p class="status empty">${none}</p>`}
      <div class="pair pinned home-foot">
        <button class="account" @click=${openAccount}>Account <small><bdi>${name}</bdi></small></button>
        <button @click=${() => openPaste(online)}>Paste a link</button>
      </div>`;
  }
}
