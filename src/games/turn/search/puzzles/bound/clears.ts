import { lowestBit } from '../../kernel/bits.ts';
import type { Stack, Stacks } from '../column-stacks.ts';
import type { Meter } from '../step-budget.ts';
import { RUN, turnsTo } from './cuts.ts';
import { hasStrandedTile } from './stranded.ts';

/** One move of the easier game: the turns that it takes, and the board that it leaves. */
export interface Clear {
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
export class Clears {
  readonly found: Clear[] = [];
  /** No clear that was left out for its cost takes fewer turns than this. */
  cheapestLeftOut = Infinity;
  private readonly board: Stack[];

  constructor(
    private readonly first: readonly Stack[],
    private readonly allowed: number,
    private readonly stacks: Stacks,
    private readonly meter: Meter,
  ) {
    this.board = [...first];
  }

  /** Adds the runs that lie within a column. */
  addColumn(column: number): void {
    const stack = this.board[column];
    if (!stack) return;
    for (const cut of this.stacks.cutsAlone(stack)) {
      if (!this.affords(cut.turns)) break;
      this.board[column] = this.stacks.after(stack, cut);
      this.add(cut.turns);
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
    this.meter.spend(1);
  }

  private extendRow(row: Row, column: number, turns: number, clearsAny: boolean): void {
    const { left, height, face } = row;
    const stack = this.board[column];
    if (!stack || height >= stack.tiles.length || this.meter.isSpent) return;
    for (const cut of this.stacks.cutsInRow(stack, height, face)) {
      if (!this.affords(turns + cut.turns)) break;
      if (!cut.clears && !this.hasRow(column, face, (1 << height) - (1 << cut.bottom))) continue;
      this.board[column] = this.stacks.after(stack, cut);
      const clears = clearsAny || cut.clears;
      // A row whose every tile waits for its column need not be played, and would lead round in a circle.
      if (clears && column - left + 1 >= RUN) this.add(turns + cut.turns);
      this.extendRow(row, column + 1, turns + cut.turns, clears);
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
    this.meter.spend(1);
    if (!hasStrandedTile(this.board)) this.found.push({ turns, board: this.board.slice() });
    if (this.found.length > MOST_CLEARS) this.meter.spendAll();
  }
}
