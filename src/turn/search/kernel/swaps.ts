// Which swaps match, for a whole column at a time. A tile that steps into a cell matches when the two tiles ahead of
// it share its face, or two in line across its way do.
import type { Board } from './board.ts';
import { freeMask, HIGH, LOW, MIDDLE, offsetOf, type Planes, STRIDE } from './planes.ts';

/** The rows in which the column at `offset` has the given faces. */
function sameAs(planes: Planes, offset: number, low: number, middle: number, high: number): number {
  return ~(
    ((planes[offset + LOW] ?? 0) ^ low) |
    ((planes[offset + MIDDLE] ?? 0) ^ middle) |
    ((planes[offset + HIGH] ?? 0) ^ high)
  );
}

/** The column's tiles that have the same face as the tile `right` columns along and `up` rows higher. */
function alike(planes: Planes, column: number, right: number, up: number): number {
  const offset = offsetOf(column);
  const other = offset + right * STRIDE;
  const lower = up < 0 ? other : offset;
  const upper = up < 0 ? offset : other;
  const rise = Math.abs(up);
  const low = (planes[upper + LOW] ?? 0) >> rise;
  const middle = (planes[upper + MIDDLE] ?? 0) >> rise;
  const high = (planes[upper + HIGH] ?? 0) >> rise;
  return sameAs(planes, lower, low, middle, high) << Math.max(0, -up);
}

/** The column's tiles that would match after one step, given as columns to the right and rows up. */
function matchesAfterStep(planes: Planes, column: number, right: number, up: number): number {
  const ahead = alike(planes, column, 2 * right, 2 * up);
  const onward = ahead & alike(planes, column, 3 * right, 3 * up);
  // Exchanging a step's two parts gives the direction across it.
  const oneSide = alike(planes, column, right + up, up + right);
  const otherSide = alike(planes, column, right - up, up - right);
  const oneSideFar = alike(planes, column, right + 2 * up, up + 2 * right);
  const otherSideFar = alike(planes, column, right - 2 * up, up - 2 * right);
  return onward | (oneSide & (oneSideFar | otherSide)) | (otherSide & otherSideFar);
}

/** The column's tiles whose swap with the tile above would match. */
function matchingSwapsUp(planes: Planes, column: number): number {
  const free = freeMask(planes, column);
  const matches = matchesAfterStep(planes, column, 0, 1) | (matchesAfterStep(planes, column, 0, -1) >> 1);
  return matches & free & (free >> 1);
}

/** The column's tiles whose swap with the tile to the right would match. */
function matchingSwapsRight(planes: Planes, column: number): number {
  const free = freeMask(planes, column) & freeMask(planes, column + 1);
  return (
    free && free & (matchesAfterStep(planes, column, 1, 0) | matchesAfterStep(planes, column + 1, -1, 0))
  );
}

/** Writes two masks for each column: its matching swaps upwards, then those to the right. */
export function findMatchingSwaps({ planes, columns }: Board, masks: Int32Array): void {
  for (let column = 0; column < columns; column++) {
    masks[2 * column] = matchingSwapsUp(planes, column);
    masks[2 * column + 1] = matchingSwapsRight(planes, column);
  }
}
