// Plays a move on the bit planes: the turn or swap, and then its cascade or its locks.

import { roll } from '../../../../core/random.ts';
import { levelAfter, lockPercent, wavePoints } from '../../rules/modes.ts';
import { countBits, shiftAcrossWords, shiftDownMasked } from './bits.ts';
import { type Board, countFree, topsOf } from './board.ts';
import { kindOfMove, type MoveCode, placeOfMove, SWAP_UP, TURN } from './moves.ts';
import {
  ALL_EMPTY,
  freeMask,
  HIGH,
  LOCKED,
  LOW,
  MATCHED,
  MIDDLE,
  offsetOf,
  QUEUE,
  readTile,
  STRIDE,
  UNROLLED,
  WORD,
  writeTile,
} from './planes.ts';
import { fillQueues, resetQueues } from './tile-queues.ts';

/** Fills the `MATCHED` plane, and says whether it holds anything. A run of three is two pairs that overlap. */
function findMatches(board: Board): boolean {
  const { planes, words, lane } = board;
  const tops = topsOf(board);
  const back = WORD - lane;
  let previousLow = ALL_EMPTY;
  let previousMiddle = ALL_EMPTY;
  let previousHigh = ALL_EMPTY;
  let previousPairs = 0;
  let matched = 0;
  let found = 0;
  for (let word = 0; word < words; word++) {
    const offset = offsetOf(word);
    const low = planes[offset + LOW] ?? 0;
    const middle = planes[offset + MIDDLE] ?? 0;
    const high = planes[offset + HIGH] ?? 0;
    const gaps = middle & high;

    const pairsUp = ~(gaps | tops | (low ^ (low >> 1)) | (middle ^ (middle >> 1)) | (high ^ (high >> 1)));
    const runsUp = pairsUp & (pairsUp >> 1);
    const pairsLeft = ~(
      gaps |
      (low ^ shiftAcrossWords(previousLow, low, back)) |
      (middle ^ shiftAcrossWords(previousMiddle, middle, back)) |
      (high ^ shiftAcrossWords(previousHigh, high, back))
    );
    const runsLeft = pairsLeft & shiftAcrossWords(previousPairs, pairsLeft, back);
    const lastTwo = runsLeft | (runsLeft >>> lane);

    // A run that ends in this word may begin in the one before, which is complete only now.
    matched |= (lastTwo << back) | (runsLeft << (back - lane));
    planes[offset - STRIDE + MATCHED] = matched;
    found |= matched;
    matched = runsUp | (runsUp << 1) | (runsUp << 2) | lastTwo | (lastTwo >>> lane);
    previousLow = low;
    previousMiddle = middle;
    previousHigh = high;
    previousPairs = pairsLeft;
  }
  planes[offsetOf(words - 1) + MATCHED] = matched;
  return (found | matched) !== 0;
}

/** Takes out a word's matched tiles. Each round takes the lowest in every lane at once. */
function clearWord(board: Board, word: number): void {
  const { planes, lane, bottoms } = board;
  const tops = topsOf(board);
  const topRow = board.rows - 1;
  const offset = offsetOf(word);
  let gone = planes[offset + MATCHED] ?? 0;
  while (gone !== 0) {
    // Taking 1 from a lane sets the bits under its lowest tile. The top bit stops it borrowing from the next lane.
    const under = ((gone | tops) - bottoms) & ~(gone | tops);
    const stillTops = (under << 1) & tops & ~gone;
    const falling = ~(under | stillTops);
    const movingTops = tops ^ stillTops;
    const movingBottoms = movingTops >>> (lane - 1);
    const lanes = (movingTops - movingBottoms) | movingTops;

    const unfilled = movingBottoms & (planes[offset + UNROLLED] ?? 0);
    if (unfilled !== 0 && board.deals) fillQueues(board, word, unfilled);

    // A gap enters at the top of each lane that moves, and the next queued tile's 0 bits are then flipped into it.
    const low = planes[offset + QUEUE + LOW] ?? 0;
    const middle = planes[offset + QUEUE + MIDDLE] ?? 0;
    const high = planes[offset + QUEUE + HIGH] ?? 0;
    const locked = planes[offset + QUEUE + LOCKED] ?? 0;
    planes[offset + LOW] =
      shiftDownMasked(planes[offset + LOW] ?? 0, falling, tops) ^ ((~low & movingBottoms) << topRow);
    planes[offset + MIDDLE] =
      shiftDownMasked(planes[offset + MIDDLE] ?? 0, falling, tops) ^ ((~middle & movingBottoms) << topRow);
    planes[offset + HIGH] =
      shiftDownMasked(planes[offset + HIGH] ?? 0, falling, tops) ^ ((~high & movingBottoms) << topRow);
    planes[offset + LOCKED] =
      shiftDownMasked(planes[offset + LOCKED] ?? 0, falling, tops) ^ ((~locked & movingBottoms) << topRow);
    planes[offset + QUEUE + LOW] = shiftDownMasked(low, lanes, tops);
    planes[offset + QUEUE + MIDDLE] = shiftDownMasked(middle, lanes, tops);
    planes[offset + QUEUE + HIGH] = shiftDownMasked(high, lanes, tops);
    planes[offset + QUEUE + LOCKED] = shiftDownMasked(locked, lanes, tops);
    planes[offset + UNROLLED] = shiftDownMasked(planes[offset + UNROLLED] ?? 0, lanes, tops);
    gone = (gone >> 1) & falling & ~tops;
  }
}

/** Clears wave after wave until no match is left, and returns the points. */
function cascade(board: Board): number {
  let points = 0;
  for (let wave = 1; findMatches(board); wave++) {
    let tiles = 0;
    for (let word = 0; word < board.words; word++) {
      const matched = board.planes[offsetOf(word) + MATCHED] ?? 0;
      tiles += countBits(matched);
      if (matched !== 0) clearWord(board, word);
    }
    board.cleared += tiles;
    points += wavePoints(tiles, wave);
  }
  return points;
}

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
