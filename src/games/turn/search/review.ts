import type { Work } from '../../../core/pausable-work.ts';
import { apply } from '../rules/apply.ts';
import type { State } from '../rules/state.ts';
import { solve } from './puzzles/solve.ts';
import { rateMove } from './rate.ts';

/** One move beside the best. Worths are points, looking ahead; in a puzzle the best is worth 1. */
export interface MoveReview {
  move: string;
  best: string;
  value: number;
  bestValue: number;
  /** The points that the move scored, less those that it would score on average. */
  luck: number;
  /** In a puzzle, the turns that the move added to the shortest solution: `Infinity` if it left none. */
  wasted?: number;
}

function* reviewPuzzleMove(before: State, after: State, move: string): Work<MoveReview> {
  const unjudged = { move, best: move, value: 0, bestValue: 0, luck: 0 };
  const was = yield* solve(before);
  if (was.kind !== 'solved') return unjudged;
  const is = yield* solve(after);
  if (is.kind === 'too-large') return unjudged;
  const wasted = is.kind === 'solved' ? is.moves.length + 1 - was.moves.length : Infinity;
  const best = wasted > 0 ? (was.moves[0] ?? move) : move;
  return { move, best, value: 1 / (1 + wasted), bestValue: 1, luck: 0, wasted };
}

/** Also gives the state after the move, from which to review the next. */
export function* reviewMove({ state, move }: { state: State; move: string }): Work<[MoveReview, State]> {
  const outcome = apply(state, move);
  if (!outcome.ok) throw new Error(outcome.reason);
  const after = outcome.state;
  if (state.mode === 'puzzle') return [yield* reviewPuzzleMove(state, after, move), after];
  const { expected, ...rating } = yield* rateMove(state, outcome.move);
  return [{ move, ...rating, luck: after.score - state.score - expected }, after];
}
