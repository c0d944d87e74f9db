// Rates a game's moves, and puts the ratings into words and figures.
import type { TemplateResult } from 'lit';
import { counted, formatNumber, signed } from '../../../../app/kit/format.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import type { RatedTurn } from '../../../../app/replay/replay-screen.ts';
import { searchEngine } from '../../engine/index.ts';
import { formatRecord } from '../../rules/index.ts';
import type { MoveReview } from '../../search/review.ts';
import type { Trace } from '../../search/trace.ts';

/** At some 70 ms a move, a longer game would keep a phone busy for minutes. */
const MOST_MOVES = 300;

export type Reviewed = MoveReview & RatedTurn;

/** The turns that a review rates: all of them, or a long game's last. */
export interface RatedRange {
  first: number;
  length: number;
}

export function ratedRangeOf({ state }: Trace): RatedRange {
  const length = Math.min(state.turns, MOST_MOVES);
  return { first: state.turns - length, length };
}

export async function* rateMoves(trace: Trace, signal: AbortSignal): AsyncIterable<Reviewed> {
  const { record } = trace;
  const { first, length } = ratedRangeOf(trace);
  const opening = formatRecord({ ...record, moves: record.moves.slice(0, first), undone: [] });
  let { state } = await searchEngine.ask('trace', opening, signal);
  for (const move of record.moves.slice(first, first + length)) {
    const [review, after] = await searchEngine.ask('review', { state, move }, signal);
    yield { ...review, turn: state.turns, cost: review.bestValue - review.value };
    state = after;
  }
}

export function describeMove(move: Reviewed, isPuzzle: boolean): string {
  const { best, luck, wasted, cost } = move;
  const opening = `Move ${move.turn + 1}, ${move.move},`;
  if (isPuzzle) {
    if (wasted === undefined) return `${opening} had no solution to be measured by.`;
    if (wasted === 0) return `${opening} was on a shortest way.`;
    return `${opening} ${wasted === Infinity ? 'left no solution' : `added ${counted(wasted, 'turn')}`}. Best was ${best}.`;
  }
  const worth = cost > 0 ? `was about ${formatNumber(cost)} points worse than ${best}` : 'was the best';
  return `${opening} ${worth}. Luck ${signed(luck)}.`;
}

/** Labels for the cells of the played move and the best one. */
export function marksOf({ move, best, cost }: Reviewed): Record<string, string> {
  const label = (text: string, word: string): string[][] => text.split('-').map((cell) => [cell, word]);
  return Object.fromEntries([...label(move, 'Played'), ...label(cost > 0 ? best : move, 'Best')]);
}

export function renderTotals(moves: Reviewed[], isPuzzle: boolean): TemplateResult {
  const best = moves.filter(({ wasted, cost }) => (isPuzzle ? wasted : cost) === 0);
  const count = ['Best moves', `${best.length} of ${moves.length}`] as const;
  if (isPuzzle) return renderFigures([count]);
  const total = (field: 'cost' | 'luck'): number => moves.reduce((sum, move) => sum + move[field], 0);
  return renderFigures([count, ['Points missed', total('cost')], ['Luck', signed(total('luck'))]]);
}
