// A lower bound on a position's par: the par of an easier game. There, any run may be turned to one face and
// cleared at any time, and nothing clears unless asked to. A tile is then turned only as it clears, so misses
// and their orders drop out of the search. Every real solution can be played in the easier game for no more
// turns, by taking each wave's rows from the top down and then its columns.

import type { Work } from '../../../../core/pausable-work.ts';
import { lowestBit } from '../kernel/bits.ts';
import type { Board } from '../kernel/index.ts';
import { FACES, hasStrandedTile, RUN, type Stack, StackCache, turnsTo } from './column-stacks.ts';
import { KeyTable, TABLE_FULL } from './key-table.ts';
import type { StepBudget } from './step-budget.ts';

/** One move of the easier game: the turns that it takes, and the board that it leaves. */
interface Clear {
  readonly turns: number;
  readonly board: readonly Stack[];
}

interface Row {
  readonly left: number;
  readonly height: number;
  readonly face: number;
}

/** A board with more ways than this to clear one run is far beyond any budget. */
const MOST_CLEARS = 30_000;

/** Collects the clears that take at most `allowed` turns and strand no tile. */
class Clears {
  readonly found: Clear[] = [];
  /** No clear that was left out for its cost takes fewer turns than this. */
  cheapestLeftOut = Infinity;
  private readonly board: Stack[];

  constructor(
    private readonly first: readonly Stack[],
    private readonly allowed: number,
    private readonly stacks: StackCache,
    private readonly budget: StepBudget,
  ) {
    this.board = [...first];
  }

  /** Adds the runs that lie within a column. */
  addColumn(column: number): void {
    const stack = this.board[column];
    if (!stack) return;
    for (const move of this.stacks.movesAlone(stack)) {
      if (!this.affords(move.turns)) break;
      this.board[column] = this.stacks.after(stack, move);
      this.add(move.turns);
    }
    this.board[column] = stack;
  }

  /** Adds the rows of one face that start in a column and go right. */
  addRows(left: number, face: number): void {
    let heights = -1;
    for (let column = left; column < left + RUN; column++) heights &= this.board[column]?.heights[face] ?? 0;
    for (; heights !== 0; heights &= heights - 1) {
      const height = lowestBit(heights);
      let turns = 0;
      for (let column = left; column < left + RUN; column++) {
        turns += turnsTo(face, this.board[column]?.tiles[height] ?? 0);
      }
      if (this.affords(turns)) this.extendRow({ left, height, face }, left, 0, false);
    }
    this.budget.spend(1);
  }

  private extendRow(row: Row, column: number, turns: number, clearsAny: boolean): void {
    const { left, height, face } = row;
    const stack = this.board[column];
    if (!stack || height >= stack.tiles.length || this.budget.isSpent) return;
    for (const move of this.stacks.movesInRow(stack, height, face)) {
      if (!this.affords(turns + move.turns)) break;
      if (!move.clears && !this.hasRow(column, face, (1 << height) - (1 << move.bottom))) continue;
      this.board[column] = this.stacks.after(stack, move);
      const clears = clearsAny || move.clears;
      // A row whose every tile waits for its column need not be played, and would lead round in a circle.
      if (clears && column - left + 1 >= RUN) this.add(turns + move.turns);
      this.extendRow(row, column + 1, turns + move.turns, clears);
    }
    this.board[column] = stack;
  }

  /** Whether the first board could have a row of the face through a column, at one of the masked heights. */
  private hasRow(column: number, face: number, heights: number): boolean {
    const beside = (step: number): number => this.first[column + step]?.heights[face] ?? 0;
    return (heights & ((beside(-1) & (beside(-2) | beside(1))) | (beside(1) & beside(2)))) !== 0;
  }

  private affords(turns: number): boolean {
    if (turns <= this.allowed) return true;
    if (turns < this.cheapestLeftOut) this.cheapestLeftOut = turns;
    return false;
  }

  private add(turns: number): void {
    this.budget.spend(1);
    if (!hasStrandedTile(this.board)) this.found.push({ turns, board: this.board.slice() });
    if (this.found.length > MOST_CLEARS) this.budget.spendAll();
  }
}

const MOST_BOARDS = 600_000;

export class LowerBound {
  private readonly stacks: StackCache;
  private readonly boards: KeyTable;
  private readonly key: Int32Array;
  /** What is known of each board's par in the easier game: it lies between these two. */
  private readonly least = new Float32Array(MOST_BOARDS);
  private readonly most = new Float32Array(MOST_BOARDS);

  constructor(
    columns: number,
    private readonly budget: StepBudget,
  ) {
    this.stacks = new StackCache(budget);
    this.boards = new KeyTable(columns, MOST_BOARDS);
    this.key = new Int32Array(columns);
  }

  /**
   * The board cannot be cleared in fewer turns than this, which is `Infinity` if it never can. The search
   * stops once the answer is known to be over `allowed`. It means nothing if the budget has run out.
   */
  *turnsToClear(position: Board, allowed: number): Work<number> {
    const board = this.stacks.read(position);
    if (hasStrandedTile(board)) return Infinity;
    const entry = this.entryOf(board);
    if (!this.isSettled(entry, allowed)) yield* this.search(board, entry, allowed);
    return this.least[entry] ?? 0;
  }

  private entryOf(board: readonly Stack[]): number {
    for (let column = 0; column < board.length; column++) this.key[column] = board[column]?.id ?? 0;
    const known = this.boards.size;
    const entry = this.boards.add(this.key);
    if (entry === known) this.most[entry] = board.every((stack) => stack.tiles.length === 0) ? 0 : Infinity;
    if (entry === TABLE_FULL) this.budget.spendAll();
    this.budget.spend(1);
    return entry;
  }

  private isSettled(entry: number, allowed: number): boolean {
    return (this.least[entry] ?? 0) > allowed || (this.most[entry] ?? 0) <= allowed;
  }

  private *search(board: readonly Stack[], entry: number, allowed: number): Work<void> {
    const clears = new Clears(board, allowed, this.stacks, this.budget);
    for (let column = 0; column < board.length; column++) {
      clears.addColumn(column);
      for (let face = 0; face < FACES && column + RUN <= board.length; face++) {
        clears.addRows(column, face);
        if (this.budget.takePause()) yield;
      }
    }

    let least = clears.cheapestLeftOut;
    for (const { turns, board: after } of clears.found.sort((first, second) => first.turns - second.turns)) {
      const next = this.entryOf(after);
      if (this.budget.isSpent) return;
      if (!this.isSettled(next, allowed - turns)) yield* this.search(after, next, allowed - turns);
      least = Math.min(least, turns + (this.least[next] ?? 0));
      if (least <= allowed) {
        this.most[entry] = turns + (this.most[next] ?? 0);
        return;
      }
      if (this.budget.takePause()) yield;
    }
    this.least[entry] = least;
  }
}
