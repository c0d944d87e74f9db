import { wavePoints } from '../../rules/modes.ts';
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import { type Board, queueOf } from './board.ts';
import {
  ALL_EMPTY,
  countBits,
  HIGH,
  highestBit,
  LOCKED,
  LOW,
  lowestBit,
  MIDDLE,
  offsetOf,
} from './planes.ts';
import { advanceQueue, fillQueue } from './queue.ts';

/** New tiles rolled at a time: more would be wasted in a short game, and fewer cost more calls. */
const BATCH = 12;

/** A run reaches this many columns from any of its tiles. */
const REACH = 2;

/**
 * Each column's matched tiles, `REACH` places along, since a column's mask is complete only that much later.
 * It is read only by the cascade that filled it, so all boards can share it.
 */
const matchedTiles = new Int32Array(LONGEST_SIDE + REACH);

/** 1 for a mask with any bit set, which negating makes negative, and 0 for an empty one. */
function anyBit(mask: number): number {
  return (0 - mask) >>> 31;
}

/**
 * Fills `matchedTiles`, looking only near the columns that changed, and returns the columns that have a match.
 * No branch depends on the tiles, since the processor would keep guessing it wrong.
 */
function findMatches({ planes, columns }: Board, changed: number): number {
  const matched = matchedTiles;
  const end = Math.min(columns, highestBit(changed) + REACH + 1);
  let found = 0;
  let leftLow = ALL_EMPTY;
  let leftMiddle = ALL_EMPTY;
  let leftHigh = ALL_EMPTY;
  let leftPairs = 0;
  let oneBack = 0;
  let twoBack = 0;
  for (let column = Math.max(0, lowestBit(changed) - REACH); column < end; column++) {
    const offset = offsetOf(column);
    const low = planes[offset + LOW] ?? 0;
    const middle = planes[offset + MIDDLE] ?? 0;
    const high = planes[offset + HIGH] ?? 0;
    const gaps = middle & high;

    // A run of three is two pairs that overlap.
    const pairsUp = ~(gaps | (low ^ (low >> 1)) | (middle ^ (middle >> 1)) | (high ^ (high >> 1)));
    const runsUp = pairsUp & (pairsUp >> 1);
    const pairsLeft = ~(gaps | (low ^ leftLow) | (middle ^ leftMiddle) | (high ^ leftHigh));
    const runsLeft = pairsLeft & leftPairs;

    matched[column] = twoBack | runsLeft;
    found |= anyBit(twoBack | runsLeft) << column;
    twoBack = oneBack | runsLeft;
    oneBack = runsUp | (runsUp << 1) | (runsUp << 2) | runsLeft;
    leftLow = low;
    leftMiddle = middle;
    leftHigh = high;
    leftPairs = pairsLeft;
  }
  matched[end] = twoBack;
  matched[end + 1] = oneBack;
  found |= (anyBit(twoBack) | (anyBit(oneBack) << 1)) << end;
  return found >> REACH;
}

/** Takes out a column's matched tiles, lets the rest and its queue fall, and counts the tiles taken. */
function clearColumn(board: Board, column: number): number {
  const { planes, rows } = board;
  const offset = offsetOf(column);
  const queue = queueOf(board, column);
  let gone = matchedTiles[column + REACH] ?? 0;
  const count = countBits(gone);
  if (queue.waiting < count) fillQueue(queue, Math.max(count, BATCH), board.faces, board.lockChance);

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

/** Clears wave after wave until no match is left, and returns the points. `moved` is a mask of columns. */
export function cascade(board: Board, moved: number): number {
  let points = 0;
  for (let wave = 1, changed = moved; ; wave++) {
    changed = findMatches(board, changed);
    if (changed === 0) return points;
    let tiles = 0;
    for (let rest = changed; rest !== 0; rest &= rest - 1) tiles += clearColumn(board, lowestBit(rest));
    board.cleared += tiles;
    points += wavePoints(tiles, wave);
  }
}
