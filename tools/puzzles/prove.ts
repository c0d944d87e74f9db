import { BUDGET } from '../../src/games/turn/search/puzzles/solve.ts';
import { startPuzzle } from './playthrough.ts';
import { Screen } from './screen.ts';
import { countReachable, findSolutions } from './solutions.ts';
import { type Study, study } from './stats.ts';

export interface Proved extends Study {
  /** The bits of choice needed to find a shortest solution among all that par turns can reach. */
  readonly difficulty: number;
}

/** The plain search's room, so that the app settles every position that a player can get into. */
const MOST_REACHABLE = BUDGET.plainPositions;

/** Proves a board's par by search without pruning. Returns nothing if it is unsolvable or too large to ship. */
export function prove(board: string): Proved | undefined {
  const state = startPuzzle(board);
  if (countReachable(state, MOST_REACHABLE) === Infinity) return undefined;
  const solutions = findSolutions(state, MOST_REACHABLE);
  if (!solutions) return undefined;

  const screen = new Screen(state.columns);
  const puzzle = study(state, solutions.all, (after) => screen.isLost(after));
  return { ...puzzle, difficulty: Math.log2(solutions.nearby / puzzle.solutions) };
}
