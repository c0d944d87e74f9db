import { finish } from '../../src/core/pausable-work.ts';
import type { State } from '../../src/games/turn/rules/state.ts';
import { createBoard, loadBoard, nameMove } from '../../src/games/turn/search/kernel/index.ts';
import { FULL } from '../../src/games/turn/search/puzzles/key-table.ts';
import { LowerBound } from '../../src/games/turn/search/puzzles/lower-bound.ts';
import { FIRST, Positions } from '../../src/games/turn/search/puzzles/positions.ts';
import { Meter } from '../../src/games/turn/search/puzzles/step-budget.ts';

const MOST_STEPS = 10_000_000;
const ANY_TURNS = 1000;
const MOST_POSITIONS = 1500;

/**
 * Finds the shortest solutions of many similar boards quickly, by sharing what the lower bound learns.
 * It only screens: the par of a puzzle that is kept is proved again without it.
 */
export class Screen {
  private readonly meter = new Meter(MOST_STEPS);
  private readonly board = createBoard();
  private readonly bound: LowerBound;

  constructor(columns: number) {
    this.bound = new LowerBound(columns, this.meter);
  }

  /** True only if the board cannot be cleared. It misses the few that the easier game can clear. */
  isLost(state: State): boolean {
    const turns = finish(this.bound.turnsToClear(loadBoard(state, this.board), ANY_TURNS));
    return turns === Infinity && !this.meter.isSpent;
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
      if (position === FULL || this.meter.isSpent) return false;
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
    return visit(FIRST, []) && found.length > 0 && !this.meter.isSpent ? found : undefined;
  }
}
