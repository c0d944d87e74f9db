// Which turns match. A turned tile matches when a neighbour shares its new face, and either makes a pair with the
// tile beyond it or faces another such neighbour.
import { shiftAcrossWords } from './bits.ts';
import { type Board, topsOf } from './board.ts';
import { ALL_EMPTY, HIGH, LOCKED, LOW, MIDDLE, offsetOf, type Planes, STRIDE, WORD } from './planes.ts';

const ALL = -1;

/** Writes a mask for each word: its free tiles that would match if turned. */
export function findMatchingTurns(board: Board, masks: Int32Array): void {
  const { planes, words, lane, bottoms, faces } = board;
  const tops = topsOf(board);
  const back = WORD - lane;
  // A face that has all the bits of `faces` has reached it. These let the other bits pass that test.
  const anyLow = faces & 0b001 ? 0 : ALL;
  const anyMiddle = faces & 0b010 ? 0 : ALL;
  const anyHigh = faces & 0b100 ? 0 : ALL;
  let previousLow = ALL_EMPTY;
  let previousMiddle = ALL_EMPTY;
  let previousHigh = ALL_EMPTY;
  let previousPairs = 0;

  for (let word = 0; word < words; word++) {
    const offset = offsetOf(word);
    const low = planes[offset + LOW] ?? 0;
    const middle = planes[offset + MIDDLE] ?? 0;
    const high = planes[offset + HIGH] ?? 0;

    // Adds one to every face at once, and wraps the last face round to 0.
    const sumLow = ~low;
    const sumMiddle = middle ^ low;
    const sumHigh = high ^ (middle & low);
    const wraps = (sumLow | anyLow) & (sumMiddle | anyMiddle) & (sumHigh | anyHigh);
    const newLow = sumLow & ~wraps;
    const newMiddle = sumMiddle & ~wraps;
    const newHigh = sumHigh & ~wraps;

    const pairsUp = ~(tops | (low ^ (low >> 1)) | (middle ^ (middle >> 1)) | (high ^ (high >> 1)));
    const above = ~(tops | (newLow ^ (low >> 1)) | (newMiddle ^ (middle >> 1)) | (newHigh ^ (high >> 1)));
    const below = ~(bottoms | (newLow ^ (low << 1)) | (newMiddle ^ (middle << 1)) | (newHigh ^ (high << 1)));
    const upright = (above & ((pairsUp >> 1) | below)) | (below & (pairsUp << 2));

    const leftLow = shiftAcrossWords(previousLow, low, back);
    const leftMiddle = shiftAcrossWords(previousMiddle, middle, back);
    const leftHigh = shiftAcrossWords(previousHigh, high, back);
    const left = ~((newLow ^ leftLow) | (newMiddle ^ leftMiddle) | (newHigh ^ leftHigh));
    const pairsLeft = ~((low ^ leftLow) | (middle ^ leftMiddle) | (high ^ leftHigh));
    const pairsBeyondLeft = shiftAcrossWords(previousPairs, pairsLeft, back);

    const nextLow = planes[offset + STRIDE + LOW] ?? 0;
    const nextMiddle = planes[offset + STRIDE + MIDDLE] ?? 0;
    const nextHigh = planes[offset + STRIDE + HIGH] ?? 0;
    const rightLow = shiftAcrossWords(low, nextLow, lane);
    const rightMiddle = shiftAcrossWords(middle, nextMiddle, lane);
    const rightHigh = shiftAcrossWords(high, nextHigh, lane);
    const right = ~((newLow ^ rightLow) | (newMiddle ^ rightMiddle) | (newHigh ^ rightHigh));
    const farRight = ~(
      (newLow ^ shiftAcrossWords(rightLow, nextLow >> lane, lane)) |
      (newMiddle ^ shiftAcrossWords(rightMiddle, nextMiddle >> lane, lane)) |
      (newHigh ^ shiftAcrossWords(rightHigh, nextHigh >> lane, lane))
    );
    const across = (left & (pairsBeyondLeft | right)) | (right & farRight);

    masks[word] = (across | upright) & ~(planes[offset + LOCKED] ?? 0);
    previousLow = low;
    previousMiddle = middle;
    previousHigh = high;
    previousPairs = pairsLeft;
  }
}

// Which swaps match. A tile that steps into a cell matches when the two tiles ahead of it share its face, or two in
// line across its way do.

/** The word of a plane that begins `distance` places on from the one at `index`. */
function wordFrom(planes: Planes, index: number, distance: number): number {
  const first = index + (distance >> 5) * STRIDE;
  const bits = distance & (WORD - 1);
  return bits === 0
    ? (planes[first] ?? 0)
    : shiftAcrossWords(planes[first] ?? 0, planes[first + STRIDE] ?? 0, bits);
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
    const across = matchesAfterStep(board, word, 1, 0) | shiftAcrossWords(leftward, nextLeftward, lane);
    masks[2 * word] = upright & ~(locked | (locked >> 1) | topsOf(board));
    masks[2 * word + 1] = across & ~(locked | wordFrom(planes, locks, lane));
    nextLeftward = leftward;
  }
}
