import { finish } from '../../../../../core/pausable-work.ts';
import type { State } from '../../../rules/state.ts';
import { createBoard, loadBoard, nameMove } from '../../kernel/index.ts';
import { TABLE_FULL } from '../key-table.ts';
import { LowerBound } from '../lower-bound.ts';
import { Positions, START_POSITION } from '../positions.ts';
import { StepBudget } from '../step-budget.ts';

const ANY_TURNS = 1000;
const MOST_POSITIONS = 1500;

/**
 * Finds the shortest solutions of many similar boards quickly, by sharing what the lower bound learns.
 * It is only a first filter: the par of a puzzle that is kept is proved again without it.
 */
export class QuickSolver {
  private readonly budget: StepBudget;
  private readonly board = createBoard();
  private readonly bound: LowerBound;

  constructor(columns: number, mostSteps: number) {
    this.budget = new StepBudget(mostSteps);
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
