import { roll } from '../../../../core/random.ts';
import { levelAfter, lockPercent } from '../../rules/modes.ts';
import { type Board, countFree } from './board.ts';
import { cascade } from './cascade.ts';
import { kindOfMove, type MoveCode, placeOfMove, SWAP_UP, TURN } from './move.ts';
import { freeMask, HIGH, LOCKED, LOW, MIDDLE, offsetOf, readTile, writeTile } from './planes.ts';
import { resetQueues } from './tile-queues.ts';

function turnTile({ planes, faces }: Board, place: number): void {
  const offset = offsetOf(place >> 5);
  const low = planes[offset + LOW] ?? 0;
  const middle = planes[offset + MIDDLE] ?? 0;
  const high = planes[offset + HIGH] ?? 0;
  const face = ((low >> place) & 1) | (((middle >> place) & 1) << 1) | (((high >> place) & 1) << 2);
  // The sign of the difference keeps the next face or wraps it to 0, with no division or branch.
  const flips = face ^ ((face + 1) & ((face + 1 - faces) >> 31));
  planes[offset + LOW] = low ^ ((flips & 1) << place);
  planes[offset + MIDDLE] = middle ^ (((flips >> 1) & 1) << place);
  planes[offset + HIGH] = high ^ ((flips >> 2) << place);
}

function swapTiles({ planes }: Board, place: number, other: number): void {
  const tile = readTile(planes, place);
  writeTile(planes, place, readTile(planes, other));
  writeTile(planes, other, tile);
}

/** Counts free tiles row by row from the top left, as the plain rules do, so that the same roll locks the same tile. */
function lockFreeTile({ planes, rows, columns, lane }: Board, index: number): void {
  let skip = index;
  for (let height = rows - 1; height >= 0; height--) {
    for (let place = height; place < columns * lane; place += lane) {
      const free = freeMask(planes, place >> 5);
      if ((free & (1 << place)) !== 0 && skip-- === 0) {
        planes[offsetOf(place >> 5) + LOCKED] = ~free | (1 << place);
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
  resetQueues(board);
}

/** Plays a legal move in place and returns its points, which are 0 for a miss. */
export function play(board: Board, move: MoveCode): number {
  const kind = kindOfMove(move);
  const place = placeOfMove(move);
  if (kind === TURN) turnTile(board, place);
  else swapTiles(board, place, place + (kind === SWAP_UP ? 1 : board.lane));
  board.turns++;
  const points = cascade(board);
  if (points > 0) raiseLevel(board);
  else if (board.locks > 0) lockTiles(board);
  return points;
}
