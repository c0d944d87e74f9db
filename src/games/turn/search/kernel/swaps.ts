// Which swaps match. A tile that steps into a cell matches when the two tiles ahead of it share its face, or two in
// line across its way do.
import { straddle } from './bits.ts';
import { type Board, topsOf } from './board.ts';
import { HIGH, LOCKED, LOW, offsetOf, type Planes, STRIDE, WORD } from './planes.ts';

/** The word of a plane that begins `distance` places on from the one at `index`. */
function wordFrom(planes: Planes, index: number, distance: number): number {
  const first = index + (distance >> 5) * STRIDE;
  const bits = distance & (WORD - 1);
  return bits === 0 ? (planes[first] ?? 0) : straddle(planes[first] ?? 0, planes[first + STRIDE] ?? 0, bits);
}

/** The word's tiles that have the same face as the tile `right` columns along and `up` rows higher. */
function alike({ planes, lane, bottoms }: Board, word: number, right: number, up: number): number {
  const offset = offsetOf(word);
  const distance = right * lane + up;
  // In these rows, that tile would be in another lane.
  const edge = Math.imul(bottoms, (1 << Math.abs(up)) - 1);
  let unlike = up > 0 ? edge << (lane - up) : edge;
  for (let index = offset + LOW; index <= offset + HIGH; index++) {
    unlike |= (planes[index] ?? 0) ^ wordFrom(planes, index, distance);
  }
  return ~unlike;
}

/** The word's tiles that would match after one step, given as columns to the right and rows up. */
function matchesAfterStep(board: Board, word: number, right: number, up: number): number {
  const onward = alike(board, word, 2 * right, 2 * up) & alike(board, word, 3 * right, 3 * up);
  // Exchanging a step's two parts gives the direction across it.
  const oneSide = alike(board, word, right + up, up + right);
  const otherSide = alike(board, word, right - up, up - right);
  const oneSideFar = alike(board, word, right + 2 * up, up + 2 * right);
  const otherSideFar = alike(board, word, right - 2 * up, up - 2 * right);
  return onward | (oneSide & (oneSideFar | otherSide)) | (otherSide & otherSideFar);
}

/** Writes two masks for each word: its tiles whose swap with the one above would match, then with the one to the right. */
export function findMatchingSwaps(board: Board, masks: Int32Array): void {
  const { planes, words, lane } = board;
  let nextLeftward = 0;
  for (let word = words - 1; word >= 0; word--) {
    const locks = offsetOf(word) + LOCKED;
    const locked = planes[locks] ?? 0;
    const upright = matchesAfterStep(board, word, 0, 1) | (matchesAfterStep(board, word, 0, -1) >> 1);
    const leftward = matchesAfterStep(board, word, -1, 0);
    const across = matchesAfterStep(board, word, 1, 0) | straddle(leftward, nextLeftward, lane);
    masks[2 * word] = upright & ~(locked | (locked >> 1) | topsOf(board));
    masks[2 * word + 1] = across & ~(locked | wordFrom(planes, locks, lane));
    nextLeftward = leftward;
  }
}
