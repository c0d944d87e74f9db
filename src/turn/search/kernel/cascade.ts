import { wavePoints } from '../../rules/modes.ts';
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import { type Board, queueOf } from './board.ts';
import { ALL_EMPTY, countBits, HIGH, LOCKED, LOW, lowestBit, MIDDLE, offsetOf, STRIDE } from './planes.ts';
import { advanceQueue, fillQueue } from './queue.ts';

/** Each column's matched tiles. It is read only by the call that filled it, so all boards can share it. */
const matched = new Int32Array(LONGEST_SIDE + 2);

/**
 * Fills `matched`, and returns a mask of the columns that have a match. It goes from left to right in one pass, and
 * without a branch that depends on the tiles, since the processor would guess those wrong.
 */
function findMatches({ planes, columns }: Board): number {
  const found = matched;
  let touched = 0;
  let lastLow = ALL_EMPTY;
  let lastMiddle = ALL_EMPTY;
  let lastHigh = ALL_EMPTY;
  let lastPairs = 0;
  let oneBack = 0;
  let twoBack = 0;
  for (let column = 0, offset = offsetOf(0); column < columns; column++, offset += STRIDE) {
    const low = planes[offset + LOW] ?? 0;
    const middle = planes[offset + MIDDLE] ?? 0;
    const high = planes[offset + HIGH] ?? 0;
    const gaps = middle & high;

    // A run of three is two pairs that overlap.
    const pairsUp = ~(gaps | (low ^ (low >> 1)) | (middle ^ (middle >> 1)) | (high ^ (high >> 1)));
    const runsUp = pairsUp & (pairsUp >> 1);
    const pairsLeft = ~(gaps | (low ^ lastLow) | (middle ^ lastMiddle) | (high ^ lastHigh));
    const runsLeft = pairsLeft & lastPairs;

    const done = twoBack | runsLeft;
    found[column] = done;
    touched |= ((0 - done) >>> 31) << column;
    twoBack = oneBack | runsLeft;
    oneBack = runsUp | (runsUp << 1) | (runsUp << 2) | runsLeft;
    lastLow = low;
    lastMiddle = middle;
    lastHigh = high;
    lastPairs = pairsLeft;
  }
  found[columns] = twoBack;
  found[columns + 1] = oneBack;
  touched |= (((0 - twoBack) >>> 31) | (((0 - oneBack) >>> 31) << 1)) << columns;
  return touched >> 2;
}

/** Takes out a column's matched tiles, lets the rest and its queue fall, and counts the tiles taken. */
function clearColumn(board: Board, column: number): number {
  const { planes, rows } = board;
  const offset = offsetOf(column);
  const queue = queueOf(board, column);
  let gone = matched[column + 2] ?? 0;
  const count = countBits(gone);
  if (queue.waiting < count) fillQueue(queue, LONGEST_SIDE, board.faces, board.lockChance);

  // The queue is stacked on the column, by flipping the bits in which it differs from the gaps there.
  let low = (planes[offset + LOW] ?? 0) ^ (~queue.low << rows);
  let middle = (planes[offset + MIDDLE] ?? 0) ^ (~queue.middle << rows);
  let high = (planes[offset + HIGH] ?? 0) ^ (~queue.high << rows);
  let locked = (planes[offset + LOCKED] ?? 0) ^ (~queue.locked << rows);

  // One round for each unbroken stretch of matched tiles, and there is seldom a second.
  while (gone !== 0) {
    const bottom = lowestBit(gone);
    const length = lowestBit(~(gone >> bottom));
    const falling = ALL_EMPTY << bottom;
    low = (low & ~falling) | ((low >> length) & falling);
    middle = (middle & ~falling) | ((middle >> length) & falling);
    high = (high & ~falling) | ((high >> length) & falling);
    locked = (locked & ~falling) | ((locked >> length) & falling);
    gone = (gone >> length) & falling;
  }
  const gaps = ALL_EMPTY << rows;
  planes[offset + LOW] = low | gaps;
  planes[offset + MIDDLE] = middle | gaps;
  planes[offset + HIGH] = high | gaps;
  planes[offset + LOCKED] = locked | gaps;
  advanceQueue(queue, count);
  return count;
}

/** Clears wave after wave until no match is left, and returns the points. */
export function cascade(board: Board): number {
  let points = 0;
  for (let wave = 1, touched = findMatches(board); touched !== 0; wave++, touched = findMatches(board)) {
    let tiles = 0;
    for (; touched !== 0; touched &= touched - 1) tiles += clearColumn(board, lowestBit(touched));
    board.cleared += tiles;
    points += wavePoints(tiles, wave);
  }
  return points;
}
