// Proves a puzzle's par and finds all of its shortest solutions, where the app's solver stops at the first.
import type { State } from '../../src/games/turn/rules/state.ts';
import { nameMove } from '../../src/games/turn/search/kernel/index.ts';
import { QuickSolver } from '../../src/games/turn/search/puzzles/generator/quick-solver.ts';
import {
  measure,
  type PuzzleStats,
  startPuzzle,
} from '../../src/games/turn/search/puzzles/generator/stats.ts';
import { TABLE_FULL } from '../../src/games/turn/search/puzzles/key-table.ts';
import { Positions, START_POSITION } from '../../src/games/turn/search/puzzles/positions.ts';
import { SOLVER_LIMITS } from '../../src/games/turn/search/puzzles/solve.ts';

interface Solutions {
  /** Every shortest solution. */
  readonly all: readonly (readonly string[])[];
  /** How many positions lie within par turns of the start. */
  readonly nearby: number;
}

/** Every shortest solution, or nothing if there is none or it takes more than `room` positions. */
function findSolutions(state: State, room: number): Solutions | undefined {
  const positions = new Positions(state, room);
  // The positions first reached after n turns are numbered from layers[n] up to layers[n + 1].
  const layers = [START_POSITION, positions.size];
  /** Every move from one layer into the next, as parallel lists. */
  const steps = { from: [] as number[], move: [] as number[], to: [] as number[] };
  while (positions.cleared === undefined) {
    const [begin = 0, end = 0] = layers.slice(-2);
    if (begin === end) return undefined;
    for (let position = begin; position < end; position++) {
      for (const move of positions.moves(position)) {
        const next = positions.after(position, move);
        if (next === TABLE_FULL) return undefined;
        if (next < end) continue;
        steps.from.push(position);
        steps.move.push(move);
        steps.to.push(next);
      }
    }
    layers.push(positions.size);
  }

  const endings = new Map<number, string[][]>([[positions.cleared, [[]]]]);
  for (let step = steps.to.length - 1; step >= 0; step--) {
    const rests = endings.get(steps.to[step] ?? 0);
    if (!rests) continue;
    const from = steps.from[step] ?? 0;
    const move = nameMove(state, steps.move[step] ?? 0);
    const longer = [...rests.map((rest) => [move, ...rest]), ...(endings.get(from) ?? [])];
    endings.set(from, longer);
  }
  return { all: endings.get(START_POSITION) ?? [], nearby: positions.size };
}

/** How many positions any play at all can reach, or `Infinity` if more than `most`. */
function countReachable(state: State, most: number): number {
  const positions = new Positions(state, most);
  for (let position = START_POSITION; position < positions.size; position++) {
    if (positions.moves(position).some((move) => positions.after(position, move) === TABLE_FULL))
      return Infinity;
  }
  return positions.size;
}

export interface Proved extends PuzzleStats {
  /** The bits of choice needed to find a shortest solution among all that par turns can reach. */
  readonly difficulty: number;
}

/** The plain search's room, so that the app settles every position that a player can get into. */
const MOST_REACHABLE = SOLVER_LIMITS.plainPositions;
const SOLVER_STEPS = 10_000_000;

/** Proves a board's par by search without pruning. Returns nothing if it is unsolvable or too large to ship. */
export function prove(board: string): Proved | undefined {
  const state = startPuzzle(board);
  if (countReachable(state, MOST_REACHABLE) === Infinity) return undefined;
  const solutions = findSolutions(state, MOST_REACHABLE);
  if (!solutions) return undefined;

  const solver = new QuickSolver(state.columns, SOLVER_STEPS);
  const puzzle = measure(state, solutions.all, (after) => solver.isLost(after));
  return { ...puzzle, difficulty: Math.log2(solutions.nearby / puzzle.solutions) };
}
