// Arranges tiles so that there is no match, and there is a move. A seed must keep giving the same boards.

import { findRuns } from './matches.ts';
import { type Board, exchange, findSwaps, findTurns, wouldMatch } from './moves.ts';

/** Gives a whole number from 0 to `sides` − 1. */
type Roll = (sides: number) => number;

const MOST_DEALS = 200;
const DEALS_BEFORE_FEWER_KINDS = 20;
/** Small boards, which are the hardest to arrange, get the most passes. */
const MOST_CELLS_VISITED = 50_000;
const FEWEST_PASSES = 50;
const MOST_PARTNERS = 20;

/** Deals into `cells`, so that a turn matches and, where the board's shape allows it, so does a swap. */
export function deal(board: Board, cells: readonly number[], roll: Roll): void {
  const { tiles, columns } = board;
  const isFree = (cell: number): boolean => (tiles[cell] as number) >= 0;
  let kinds = board.kinds;
  for (let deals = 1; deals <= 2 * MOST_DEALS; deals++) {
    // A chequerboard has no match, and no change below makes one. So every cell has a kind that fits, even of two.
    for (const cell of cells) tiles[cell] = (Math.floor(cell / columns) + (cell % columns)) % 2;
    // The second pass removes the chequerboard's bias.
    for (const cell of [...cells, ...cells]) {
      do tiles[cell] = roll(kinds);
      while (wouldMatch(board, cell));
    }
    const hasTurn = findTurns(board, isFree).length > 0;
    if (hasTurn && (deals > MOST_DEALS || findSwaps(board, isFree).length > 0)) return;
    // With many kinds on a small board, chance alone would hardly ever give a move.
    if (deals % DEALS_BEFORE_FEWER_KINDS === 0) kinds = Math.max(2, kinds >> 1);
  }
  throw new Error('No move is possible: rows, columns and holes must leave three cells in a line.');
}

/** Shuffles the kinds in `cells`, and returns the cell that each of the board's cells now has its tile from. */
export function shuffle(
  board: Board,
  cells: readonly number[],
  roll: Roll,
  hasMove: () => boolean,
): number[] {
  const origins = [...board.tiles.keys()];
  const passes = Math.max(FEWEST_PASSES, MOST_CELLS_VISITED / origins.length);
  let hasMatch = false;
  for (let pass = 0; pass < passes; pass++) {
    for (const cell of cells) {
      // A pass either moves every tile, or mends the matches that the one before left.
      if (hasMatch && !wouldMatch(board, cell)) continue;
      for (let partners = 1; ; partners++) {
        const other = cells[roll(cells.length)] as number;
        exchange(board.tiles, cell, other);
        // The last partner is kept even if it matches, or the search could get stuck.
        if (partners === MOST_PARTNERS || !(wouldMatch(board, cell) || wouldMatch(board, other))) {
          exchange(origins, cell, other);
          break;
        }
        exchange(board.tiles, cell, other);
      }
    }
    hasMatch = findRuns(board).length > 0;
    if (!hasMatch && hasMove()) return origins;
  }
  throw new Error('No shuffle was found with a move and no match.');
}
