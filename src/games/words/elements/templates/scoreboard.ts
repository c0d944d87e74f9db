// The scores, the list of moves and the unseen tiles. A HUD shows them, or the board does if it has no HUD.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PanelOpenedEvent } from '../../../../ui/panel-event.ts';
import { isLostTurn, isRuling } from '../../rules/challenge.ts';
import { isMove } from '../../rules/imported-game.ts';
import { isOwnTurn, type Turn, type View } from '../../rules/state.ts';
import { type TileSet, tileSetOf } from '../../rules/tile-sets/index.ts';
import { BLANK } from '../../rules/tiles.ts';
import { formatClock } from '../../view/clock-text.ts';
import { describeDropOut, hasLongLabels, isDealt, namesOf, startOf } from '../../view/descriptions.ts';
import type { Say } from '../../view/english.ts';
import type { BoardElement } from '../context.ts';
import { keepNativeKey } from '../keyboard.ts';
import { icon } from './icons.ts';
import { marking, renderMarked } from './untranslated.ts';

/** Only its number tells "Player 3" from the others, so the word before it is what is cut short. */
function renderStandIn(name: string): unknown {
  const [, word, number] = name.match(/^(.+)( \d)$/) ?? [];
  return word ? html`<span class="stand-in">${word}</span>${number}` : name;
}

export const isReplay = ({ readonly, remote }: BoardElement): boolean => readonly && !remote;

/** What each player's clock reads. A replay has none, since a record keeps only the latest times. */
export function clocksOf(board: BoardElement): string[] | undefined {
  return isReplay(board) ? undefined : board.timeLeft?.map(formatClock);
}

function renderClock(say: Say, reading: string): TemplateResult {
  return html`<dd part="clock" ?data-overtime=${!/^\d/.test(reading)}>
    <span role="timer" aria-label=${say('timeLeft')} dir="ltr" translate="no">${reading}</span>
  </dd>`;
}

function renderPlayer(say: Say, view: View, name: string, seat: number, clock?: string): TemplateResult {
  const isToPlay = !view.over && isDealt(view) && seat === view.toPlay;
  const status = describeDropOut(say, view, seat) ?? (isToPlay && say('toPlay'));
  const score = view.scores[seat];
  return html`<div class="player" ?data-to-play=${isToPlay} ?data-resigned=${view.resigned[seat]}>
    <dt part="label"><bdi translate="no">${view.players[seat]?.name ? name : renderStandIn(name)}</bdi>${status ? html`<span class="player-status"> · ${status}</span>` : nothing}</dt>
    ${keyed(score, html`<dd part="value" class=${score ? 'scored' : ''}><bdi>${score}</bdi></dd>`)}
    ${clock ? renderClock(say, clock) : nothing}
  </div>`;
}

/** The tiles of `-AB` or `(AB)`. Spaces tell CH from C and H, in a set that has both. */
function listTiles(set: TileSet, move: string): string {
  const written = move.replace(/[-()]/g, '');
  const { tiles, unknown } = set.parse(written, { others: BLANK });
  return unknown ? written : [...tiles].map((tile) => set.labelOf(tile)).join(hasLongLabels(set) ? ' ' : '');
}

function describeMove(say: Say, view: View, turn: Turn): unknown {
  const set = tileSetOf(view);
  const { type, move, words, score } = turn;
  const phrases = {
    pass: isLostTurn(view, turn) ? 'listedLostTurn' : 'listedPass',
    exchange: 'listedExchange',
    resign: turn.timedOut ? 'listedTimeOut' : 'listedResign',
    leftovers: 'listedLeftovers',
    withdrawn: 'listedWithdrawn',
    challenge: view.challenge ? 'listedUpheld' : 'listedChallenge',
    time: 'listedTime',
  } as const;
  if (type === 'play')
    return html`<b translate="no" lang=${set.language?.tag ?? nothing}>${words[0]}</b> <small translate="no">${startOf(turn)}</small>`;
  const count = Number(move.slice(1));
  if (type === 'exchange' && count) return say('listedExchangeCount', { count, tiles: count });
  const key = type === 'leftovers' && score > 0 ? 'listedGoingOut' : phrases[type];
  return renderMarked(marking(say)(key, { tiles: listTiles(set, move) }), set);
}

/** By line, as a replay counts moves. Accepting a play is a move without a line, so the count may be lost. */
function numberMoves(view: View): Map<Turn, number> | undefined {
  const moves = view.log.filter((turn, index) =>
    view.challenge
      ? isRuling(turn) || (isOwnTurn(turn.type) && !isLostTurn(view, turn))
      : isMove(turn, index),
  );
  const endsAccepted = view.challenge && view.ending === 'out' && moves.at(-1)?.type === 'play';
  const isCounted = moves.length + (endsAccepted ? 1 : 0) === view.turn;
  return isCounted ? new Map(moves.map((turn, index) => [turn, index + 1])) : undefined;
}

/** The latest move comes first, so that it needs no scrolling. */
function renderMoves(say: Say, view: View, isNumbered: boolean): TemplateResult {
  const numbers = isNumbered ? numberMoves(view) : undefined;
  const names = namesOf(say, view);
  const lines = view.log.toReversed().map(
    (turn) => html`<li>
      ${numbers ? html`<small class="number">${numbers.get(turn)}</small>` : nothing}
      <bdi class="name" translate="no">${names[turn.seat]}</bdi>
      <span>${describeMove(say, view, turn)}</span>
      <span class="turn-score"><bdi>${turn.score > 0 ? `+${turn.score}` : turn.score || ''}</bdi></span>
      <b class="total"><bdi>${turn.total}</bdi></b>
      ${turn.note ? html`<p class="note">${turn.note}</p>` : nothing}
    </li>`,
  );
  return html`<div class="moves" part="moves" role="group" tabindex="0" aria-label=${say('moves')}>
    <p class="caption">${say(lines.length > 0 ? 'moves' : 'noMoves')}</p>
    ${lines.length > 0 ? html`<ol reversed>${lines}</ol>` : nothing}
  </div>`;
}

function renderUnseen(say: Say, view: View): TemplateResult {
  const { unseen } = view;
  const set = tileSetOf(view);
  const countOf = (tile: string): number => unseen.split(tile).length - 1;
  const vowels = [...unseen].filter((tile) => set.isVowel(tile)).length;
  const blanks = countOf(BLANK);
  // Some alphabets have no vowels, or none that the set knows of.
  const hasVowels = [...set.letters].some((tile) => set.isVowel(tile));
  const renderName = (tile: string): TemplateResult =>
    tile === BLANK
      ? html`<span class="visually-hidden">${say('blank')}</span>`
      : html`<span class="visually-hidden" translate="no" lang=${set.language?.tag ?? nothing}>${set.labelOf(tile)}</span>`;
  const tiles = [...set.letters, BLANK]
    .filter((tile) => set.all.includes(tile))
    .map(
      (tile) => html`<li class=${countOf(tile) > 0 ? '' : 'none-left'}>
      <b aria-hidden="true" translate="no">${set.labelOf(tile)}</b>${renderName(tile)} ${countOf(tile)}
    </li>`,
    );
  return html`<div class="unseen-tiles" part="unseen">
    <p class="caption">${say('unseen', { count: unseen.length })}</p>
    <ul class=${hasLongLabels(set) ? 'with-long-labels' : ''}>${tiles}</ul>
    ${hasVowels ? html`<p class="tile-counts">${say('unseenKinds', { vowels, blanks, consonants: unseen.length - vowels - blanks })}</p>` : nothing}
  </div>`;
}

function dialogNear({ currentTarget }: Event): HTMLDialogElement | null {
  return ((currentTarget as Node).getRootNode() as ParentNode).querySelector('dialog');
}

/** The dialog is modal, so that a tap beside it cannot press what lies beneath. */
function openLists(event: Event): void {
  const dialog = dialogNear(event);
  if (!dialog) return;
  const closed = new AbortController();
  const { signal } = closed;
  // The event comes late, and the dialog may be open again by then.
  dialog.addEventListener('close', () => dialog.open || closed.abort(), { signal });
  dialog.showModal();
  dialog.dispatchEvent(new PanelOpenedEvent(() => dialog.close(), signal));
}

const closeLists = (event: Event): void => dialogNear(event)?.close();

export function renderScoreboard(
  say: Say,
  view: View,
  clocks: readonly string[] | undefined,
  isNumbered: boolean,
): TemplateResult {
  const lists = (): TemplateResult => html`${renderUnseen(say, view)}${renderMoves(say, view, isNumbered)}`;
  return html`<div class="scores" part="scores" data-players=${view.players.length}>
      <dl>${namesOf(say, view).map((name, seat) => renderPlayer(say, view, name, seat, clocks?.[seat]))}</dl>
      <button type="button" class="bag" part="bag" aria-haspopup="dialog" @click=${openLists} @keydown=${keepNativeKey} title=${say('details')}>
        <span part="label">${say('bag')}</span>
        <span><b part="value">${view.inBag}</b>${icon('list')}</span>
        <span class="visually-hidden">${say('details')}</span>
      </button>
    </div>
    <div class="inline-lists"><div class="lists">${lists()}</div></div>
    <dialog id="lists" aria-label=${say('details')} @keydown=${keepNativeKey} @click=${(event: Event) => event.target === event.currentTarget && closeLists(event)}>
      <div class="lists">${lists()}<button type="button" class="close" @click=${closeLists}>${say('close')}</button></div>
    </dialog>`;
}
