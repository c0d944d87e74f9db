import { roll } from '../../../core/random.ts';
import { levelAfter, lockPercent } from '../../rules/modes.ts';
import { turned } from '../../rules/tile.ts';
import { type Board, countFree, queueOf } from './board.ts';
import { cascade } from './cascade.ts';
import { columnOfMove, heightOfMove, kindOfMove, type MoveCode, SWAP_RIGHT, SWAP_UP, TURN } from './move.ts';
import { freeMask, HIGH, LOCKED, LOW, MIDDLE, offsetOf, readTile, writeTile } from './planes.ts';
import { resetQueue } from './queue.ts';

function turnTile({ planes, faces }: Board, column: number, height: number): void {
  const offset = offsetOf(column);
  const low = planes[offset + LOW] ?? 0;
  const middle = planes[offset + MIDDLE] ?? 0;
  const high = planes[offset + HIGH] ?? 0;
  const face = ((low >> height) & 1) | (((middle >> height) & 1) << 1) | (((high >> height) & 1) << 2);
  const flips = face ^ turned(face, faces);
  planes[offset + LOW] = low ^ ((flips & 1) << height);
  planes[offset + MIDDLE] = middle ^ (((flips >> 1) & 1) << height);
  planes[offset + HIGH] = high ^ ((flips >> 2) << height);
}

function swapTiles({ planes }: Board, kind: number, column: number, height: number): void {
  const otherColumn = kind === SWAP_UP ? column : column + 1;
  const otherHeight = kind === SWAP_UP ? height + 1 : height;
  const tile = readTile(planes, column, height);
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
  const free = countFree(board);
  for (let done = 0; done < board.locks && done < free; done++) {
    lockFreeTile(board, roll(board.lockKey, board.lockRolls++, free - done));
  }
}

function raiseLevel(board: Board): void {
  const lockChance = lockPercent(levelAfter(board.mode, board.cleared));
  if (lockChance === board.lockChance) return;
  board.lockChance = lockChance;
  for (let column = 0; column < board.columns; column++) resetQueue(queueOf(board, column));
}

/** Plays a legal move in place and returns its points, which are 0 for a miss. */
export function play(board: Board, move: MoveCode): number {
  const kind = kindOfMove(move);
  const column = columnOfMove(move);
  if (kind === TURN) turnTile(board, column, heightOfMove(move));
  else swapTiles(board, kind, column, heightOfMove(move));
  board.turns++;
  const points = cascade(board, (kind === SWAP_RIGHT ? 0b11 : 0b1) << column);
  if (points > 0) raiseLevel(board);
  else if (board.locks > 0) lockTiles(board);
  return points;
}
