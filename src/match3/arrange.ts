// Arranges tiles so that there is no match, and there is a move. A seed must keep giving the same boards.

import { findRuns } from './matches.ts';
import { type Board, exchange, findSwaps, findTurns, wouldMatch } from './moves.ts';

/** Gives a whole number from 0 to `sides` − 1. */
type Roll = (sides: number) => number;

const DEALS_SEEKING_A_SWAP = 200;
const MOST_DEALS = 400;
const DEALS_BEFORE_FEWER_KINDS = 20;
/** Small boards, which are the hardest to arrange, get the most passes. */
const EXTRA_CELL_VISITS = 30_000;
const FEWEST_PASSES = 50;
const MOST_PARTNERS = 20;

/** Deals into `cells`, so that a turn matches and, where the board's shape allows it, so does a swap. */
export function deal(board: Board, cells: readonly number[], roll: Roll): void {
  const { tiles, columns } = board;
  const isFree = (cell: number): boolean => (tiles[cell] as number) >= 0;
  let kinds = board.kinds;
  for (let deals = 1; deals <= MOST_DEALS; deals++) {
    // A chequerboard has no match, and no change below makes one. So every cell has a kind that fits, even of two.
    for (const cell of cells) tiles[cell] = (Math.floor(cell / columns) + (cell % columns)) % 2;
    // The second pass removes the chequerboard's bias.
    for (const cell of [...cells, ...cells]) {
      do tiles[cell] = roll(kinds);
      while (wouldMatch(board, cell));
    }
    const hasTurn = findTurns(board, isFree).length > 0;
    if (hasTurn && (deals > DEALS_SEEKING_A_SWAP || findSwaps(board, isFree).length > 0)) return;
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
  const passes = FEWEST_PASSES + EXTRA_CELL_VISITS / origins.length;
  let hasMatch = false;
  for (let pass = 0; pass < passes; pass++) {
    for (const cell of cells) {
      // A pass either moves every tile, or mends the matches that the one before left.
      if (hasMatch && !wouldMatch(board, cell)) continue;
      for (let partners = 1; partners <= MOST_PARTNERS; partners++) {
        const other = cells[roll(cells.length)] as number;
        exchange(board.tiles, cell, other);
        // Later partners may leave `cell` in another match, or a board of two kinds could get stuck.
        const mayMatch = partners > MOST_PARTNERS / 2;
        if (!wouldMatch(board, other) && (mayMatch || !wouldMatch(board, cell))) {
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
