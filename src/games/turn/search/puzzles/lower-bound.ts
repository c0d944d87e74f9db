// A lower bound on a position's par: the par of an easier game. There, any run may be turned to one face and
// cleared at any time, and nothing clears unless asked to. A tile is then turned only as it clears, so misses
// and their orders vanish from the search. Every real solution can be played in the easier game for no more
// turns, by taking each wave's rows from the top down and then its columns.
import type { Work } from '../../../../core/pausable-work.ts';
import type { Board } from '../kernel/index.ts';
import { Clears } from './bound/clears.ts';
import { FACES, RUN } from './bound/cuts.ts';
import { hasStrandedTile } from './bound/stranded.ts';
import { type Stack, Stacks } from './column-stacks.ts';
import { FULL, Table } from './key-table.ts';
import type { Meter } from './step-budget.ts';

const MOST_BOARDS = 600_000;

export class LowerBound {
  private readonly stacks: Stacks;
  private readonly boards: Table;
  private readonly key: Int32Array;
  /** What is known of each board's par in the easier game: it lies between these two. */
  private readonly least = new Float32Array(MOST_BOARDS);
  private readonly most = new Float32Array(MOST_BOARDS);

  constructor(
    columns: number,
    private readonly meter: Meter,
  ) {
    this.stacks = new Stacks(meter);
    this.boards = new Table(columns, MOST_BOARDS);
    this.key = new Int32Array(columns);
  }

  /**
   * The board cannot be cleared in fewer turns than this, which is `Infinity` if it never can. The search
   * stops once the answer is known to be over `allowed`. It means nothing if the meter has run out.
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
    if (entry === FULL) this.meter.spendAll();
    this.meter.spend(1);
    return entry;
  }

  private isSettled(entry: number, allowed: number): boolean {
    return (this.least[entry] ?? 0) > allowed || (this.most[entry] ?? 0) <= allowed;
  }

  private *search(board: readonly Stack[], entry: number, allowed: number): Work<void> {
    const clears = new Clears(board, allowed, this.stacks, this.meter);
    for (let column = 0; column < board.length; column++) {
      clears.addColumn(column);
      for (let face = 0; face < FACES && column + RUN <= board.length; face++) {
        clears.addRows(column, face);
        if (this.meter.takePause()) yield;
      }
    }

    let least = clears.cheapestLeftOut;
    for (const { turns, board: after } of clears.found.sort((first, second) => first.turns - second.turns)) {
      const next = this.entryOf(after);
      if (this.meter.isSpent) return;
      if (!this.isSettled(next, allowed - turns)) yield* this.search(after, next, allowed - turns);
      least = Math.min(least, turns + (this.least[next] ?? 0));
      if (least <= allowed) {
        this.most[entry] = turns + (this.most[next] ?? 0);
        return;
      }
      if (this.meter.takePause()) yield;
    }
    this.least[entry] = least;
  }
}
