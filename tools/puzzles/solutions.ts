// Finds all of a puzzle's shortest solutions, where the app's solver stops at the first.

import { finish } from '../../src/core/pausable-work.ts';
import type { State } from '../../src/games/turn/rules/state.ts';
import { createBoard, loadBoard, nameMove } from '../../src/games/turn/search/kernel/index.ts';
import { TABLE_FULL } from '../../src/games/turn/search/puzzles/key-table.ts';
import { LowerBound } from '../../src/games/turn/search/puzzles/lower-bound.ts';
import { Positions, START_POSITION } from '../../src/games/turn/search/puzzles/positions.ts';
import { StepBudget } from '../../src/games/turn/search/puzzles/step-budget.ts';

export interface Solutions {
  /** Every shortest solution. */
  readonly all: readonly (readonly string[])[];
  /** How many positions lie within par turns of the start. */
  readonly nearby: number;
}

/** Every shortest solution, or nothing if there is none or it takes more than `room` positions. */
export function findSolutions(state: State, room: number): Solutions | undefined {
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
export function countReachable(state: State, most: number): number {
  const positions = new Positions(state, most);
  for (let position = START_POSITION; position < positions.size; position++) {
    if (positions.moves(position).some((move) => positions.after(position, move) === TABLE_FULL))
      return Infinity;
  }
  return positions.size;
}

const MOST_STEPS = 10_000_000;
const ANY_TURNS = 1000;
const MOST_POSITIONS = 1500;

/**
 * Finds the shortest solutions of many similar boards quickly, by sharing what the lower bound learns.
 * It is only a first filter: the par of a puzzle that is kept is proved again without it.
 */
export class QuickSolver {
  private readonly budget = new StepBudget(MOST_STEPS);
  private readonly board = createBoard();
  private readonly bound: LowerBound;

  constructor(columns: number) {
    this.bound = new LowerBound(columns, this.budget);
  }

  /** True only if the board cannot be cleared. It misses the few that the easier game can clear. */
  isLost(state: State): boolean {
    const turns = finish(this.bound.turnsToClear(loadBoard(state, this.board), ANY_TURNS));
    return turns === Infinity && !this.budget.isSpent;
  }

  /** Every solution of `par` turns, or nothing if there is a shorter one, or more than `most`. */
  solutions(state: State, par: number, most: number): string[][] | undefined {
    const positions = new Positions(state, MOST_POSITIONS);
    /** For each position, the most turns that are known not to be enough. */
    const tooFew = new Map<number, number>();
    const found: string[][] = [];

    /** Returns false to reject the board. */
    const visit = (position: number, moves: string[]): boolean => {
      const left = par - moves.length;
      if (position === TABLE_FULL || this.budget.isSpent) return false;
      if (position === positions.cleared) return left === 0 && found.push(moves) <= most;
      if (left <= (tooFew.get(position) ?? 0)) return true;

      const before = found.length;
      if (finish(this.bound.turnsToClear(positions.load(position), left)) <= left) {
        for (const move of positions.moves(position)) {
          if (!visit(positions.after(position, move), [...moves, nameMove(state, move)])) return false;
        }
      }
      if (found.length === before) tooFew.set(position, left);
      return true;
    };
    return visit(START_POSITION, []) && found.length > 0 && !this.budget.isSpent ? found : undefined;
  }
}
