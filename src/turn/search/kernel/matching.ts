// Which moves match, for a whole column at a time. A tile matches when the two tiles on one side of it share its
// face, or the nearest on two opposite sides do.
import { freeMask, HIGH, LOW, MIDDLE, offsetOf, type Planes, STRIDE } from './planes.ts';

/** The rows in which the column at `offset` has the given faces. */
function sameAs(planes: Planes, offset: number, low: number, middle: number, high: number): number {
  return ~(
    ((planes[offset + LOW] ?? 0) ^ low) |
    ((planes[offset + MIDDLE] ?? 0) ^ middle) |
    ((planes[offset + HIGH] ?? 0) ^ high)
  );
}

/** The column's free tiles that would match if turned. */
export function matchingTurns(planes: Planes, column: number, faces: number): number {
  const offset = offsetOf(column);
  const low = planes[offset + LOW] ?? 0;
  const middle = planes[offset + MIDDLE] ?? 0;
  const high = planes[offset + HIGH] ?? 0;

  // Add one to every face at once. A sum that has all the bits of `faces` has reached it, and wraps to 0.
  let nextLow = ~low;
  let nextMiddle = middle ^ low;
  let nextHigh = high ^ (middle & low);
  const wraps = (faces & 1 ? nextLow : -1) & (faces & 2 ? nextMiddle : -1) & (faces & 4 ? nextHigh : -1);
  nextLow &= ~wraps;
  nextMiddle &= ~wraps;
  nextHigh &= ~wraps;

  const left = sameAs(planes, offset - STRIDE, nextLow, nextMiddle, nextHigh);
  const farLeft = sameAs(planes, offset - 2 * STRIDE, nextLow, nextMiddle, nextHigh);
  const right = sameAs(planes, offset + STRIDE, nextLow, nextMiddle, nextHigh);
  const farRight = sameAs(planes, offset + 2 * STRIDE, nextLow, nextMiddle, nextHigh);
  const across = (left & (farLeft | right)) | (right & farRight);

  const pairs = ~((low ^ (low >> 1)) | (middle ^ (middle >> 1)) | (high ^ (high >> 1)));
  const above = ~((nextLow ^ (low >> 1)) | (nextMiddle ^ (middle >> 1)) | (nextHigh ^ (high >> 1)));
  const below = ~(((nextLow >> 1) ^ low) | ((nextMiddle >> 1) ^ middle) | ((nextHigh >> 1) ^ high)) << 1;
  const upright = (above & ((pairs >> 1) | below)) | (below & (pairs << 2));

  return (across | upright) & freeMask(planes, column);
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
export function matchingSwapsUp(planes: Planes, column: number): number {
  const free = freeMask(planes, column);
  const matches = matchesAfterStep(planes, column, 0, 1) | (matchesAfterStep(planes, column, 0, -1) >> 1);
  return matches & free & (free >> 1);
}

/** The column's tiles whose swap with the tile to the right would match. */
export function matchingSwapsRight(planes: Planes, column: number): number {
  const free = freeMask(planes, column) & freeMask(planes, column + 1);
  return (
    free && free & (matchesAfterStep(planes, column, 1, 0) | matchesAfterStep(planes, column + 1, -1, 0))
  );
}
