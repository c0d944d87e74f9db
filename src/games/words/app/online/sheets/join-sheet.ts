import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { explain, msg } from '../../../../../app/text.ts';
import { hasKind, isPermanentRefusal } from '../../../../../online/api.ts';
import type { WordsInvitation } from '../../../rules/online-game.ts';
import { CUT_LINK, joinAddress } from '../../routes.ts';
import { renderVerbatim } from '../../summary.ts';
import type { OnlineApp } from '../interfaces.ts';
import { renderInviters, renderTerms } from '../offers/invitation.ts';
import { describeListing } from '../ratings/rating.ts';
import { OnlineSheet } from './online-sheet.ts';
import { renderBanned, renderUnknownDevice } from './refused-device.ts';
import { SignUpForm } from './sign-up-form.ts';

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
  readonly #signUp: SignUpForm;
  readonly #invitation = this.load(() => this.#loadInvitation());

  constructor(
    online: OnlineApp,
    id: string,
    private readonly invite: string,
  ) {
    super(online);
    this.address = joinAddress(id, invite);
    this.#id = id;
    this.#signUp = new SignUpForm(this, online, { game: id, invite });
  }

  protected override render(): unknown {
    const reload = (): unknown => this.#invitation.run();
    if (this.client.identity.isBanned) return renderBanned(this.online);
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
    const { names } = invitation;
    const { player } = this.client.identity;
    const name = player && renderVerbatim(player.name);
    return html`${renderInviters(names.filter((each) => each !== null))}
      <div class="offered">
        ${renderTerms({ ...invitation, seats: names.length }, this.theme)}
        <form class="stack" @submit=${this.action.onSubmit((field) => this.#join(field))}>
          ${this.#signUp.renderFields()}
          ${player ? html`<small class="wrap-anywhere">${msg(html`You will play as ${name}.`)}</small>` : nothing}
          ${invitation.open ? html`<small>${describeListing()}</small>` : nothing}
          ${this.renderSubmit(msg('Join the game'))}
        </form>
      </div>
      ${this.#renderSignIn()}`;
  }

  /** A game that is full may be the player's own, opened on a new device. */
  #renderSignIn(): unknown {
    return this.#signUp.renderSignInButton(() => this.#invitation.run());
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

  async #join(field: (name: string) => string): Promise<void> {
    await this.#signUp.signUp(field);
    try {
      await this.client.join(this.#id, this.invite);
    } catch (error) {
      if (hasKind(error, 'conflict') || hasKind(error, 'unknown')) await this.#invitation.run();
      throw error;
    }
    await this.online.play(this.#id);
  }
}
