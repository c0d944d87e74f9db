import { html, nothing, type TemplateResult } from 'lit';
import { hasCode, isFinal } from '../../../../../online/api.ts';
import type { Invitation } from '../../../online/protocol.ts';
import { EMPTY_BOARD } from '../../../workshop.ts';
import type { Lobby } from '../lobby.ts';
import { CUT_LINK } from '../routes.ts';
import { describeLayout, listOf } from '../summary.ts';
import { describeLimit } from '../time-left.ts';
import { OnlineSheet } from './forms.ts';
import { PasteSheet } from './paste-sheet.ts';
import { renderUnknownDevice } from './unknown-device.ts';

const CANCELLED = 'This game was cancelled, or its invitation has lapsed. Ask for a new one.';
const CLOSED = { playing: 'This game is full, and has begun.', over: 'This game is over.' };

export class JoinSheet extends OnlineSheet {
  protected readonly heading = 'Invitation';
  readonly #id: string;
  readonly #invite: string;
  #invitation?: Invitation;
  /** Why nobody can join. */
  #closed?: string;

  constructor(lobby: Lobby, id: string, invite: string) {
    super(lobby);
    this.#id = id;
    this.#invite = invite;
  }

  override async open(): Promise<void> {
    await super.open();
    await this.errand.run(() => this.#load());
  }

  protected content(): TemplateResult {
    if (this.online.identity.isUnknown)
      return renderUnknownDevice(this.lobby, () => this.errand.run(() => this.#load()));
    if (this.#closed) {
      return html`<p class="lead-in" role="alert">${this.#closed}</p>
        <button class="primary broad" @click=${() => this.lobby.chooseGame()}>Start a game of your own</button>
        ${this.#renderSignIn()}`;
    }
    if (this.#invitation) return this.#renderInvitation(this.#invitation);
    if (this.errand.isBusy) return html`<p class="status empty">Opening the invitation…</p>`;
    return html`${this.errand.renderRefusal()}
      <button class="primary broad" @click=${() => this.errand.run(() => this.#load())}>Try again</button>`;
  }

  #renderInvitation({ names, layout, rackSize, timeLimit }: Invitation): TemplateResult {
    const { player } = this.online.identity;
    const hosts = names.filter((name) => name !== null);
    return html`<p class="lead-in names">${listOf(hosts)} ${hosts.length > 1 ? 'invite' : 'invites'} you to play Words.</p>
      <div class="offered">
        <div class="card terms">
          <words-picture .layout=${layout} .board=${EMPTY_BOARD} theme=${this.theme}></words-picture>
          <ul>
            <li>${names.length} players</li>
            <li>${describeLayout(layout)}</li>
            <li>${rackSize} tiles on a rack</li>
            <li>${describeLimit(timeLimit)}</li>
          </ul>
        </div>
        <form class="stack" @submit=${this.submits((field) => this.#join(field('name')))}>
          ${this.renderNameIfNeeded()}
          ${player ? html`<small class="names">You will play as <bdi>${player.name}</bdi>.</small>` : nothing}
          ${this.errand.renderRefusal()} ${this.renderSubmit('Join the game')}
        </form>
      </div>
      ${this.#renderSignIn()}`;
  }

  /** A game that is full may be the player's own, opened on a new device. */
  #renderSignIn(): unknown {
    if (this.online.identity.player) return nothing;
    const signIn = async (): Promise<void> => {
      await new PasteSheet(this.lobby).visit();
      if (this.online.identity.player && this.dialog.open) await this.errand.run(() => this.#load());
    };
    return html`<button class="inline" @click=${signIn}>Already play on another device?</button>`;
  }

  async #load(): Promise<void> {
    const { online } = this;
    try {
      const invitation = await online.identity.invitation(this.#id, this.#invite);
      // The player may have taken a seat on another device.
      if (online.identity.player && (await online.fetchGame(this.#id))) return this.lobby.play(this.#id);
      if (invitation.status === 'waiting') this.#invitation = invitation;
      else this.#closed = CLOSED[invitation.status];
    } catch (error) {
      if (!isFinal(error)) throw error;
      this.#closed = error.code === 'unknown' ? CANCELLED : CUT_LINK;
    }
  }

  async #join(name: string): Promise<void> {
    await this.signUpIfNeeded(name);
    try {
      await this.online.join(this.#id, this.#invite);
    } catch (error) {
      if (hasCode(error, 'conflict') || hasCode(error, 'unknown')) await this.#load();
      throw error;
    }
    await this.lobby.play(this.#id);
  }
}
