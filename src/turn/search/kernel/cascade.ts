import { levelAfter, lockPercent, wavePoints } from '../../rules/modes.ts';
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import type { Board } from './board.ts';
import { deal } from './dealer.ts';
import { ALL_EMPTY, HIGH, highestBit, LOCKED, LOW, lowestBit, MIDDLE, offsetOf } from './planes.ts';

/** Each column's matched tiles. It is read only by the call that filled it, so all boards can share it. */
const matched = new Int32Array(LONGEST_SIDE);

/** Fills `matched`, and returns a mask of the columns that have a match. */
function findMatches({ planes, columns }: Board): number {
  let touched = 0;
  let leftLow = ALL_EMPTY;
  let leftMiddle = ALL_EMPTY;
  let leftHigh = ALL_EMPTY;
  let leftPairs = 0;
  for (let column = 0; column < columns; column++) {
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

    matched[column] = runsUp | (runsUp << 1) | (runsUp << 2) | runsLeft;
    if (runsUp !== 0) touched |= 1 << column;
    if (runsLeft !== 0) {
      matched[column - 1] = (matched[column - 1] ?? 0) | runsLeft;
      matched[column - 2] = (matched[column - 2] ?? 0) | runsLeft;
      touched |= 0b111 << (column - 2);
    }
    leftLow = low;
    leftMiddle = middle;
    leftHigh = high;
    leftPairs = pairsLeft;
  }
  return touched;
}

/** Keeps the bits of `below`, drops those above by a row, and so leaves a set bit on top. */
function closeUp(plane: number, below: number): number {
  return (plane & below) | ((plane >> 1) & ~below);
}

/** Takes out a column's matched tiles from the top down, with a new tile for each, and counts them. */
function clearColumn({ planes, dealer, rows, faces }: Board, column: number, lockChance: number): number {
  const offset = offsetOf(column);
  const top = rows - 1;
  let low = planes[offset + LOW] ?? 0;
  let middle = planes[offset + MIDDLE] ?? 0;
  let high = planes[offset + HIGH] ?? 0;
  let locked = planes[offset + LOCKED] ?? 0;
  let count = 0;
  for (let rest = matched[column] ?? 0; rest !== 0; count++) {
    const below = ~(-1 << highestBit(rest));
    rest &= below;
    // The gap on top has every bit set, so the new tile is written by flipping those that it lacks.
    const lacks = ~deal(dealer, column, faces, lockChance);
    low = closeUp(low, below) ^ (((lacks >> LOW) & 1) << top);
    middle = closeUp(middle, below) ^ (((lacks >> MIDDLE) & 1) << top);
    high = closeUp(high, below) ^ (((lacks >> HIGH) & 1) << top);
    locked = closeUp(locked, below) ^ (((lacks >> LOCKED) & 1) << top);
  }
  planes[offset + LOW] = low;
  planes[offset + MIDDLE] = middle;
  planes[offset + HIGH] = high;
  planes[offset + LOCKED] = locked;
  return count;
}

/** Clears wave after wave until no match is left, and returns the points. */
export function cascade(board: Board): number {
  const lockChance = lockPercent(levelAfter(board.mode, board.cleared));
  let points = 0;
  for (let wave = 1; ; wave++) {
    let tiles = 0;
    for (let touched = findMatches(board); touched !== 0; touched &= touched - 1) {
      tiles += clearColumn(board, lowestBit(touched), lockChance);
    }
    if (tiles === 0) return points;
    board.cleared += tiles;
    points += wavePoints(tiles, wave);
  }
}
