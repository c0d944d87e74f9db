import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../../app/text.ts';
import type { WordsOffer } from '../../../rules/online-game.ts';
import type { OnlineApp } from '../interfaces.ts';
import { OnlineSheet } from '../sheets/online-sheet.ts';
import { renderInviters, renderTerms } from './invitation.ts';
import { renderListedPlayer } from './listed-player.ts';

/** A past opponent's invitation, to accept or decline. */
@customElement('online-invitation-sheet')
export class InvitationSheet extends OnlineSheet {
  readonly heading = msg('Invitation');
  #offer?: WordsOffer;

  constructor(
    online: OnlineApp,
    private readonly gameId: string,
  ) {
    super(online);
  }

  /** The player's own answer takes the invitation off their list before the sheet closes. */
  protected override willUpdate(): void {
    if (!this.action.isBusy) this.#offer = this.client.lobby.invitation(this.gameId);
  }

  protected override render(): TemplateResult {
    const { action, online } = this;
    const offer = this.#offer;
    if (!offer) {
      return html`<p class="lead-in" role="alert">${msg('This invitation is no longer on offer.')}</p>
        <button class="primary large" @click=${() => online.openNewGame()}>${msg('Start a game of your own')}</button>`;
    }
    return html`${renderInviters(offer.players.map(({ name }) => name))}
      <div class="offered">
        ${renderTerms(offer, this.theme)}
        <div class="stack">
          <div class="listed-players">${offer.players.map((player) => renderListedPlayer(online, player))}</div>
          ${action.renderError()}
          <form class="pair" @submit=${action.onSubmit(() => this.#accept())}>
            <button class="primary large" aria-disabled=${action.isBusy}>${msg('Join the game')}</button>
            <button type="button" aria-disabled=${action.isBusy} @click=${() => action.run(() => this.#decline())}>${msg('No thanks')}</button>
          </form>
        </div>
      </div>`;
  }

  async #accept(): Promise<void> {
    await this.client.join(this.gameId);
    if (!this.signal.aborted) await this.online.play(this.gameId);
  }

  async #decline(): Promise<void> {
    await this.client.lobby.decline(this.gameId);
    this.close();
  }
}
