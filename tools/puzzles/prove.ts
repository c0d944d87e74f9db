import { finish } from '../../src/core/work.ts';
import type { State } from '../../src/turn/rules/state.ts';
import { BUDGET, solve } from '../../src/turn/search/puzzles/solve.ts';
import { countReachable, findSolutions } from './explore.ts';
import { startPuzzle } from './playthrough.ts';
import { type Study, study } from './study.ts';

export interface Proved extends Study {
  /** The bits of choice needed to find a shortest solution among all that par turns can reach. */
  readonly difficulty: number;
}

/** Within the plain search's room, so the app settles every position that a player can get into. */
export const MOST_REACHABLE = BUDGET.plainPositions;

export const isLost = (state: State): boolean => finish(solve(state)).kind === 'unsolvable';

/** Studies a board by search without any pruning. Returns nothing if it is unsolvable or too large to ship. */
export function prove(board: string): Proved | undefined {
  const state = startPuzzle(board);
  if (countReachable(state, MOST_REACHABLE) === Infinity) return undefined;
  const solutions = findSolutions(state, MOST_REACHABLE);
  return (
    solutions && {
      ...study(state, solutions.all, isLost),
      difficulty: Math.log2(solutions.nearby / solutions.all.length),
    }
  );
}
