import { finish, type Work } from '../../../core/pausable-work.ts';
import { matchingMoves } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { planMove } from './plan.ts';
import { solve } from './puzzles/solve.ts';

export interface Hint {
  move: string;
  /** False when the move clears nothing, and only prepares another. */
  matches: boolean;
}

function* solveOneMove(state: State): Work<Hint | undefined> {
  const verdict = yield* solve(state);
  const move = verdict.kind === 'solved' ? verdict.moves[0] : undefined;
  return move === undefined ? undefined : { move, matches: matchingMoves(state).includes(move) };
}

export function findHint(state: State): Work<Hint | undefined> {
  return state.mode === 'puzzle' ? solveOneMove(state) : planMove(state);
}

/**
 * A good move, from what a player can see: the same visible position always gets the same one. In a puzzle it
 * begins a shortest solution, and there is none if no solution can be found.
 */
export function hint(state: State): Hint | undefined {
  return finish(findHint(state));
}
