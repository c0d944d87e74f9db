// The player's online games as thumbnails.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { AppElement } from '../../../../app/element.ts';
import type { OnlineGames } from '../../../../app/game.ts';
import { formatDay } from '../../../../app/kit/format.ts';
import { AsyncAction } from '../../../../app/kit/tasks.ts';
import { msg, plural } from '../../../../app/text.ts';
import { EMPTY_BOARD } from '../../rules/grid.ts';
import type { WordsOffer, WordsSummary } from '../../rules/online-game.ts';
import { labelOfSet } from '../names.ts';
import { scoresOf } from '../summary.ts';
import type { WordsClient } from './client.ts';
import type { OnlineApp } from './interfaces.ts';
import { badgeOf, bidiIsolate, isMyTurn, isRematchOffered, opponentsOf, outcomeOf } from './summary.ts';
import { Countdown } from './time-left.ts';

const FIRST_FINISHED = 6;
const MORE_FINISHED = 24;

export function createGameList(online: OnlineApp): OnlineGames {
  const grid = new GameGrid(online);
  return {
    changes: online.client,
    openAccount: () => online.openAccount(),
    render(withFinished) {
      grid.withFinished = withFinished;
      return grid.games.length > 0 || online.client.lobby.invitations?.length ? grid : undefined;
    },
  };
}

/** The player's turns come first, the most pressing first; then offers, other games under way, and the finished. */
function inOrder(client: WordsClient): WordsSummary[] {
  const rank = (game: WordsSummary): number =>
    [isMyTurn(game, client), isRematchOffered(game), !game.over, true].indexOf(true);
  const due = (game: WordsSummary): number =>
    (isMyTurn(game, client) && game.deadline) || Number.MAX_SAFE_INTEGER;
  return client.games
    .all()
    .sort(
      (first, second) =>
        rank(first) - rank(second) || due(first) - due(second) || second.updated - first.updated,
    );
}

/** What is said in a thumbnail's corner, and whether the game waits for the player. */
function tagOf(game: WordsSummary, client: WordsClient): [text: string, needsPlayer: boolean] {
  if (isRematchOffered(game)) return [msg('Rematch?'), true];
  if (game.over)
    return [{ won: msg('You won'), lost: msg('You lost'), drawn: msg('A draw') }[outcomeOf(game)], false];
  if (isMyTurn(game, client))
    return [client.moves.handedBack(game.id) ? msg('Move again') : msg('Your turn'), true];
  if (client.moves.pending(game.id)) return [msg('Sending'), false];
  if (game.resigned[game.seat]) return [msg('You are out'), false];
  if (game.guests?.every(({ declined }) => declined))
    return [msg('Declined', { desc: 'An invitation was turned down.' }), false];
  return [game.status === 'waiting' ? msg('Waiting') : msg('Their turn'), false];
}

/** The player's own score comes first. */
function figuresOf({ status, players, scores, seat }: WordsSummary): string {
  const count = players.filter(({ name }) => name).length;
  if (status === 'waiting')
    return plural(
      msg('{count} of {seats} in | {count} of {seats} in', { desc: 'How many players have joined.' }),
      { count, seats: players.length },
    );
  return scoresOf({ scores: [scores[seat] ?? 0, ...scores.toSpliced(seat, 1)] });
}

function renderVersus(players: string[]): unknown {
  const names = html`<span translate="no">${players.map(bidiIsolate).join(', ')}</span>`;
  return msg(html`v ${names}`, { desc: 'Versus: against these players.' });
}

function describeOpponents(game: WordsSummary): unknown {
  const names = [...opponentsOf(game), ...(game.guests ?? []).map(({ name }) => name)];
  if (names.length > 0) return renderVersus(names);
  return game.open ? msg('Open game', { desc: 'A game that anyone may join.' }) : msg('New game');
}

function renderUnread({ chat: { unread, muted } }: WordsSummary): unknown {
  if (muted || unread === 0) return nothing;
  const word = plural(msg('unread | unread', { desc: 'Read aloud after a number of chat messages.' }), {
    count: unread,
  });
  return html`<span class="unread-count">${badgeOf(unread)}<span class="visually-hidden"> ${word}</span></span>`;
}

@customElement('online-game-grid')
class GameGrid extends AppElement {
  @property({ attribute: false }) withFinished = true;
  @state() private finishedShown = FIRST_FINISHED;
  readonly #action = new AsyncAction(this);
  readonly #countdown: Countdown;

  constructor(private readonly online: OnlineApp) {
    super(online.app);
    this.#countdown = new Countdown(this, online.client);
    this.watch(online.client);
  }

  get games(): WordsSummary[] {
    return inOrder(this.online.client).filter(({ over }) => this.withFinished || !over);
  }

  protected override render(): TemplateResult {
    const all = this.games;
    const current = all.filter((game) => !game.over || isRematchOffered(game)).length;
    const shown = all.slice(0, current + this.finishedShown);
    const hasOlder = this.withFinished && (shown.length < all.length || this.online.client.games.hasOlder);
    const showOlder = (): unknown => this.#action.run(() => this.#showOlder(all.length - current));
    const { client } = this.online;
    const turns = shown.filter((game) => isMyTurn(game, client)).length;
    const invitations = client.lobby.invitations ?? [];
    const thumbnails = repeat(
      [...shown.slice(0, turns), ...invitations, ...shown.slice(turns)],
      ({ id }) => id,
      (game) => ('status' in game ? this.#renderThumbnail(game) : this.#renderInvitation(game)),
    );
    return html`<div class="online-games">
      <ul class="thumbnails">${thumbnails}</ul>
      ${hasOlder ? html`<button class="large" @click=${showOlder}>${msg('Older games')}</button>` : nothing}
      ${this.#action.renderError()}
    </div>`;
  }

  #renderThumbnail(game: WordsSummary): TemplateResult {
    const [tag, needsPlayer] = tagOf(game, this.online.client);
    return html`<li><button class="of-words of-online ${needsPlayer ? 'needs-player' : ''}" @click=${() => this.online.play(game.id)}>
      <words-picture .layout=${game.layout} .board=${game.board} .tiles=${game.tiles} theme=${this.theme}></words-picture>
      <em class=${needsPlayer ? '' : 'result'}>${tag}</em>
      <small>${describeOpponents(game)}</small>
      <b dir="auto">${figuresOf(game)}</b>
      ${game.tiles ? html`<small>${labelOfSet(game.tiles)}</small>` : nothing}
      <small>${this.#countdown.read(game)?.text ?? formatDay(game.updated)}</small>
      ${renderUnread(game)}
    </button></li>`;
  }

  #renderInvitation({ id, layout, players, tiles }: WordsOffer): TemplateResult {
    return html`<li><button class="of-words of-online needs-player" @click=${() => this.online.play(id)}>
      <words-picture .layout=${layout} .board=${EMPTY_BOARD} theme=${this.theme}></words-picture>
      <em>${msg('Invitation')}</em>
      <small>${renderVersus(players.map(({ name }) => name))}</small>
      <b>${msg('New game')}</b>
      ${tiles ? html`<small>${labelOfSet(tiles)}</small>` : nothing}
    </button></li>`;
  }

  async #showOlder(known: number): Promise<void> {
    const { client } = this.online;
    this.finishedShown += MORE_FINISHED;
    if (client.games.hasOlder && known < this.finishedShown) await client.loadOlder();
  }
}
