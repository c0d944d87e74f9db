import { roll } from '../../../core/random.ts';
import { turned } from '../../rules/tile.ts';
import { type Board, countFree } from './board.ts';
import { cascade } from './cascade.ts';
import { columnOfMove, heightOfMove, kindOfMove, type MoveCode, SWAP_UP, TURN } from './move.ts';
import { freeMask, LOCKED, offsetOf, readTile, writeTile } from './planes.ts';

function moveTiles({ planes, faces }: Board, move: MoveCode): void {
  const kind = kindOfMove(move);
  const column = columnOfMove(move);
  const height = heightOfMove(move);
  const tile = readTile(planes, column, height);
  if (kind === TURN) {
    writeTile(planes, column, height, turned(tile, faces));
    return;
  }
  const otherColumn = kind === SWAP_UP ? column : column + 1;
  const otherHeight = kind === SWAP_UP ? height + 1 : height;
  writeTile(planes, column, height, readTile(planes, otherColumn, otherHeight));
  writeTile(planes, otherColumn, otherHeight, tile);
}

/** Counts free tiles row by row from the top left, as the plain rules do, so that the same roll locks the same tile. */
function lockFreeTile({ planes, rows, columns }: Board, index: number): void {
  let skip = index;
  for (let row = 1 << (rows - 1); row !== 0; row >>= 1) {
    for (let column = 0; column < columns; column++) {
      const free = freeMask(planes, column);
      if ((free & row) !== 0 && skip-- === 0) {
        planes[offsetOf(column) + LOCKED] = ~free | row;
        return;
      }
    }
  }
}

function lockTiles(board: Board): void {
  const { dealer } = board;
  const free = countFree(board);
  for (let done = 0; done < board.locks && done < free; done++) {
    lockFreeTile(board, roll(dealer.lockKey, dealer.lockRolls++, free - done));
  }
}

/** Plays a legal move in place and returns its points, which are 0 for a miss. */
export function play(board: Board, move: MoveCode): number {
  moveTiles(board, move);
  board.turns++;
  const points = cascade(board);
  if (points === 0 && board.locks > 0) lockTiles(board);
  return points;
}
