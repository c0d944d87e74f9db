import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { explain } from '../../../../../app/text.ts';
import { messageOf } from '../../../../../core/error-messages.ts';
import { hasCode, isPermanentRefusal } from '../../../../../online/api.ts';
import { EMPTY_BOARD } from '../../../rules/grid.ts';
import type { WordsInvitation } from '../../../rules/online-game.ts';
import { CUT_LINK, joinAddress } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import type { OnlineApp } from '../interfaces.ts';
import { describeLayout, renderNames } from '../summary.ts';
import { describeLimit } from '../time-left.ts';
import { OnlineSheet } from './online-sheet.ts';
import { renderUnknownDevice } from './paste-sheet.ts';

const CANCELLED = 'This game was cancelled, or its invitation has lapsed. Ask for a new one.';
const CLOSED = { playing: 'This game is full, and has begun.', over: 'This game is over.' };

/** An invitation to a game, and the form that accepts it. */
@customElement('online-join-sheet')
export class JoinSheet extends OnlineSheet {
  readonly heading = 'Invitation';
  override readonly address: string;
  readonly #id: string;
  readonly #invitation = this.load(() => this.#loadInvitation());

  constructor(
    online: OnlineApp,
    id: string,
    private readonly invite: string,
  ) {
    super(online);
    this.address = joinAddress(id, invite);
    this.#id = id;
  }

  protected override render(): unknown {
    const reload = (): unknown => this.#invitation.run();
    if (this.client.identity.isUnknown) return renderUnknownDevice(this.online, reload);
    const { open, closed } = this.#invitation.value ?? {};
    if (open) return this.renderIfUnread() ?? this.#renderInvitation(open);
    if (closed) {
      return html`<p class="lead-in" role="alert">${closed}</p>
        <button class="primary large" @click=${() => this.online.openNewGame()}>Start a game of your own</button>
        ${this.#renderSignIn()}`;
    }
    return this.#invitation.render({
      pending: () => html`<p class="status empty">Opening the invitation…</p>`,
      error: (error) => html`<p class="refusal" role="alert">${messageOf(error)}</p>
        <button class="primary large" @click=${reload}>Try again</button>`,
    });
  }

  #renderInvitation({ names, layout, rackSize, timeLimit }: WordsInvitation): TemplateResult {
    const { player } = this.client.identity;
    const hosts = names.filter((name) => name !== null);
    return html`<p class="lead-in wrap-anywhere">${renderNames(hosts)} ${hosts.length > 1 ? 'invite' : 'invites'} you to play Words.</p>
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
        <form class="stack" @submit=${this.action.onSubmit((field) => this.#join(field('name')))}>
          ${this.renderNameIfNeeded()}
          ${player ? html`<small class="wrap-anywhere">You will play as ${renderVerbatim(player.name)}.</small>` : nothing}
          ${this.renderSubmit('Join the game')}
        </form>
      </div>
      ${this.#renderSignIn()}`;
  }

  /** A game that is full may be the player's own, opened on a new device. */
  #renderSignIn(): unknown {
    return this.renderSignInOffer(() => this.#invitation.run());
  }

  /** Gives the invitation while it is open, or else why nobody can join. */
  async #loadInvitation(): Promise<{ open?: WordsInvitation; closed?: string }> {
    const { identity, games } = this.client;
    try {
      const invitation = await identity.invitation<WordsInvitation>(this.#id, this.invite);
      // The player may have taken a seat on another device.
      if (identity.player && (await games.fetch(this.#id))) {
        if (this.isConnected) await this.online.play(this.#id);
        return {};
      }
      return invitation.status === 'waiting' ? { open: invitation } : { closed: CLOSED[invitation.status] };
    } catch (error) {
      if (!isPermanentRefusal(error)) throw error;
      return { closed: error.code === 'unknown' ? CANCELLED : explain(CUT_LINK) };
    }
  }

  async #join(name: string): Promise<void> {
    await this.signUpIfNeeded(name);
    try {
      await this.client.join(this.#id, this.invite);
    } catch (error) {
      if (hasCode(error, 'conflict') || hasCode(error, 'unknown')) await this.#invitation.run();
      throw error;
    }
    await this.online.play(this.#id);
  }
}
