import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../../app/text.ts';
import { ONLINE_ADDRESS } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import { canUsePasskeys, signInWithPasskey } from '../account/passkeys.ts';
import { RecoveryPromptCard } from '../account/recovery-prompt.ts';
import { createGameList } from '../game-grid.ts';
import { OpenGames, OpenGamesSheet, renderPostButton } from '../offers/open-games.ts';
import { OnlineSheet } from './online-sheet.ts';
import { renderBanned, renderUnknownDevice } from './refused-device.ts';
import { renderAppleWebAppNote, SignUpForm } from './sign-up-form.ts';

/** The player's online games or, at first, the form that signs them up. */
@customElement('online-home-sheet')
export class HomeSheet extends OnlineSheet {
  readonly heading = msg('Words online');
  override readonly address = ONLINE_ADDRESS;
  readonly #recoveryPrompt = new RecoveryPromptCard(this.online);
  readonly #games = createGameList(this.online);
  readonly #openGames = new OpenGames(this.online);
  readonly #signUp = new SignUpForm(this, this.online);

  protected override render(): TemplateResult {
    const { player, isUnknown, isBanned } = this.client.identity;
    if (!player) return this.renderIfUnread() ?? this.#renderWelcome();
    if (isBanned) return html`${renderBanned(this.online)} ${this.#games.render(true)}`;
    if (isUnknown) return html`${renderUnknownDevice(this.online)} ${this.#games.render(true)}`;
    return this.#renderGames(player.name);
  }

  #renderWelcome(): TemplateResult {
    const signUp = this.action.onSubmit(async (field) => {
      await this.#signUp.signUp(field);
      await this.updateComplete;
      this.querySelector<HTMLElement>('.primary')?.focus();
    });
    const signIn = async (): Promise<void> => {
      await signInWithPasskey(this.client.identity);
      this.focusHeading();
    };
    const passkey = html`<button class="large" @click=${() => this.action.run(signIn)}>${msg('Sign in with a passkey')}</button>`;
    return html`<p>${msg('Join an open game, or invite up to three friends. Play live or over days, and chat as you go.')}</p>
      <form class="stack" @submit=${signUp}>
        ${this.#signUp.renderFields()}
        <small>${msg('There is no password or email address.')} ${this.client.stores.isStored ? msg('This device remembers you.') : nothing}</small>
        ${this.renderSubmit(msg('Play online'))}
      </form>
      ${renderAppleWebAppNote()}
      <button class="large" @click=${() => this.#signUp.openPaste()}>${msg('I have a link or a code')}</button>
      ${canUsePasskeys() ? passkey : nothing}`;
  }

  #renderGames(name: string): TemplateResult {
    const { online } = this;
    const { connection, stores, lobby } = this.client;
    const games = this.#games.render(true);
    // A player who has no game is shown the open ones at once. For any other, their own come first.
    const isNewcomer = !games && lobby.invitations !== undefined;
    const openGames = html`<section><h3>${msg('Open games')}</h3>${this.#openGames}</section>`;
    const toOpenGames = html`<button @click=${() => OpenGamesSheet.open(online)}>${msg('Open games')}</button>`;
    const connecting =
      connection === 'offline' ? nothing : html`<p class="status empty">${msg('Connecting…')}</p>`;
    const offline = html`<p class="status" role="status">${msg('Offline. These are your games as they last stood.')}</p>`;
    const remedy = stores.isLoaded
      ? msg('Free some space, or add a device under Account.')
      : msg('Add a device under Account to keep them. A reload brings back whoever played here before.');
    const unstored = html`<p class="card caution" role="alert">
      ${msg(html`<b>Your sign-in is not stored yet,</b> because storage is blocked or full. If this page is closed or reloaded, you may lose your online games.`)}
      ${remedy}
    </p>`;
    return html`${stores.player.isStored ? nothing : unstored}
      <div class="stack home-actions">
        <button class="primary large" @click=${() => online.openNewGame()}>${msg('New game')}</button>
        <div class="pair">
          ${isNewcomer ? renderPostButton(online) : toOpenGames}
          <button @click=${() => online.openRatings()}>${msg('Ratings')}</button>
        </div>
      </div>
      ${connection === 'offline' ? offline : nothing}
      ${games ?? (isNewcomer ? openGames : connecting)}
      ${this.#recoveryPrompt}
      <div class="pair pinned home-foot">
        <button class="account" @click=${() => online.openAccount()}>${msg('Account')} <small>${renderVerbatim(name)}</small></button>
        <button @click=${() => online.openPaste()}>${msg('Paste a link')}</button>
      </div>`;
  }
}
