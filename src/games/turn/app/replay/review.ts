// Rates a game's moves, and shows the ratings as words, figures and a chart.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { signed } from '../../../../app/kit/format.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import type { Playback } from '../../../../app/replay/playback.ts';
import type { RatedTurn } from '../../../../app/replay/replay-sheet.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { searchEngine } from '../../engine/index.ts';
import { formatRecord, type Mode } from '../../rules/index.ts';
import type { ReplayedGame } from '../../search/replayed-game.ts';
import type { MoveReview } from '../../search/review.ts';
import { formatOutOf } from '../counts.ts';

/** At some 70 ms a move, a longer game would keep a phone busy for minutes. */
const MOST_MOVES = 300;

export type Reviewed = MoveReview & RatedTurn;

/** The turns that a review rates: all of them, or a long game's last. */
interface RatedRange {
  first: number;
  length: number;
}

export function ratedRangeOf({ state }: ReplayedGame): RatedRange {
  const length = Math.min(state.turns, MOST_MOVES);
  return { first: state.turns - length, length };
}

export async function* rateMoves(replayed: ReplayedGame, signal: AbortSignal): AsyncIterable<Reviewed> {
  const { record } = replayed;
  const { first, length } = ratedRangeOf(replayed);
  const opening = formatRecord({ ...record, moves: record.moves.slice(0, first), undone: [] });
  let { state } = await searchEngine.ask('replayGame', opening, signal);
  for (const move of record.moves.slice(first, first + length)) {
    const [review, after] = await searchEngine.ask('review', { state, move }, signal);
    yield { ...review, turn: state.turns, cost: review.bestValue - review.value };
    state = after;
  }
}

/** Puzzles and stages are won in few turns, so their moves are rated in turns, and points and luck are left out. */
export function isRatedInTurns(mode: Mode): boolean {
  return mode === 'puzzle' || mode === 'journey';
}

/** The gaps that every description of a move may have. */
type MoveGaps = { number: string; move: string; best: string };

function describeStageMove(gaps: MoveGaps, count = 0): string {
  const { number, move } = gaps;
  if (count === 0) return msg(str`Move ${number}, ${move}, was as good as any.`);
  return plural(
    msg(
      'Move {number}, {move}, cost about {count} turn. Best was {best}. | Move {number}, {move}, cost about {count} turns. Best was {best}.',
    ),
    { ...gaps, count },
  );
}

function describePuzzleMove(gaps: MoveGaps, count: number | undefined): string {
  const { number, move, best } = gaps;
  if (count === undefined) return msg(str`Move ${number}, ${move}, had no solution to be measured by.`);
  if (count === 0) return msg(str`Move ${number}, ${move}, was on a shortest way.`);
  if (count === Infinity) return msg(str`Move ${number}, ${move}, left no solution. Best was ${best}.`);
  return plural(
    msg(
      'Move {number}, {move}, added {count} turn. Best was {best}. | Move {number}, {move}, added {count} turns. Best was {best}.',
    ),
    { ...gaps, count },
  );
}

function describeScoredMove(gaps: MoveGaps, count: number, luck: string): string {
  const { number, move } = gaps;
  if (count <= 0) return msg(str`Move ${number}, ${move}, was the best. Luck ${luck}.`);
  return plural(
    msg(
      'Move {number}, {move}, was about {count} point worse than {best}. Luck {luck}. | Move {number}, {move}, was about {count} points worse than {best}. Luck {luck}.',
    ),
    { ...gaps, count, luck },
  );
}

export function describeMove({ turn, move, best, luck, wasted, cost }: Reviewed, mode: Mode): string {
  const gaps = { number: String(turn + 1), move, best };
  if (mode === 'journey') return describeStageMove(gaps, wasted);
  return mode === 'puzzle' ? describePuzzleMove(gaps, wasted) : describeScoredMove(gaps, cost, signed(luck));
}

const playedLabel = (): string =>
  msg('Played', { id: 'move-played', desc: 'A short label for the move that was played.' });
const bestLabel = (): string => msg('Best', { id: 'move-best', desc: 'A short label for the best move.' });

/** Labels for the cells of the played move and the best one. */
export function marksOf({ move, best, cost }: Reviewed): Record<string, string> {
  const label = (text: string, word: string): string[][] => text.split('-').map((cell) => [cell, word]);
  return Object.fromEntries([...label(move, playedLabel()), ...label(cost > 0 ? best : move, bestLabel())]);
}

export function renderTotals(moves: Reviewed[], mode: Mode): TemplateResult {
  const best = moves.filter(({ wasted, cost }) => (isRatedInTurns(mode) ? wasted : cost) === 0);
  const count = [msg('Best moves'), formatOutOf(best.length, moves.length)] as const;
  if (mode === 'puzzle') return renderFigures([count]);
  const total = (field: 'cost' | 'luck' | 'wasted'): number =>
    moves.reduce((sum, move) => sum + (move[field] ?? 0), 0);
  if (mode === 'journey') return renderFigures([count, [msg('Turns lost'), total('wasted')]]);
  return renderFigures([count, [msg('Points missed'), total('cost')], [msg('Luck'), signed(total('luck'))]]);
}

/** In the chart's own units, where it is 100 high and a move is 1 wide. */
const WORTH_HEIGHT = 66;
const LUCK_HEIGHT = 15;
const LUCK_LINE = 100 - LUCK_HEIGHT;
const BAR_WIDTH = 0.8;

/** One path for a whole series, so that a long game is still a few nodes. */
function bars(moves: readonly Reviewed[], base: number, heightOf: (move: Reviewed) => number): string {
  const bar = (move: Reviewed, index: number): string =>
    `M${index + (1 - BAR_WIDTH) / 2} ${base}v${(-heightOf(move)).toFixed(1)}h${BAR_WIDTH}V${base}z`;
  return moves.map(bar).join('');
}

/** A worth can be negative, as a miss's often is. The gap to the best is then kept, and the bar starts at 0. */
const playedWorth = (move: Reviewed): number => Math.max(0, move.value);
const bestWorth = (move: Reviewed): number => playedWorth(move) + move.cost;

/** Above, each move's worth within the best one's. Below, how far its points fell from their average. */
export function renderChart(
  moves: Reviewed[],
  { first, length }: RatedRange,
  playback: Playback,
  hasLuck: boolean,
): TemplateResult {
  const base = hasLuck ? WORTH_HEIGHT : 100;
  const perWorth = base / Math.max(1, ...moves.map(bestWorth));
  const perLuck = LUCK_HEIGHT / Math.max(1, ...moves.map(({ luck }) => Math.abs(luck)));
  const onClick = (event: MouseEvent): void => {
    const chart = event.currentTarget as Element;
    const { left, right, width } = chart.getBoundingClientRect();
    const along = chart.matches(':dir(rtl)') ? right - event.clientX : event.clientX - left;
    playback.goTo(first + Math.floor((along / width) * length));
  };
  const luck = svg`<path class="luck" d=${bars(moves, LUCK_LINE, (move) => move.luck * perLuck)} />
    <path class="axis" d="M0 ${LUCK_LINE}H${length}" />`;
  return html`<figure class="chart">
    <svg viewBox="0 0 ${length} 100" preserveAspectRatio="none" role="img" aria-label=${msg('Each move against the best one')} @click=${onClick}>
      <rect class="cursor" x=${playback.turn - first} width="1" height="100" />
      <path class="best" d=${bars(moves, base, (move) => bestWorth(move) * perWorth)} />
      <path class="played" d=${bars(moves, base, (move) => playedWorth(move) * perWorth)} />
      ${hasLuck ? luck : nothing}
    </svg>
    <figcaption>
      <span class="played">${playedLabel()}</span><span class="best">${bestLabel()}</span>${hasLuck ? html`<span class="luck">${msg('Luck')}</span>` : nothing}
      ${first > 0 ? plural(msg('Last {count} moves', { desc: 'The count is never small.' }), { count: length }) : nothing}
    </figcaption>
  </figure>`;
}
