import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../../app/text.ts';
import { ONLINE_ADDRESS } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import { createGameList } from '../game-grid.ts';
import { OnlineSheet, renderAppleWebAppNote } from './online-sheet.ts';
import { renderUnknownDevice } from './paste-sheet.ts';

/** The player's online games or, at first, the form that signs them up. */
@customElement('online-home-sheet')
export class HomeSheet extends OnlineSheet {
  readonly heading = msg('Words online');
  override readonly address = ONLINE_ADDRESS;
  readonly #games = createGameList(this.online);

  protected override render(): TemplateResult {
    const { player, isUnknown } = this.client.identity;
    if (!player) return this.renderIfUnread() ?? this.#renderWelcome();
    if (isUnknown) return html`${renderUnknownDevice(this.online)} ${this.#games.render(true)}`;
    return this.#renderGames(player.name);
  }

  #renderWelcome(): TemplateResult {
    const signUp = this.action.onSubmit(async (field) => {
      await this.signUpIfNeeded(field('name'));
      await this.updateComplete;
      this.querySelector<HTMLElement>('.primary')?.focus();
    });
    return html`<p>${msg('Invite up to three friends with a link. Play live or over days, and chat as you go.')}</p>
      <form class="stack" @submit=${signUp}>
        ${this.renderNameIfNeeded()}
        <small>${msg('There is no password or email address.')} ${this.client.stores.isStored ? msg('This device remembers you.') : nothing}</small>
        ${this.renderSubmit(msg('Play online'))}
      </form>
      ${renderAppleWebAppNote()}
      <button class="large" @click=${() => this.online.openPaste()}>${msg('I have a link or a code')}</button>`;
  }

  #renderGames(name: string): TemplateResult {
    const { online } = this;
    const { connection, stores } = this.client;
    const none =
      connection === 'connecting'
        ? msg('Connecting…')
        : msg('No games yet. Start one, and send its link to a friend.');
    const offline = html`<p class="status" role="status">${msg('Offline. These are your games as they last stood.')}</p>`;
    const remedy = stores.isLoaded
      ? msg('Free some space, or add a device under Account.')
      : msg('Add a device under Account to keep them. A reload brings back whoever played here before.');
    const unstored = html`<p class="card caution" role="alert">
      ${msg(html`<b>Your sign-in is not stored yet,</b> because storage is blocked or full. If this page is closed or reloaded, you may lose your online games.`)}
      ${remedy}
    </p>`;
    return html`${stores.player.isStored ? nothing : unstored}
      <button class="primary large" @click=${() => online.openNewGame()}>${msg('New game')}</button>
      ${connection === 'offline' ? offline : nothing}
      ${this.#games.render(true) ?? html`<p class="status empty">${none}</p>`}
      <div class="pair pinned home-foot">
        <button class="account" @click=${() => online.openAccount()}>${msg('Account')} <small>${renderVerbatim(name)}</small></button>
        <button @click=${() => online.openPaste()}>${msg('Paste a link')}</button>
      </div>`;
  }
}
