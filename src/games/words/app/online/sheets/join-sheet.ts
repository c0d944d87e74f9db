import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { explain, msg, plural } from '../../../../../app/text.ts';
import { hasKind, isPermanentRefusal } from '../../../../../online/api.ts';
import { EMPTY_BOARD } from '../../../rules/grid.ts';
import type { WordsInvitation } from '../../../rules/online-game.ts';
import { CUT_LINK, joinAddress } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import type { OnlineApp } from '../interfaces.ts';
import { describeLanguage, describeLayout, describeRules, renderNames } from '../summary.ts';
import { OnlineSheet } from './online-sheet.ts';
import { renderUnknownDevice } from './paste-sheet.ts';

/** Why nobody can join. */
type Closed = 'playing' | 'over' | 'cancelled' | 'cut';

function describeClosed(closed: Closed): string {
  return {
    playing: msg('This game is full, and has begun.'),
    over: msg('This game is over.'),
    cancelled: msg('This game was cancelled, or its invitation has lapsed. Ask for a new one.'),
    cut: explain(CUT_LINK),
  }[closed];
}

/** An invitation to a game, and the form that accepts it. */
@customElement('online-join-sheet')
export class JoinSheet extends OnlineSheet {
  readonly heading = msg('Invitation');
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
      return html`<p class="lead-in" role="alert">${describeClosed(closed)}</p>
        <button class="primary large" @click=${() => this.online.openNewGame()}>${msg('Start a game of your own')}</button>
        ${this.#renderSignIn()}`;
    }
    return this.#invitation.render({
      pending: () => html`<p class="status empty">${msg('Opening the invitation…')}</p>`,
      error: (error) => html`<p class="refusal" role="alert">${explain(error)}</p>
        <button class="primary large" @click=${reload}>${msg('Try again')}</button>`,
    });
  }

  #renderInvitation(invitation: WordsInvitation): TemplateResult {
    const { names, layout, rackSize, tiles } = invitation;
    const { player } = this.client.identity;
    const seated = names.filter((name) => name !== null);
    const hosts = renderNames(seated);
    const name = player && renderVerbatim(player.name);
    const lead =
      seated.length > 1
        ? msg(html`${hosts} invite you to play Words.`, { desc: 'Two or three names.' })
        : msg(html`${hosts} invites you to play Words.`, { desc: 'One name.' });
    return html`<p class="lead-in wrap-anywhere">${lead}</p>
      <div class="offered">
        <div class="card terms">
          <words-picture .layout=${layout} .board=${EMPTY_BOARD} theme=${this.theme}></words-picture>
          <ul>
            <li>${describeLanguage({ tiles })}</li>
            <li>${plural(msg('{count} player | {count} players'), { count: names.length })}</li>
            <li>${describeLayout(layout)}</li>
            <li>${plural(msg('{count} tile on a rack | {count} tiles on a rack'), { count: rackSize })}</li>
            ${describeRules(invitation).map((rule) => html`<li>${rule}</li>`)}
          </ul>
        </div>
        <form class="stack" @submit=${this.action.onSubmit((field) => this.#join(field('name')))}>
          ${this.renderNameIfNeeded()}
          ${player ? html`<small class="wrap-anywhere">${msg(html`You will play as ${name}.`)}</small>` : nothing}
          ${this.renderSubmit(msg('Join the game'))}
        </form>
      </div>
      ${this.#renderSignIn()}`;
  }

  /** A game that is full may be the player's own, opened on a new device. */
  #renderSignIn(): unknown {
    return this.renderSignInOffer(() => this.#invitation.run());
  }

  /** Gives the invitation while it is open, or else why nobody can join. */
  async #loadInvitation(): Promise<{ open?: WordsInvitation; closed?: Closed }> {
    const { identity, games } = this.client;
    try {
      const invitation = await identity.invitation<WordsInvitation>(this.#id, this.invite);
      // The player may have taken a seat on another device.
      if (identity.player && (await games.fetch(this.#id))) {
        if (this.isConnected) await this.online.play(this.#id);
        return {};
      }
      return invitation.status === 'waiting' ? { open: invitation } : { closed: invitation.status };
    } catch (error) {
      if (!isPermanentRefusal(error)) throw error;
      return { closed: error.kind === 'unknown' ? 'cancelled' : 'cut' };
    }
  }

  async #join(name: string): Promise<void> {
    await this.signUpIfNeeded(name);
    try {
      await this.client.join(this.#id, this.invite);
    } catch (error) {
      if (hasKind(error, 'conflict') || hasKind(error, 'unknown')) await this.#invitation.run();
      throw error;
    }
    await this.online.play(this.#id);
  }
}
