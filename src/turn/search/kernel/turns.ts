// Which turns match, for a whole column at a time. A turned tile matches when a neighbour shares its new face, and
// either makes a pair with the tile beyond it or faces another such neighbour.
import type { Board } from './board.ts';
import { ALL_EMPTY, HIGH, LOCKED, LOW, MIDDLE, offsetOf, STRIDE } from './planes.ts';

const ALL = -1;

/** Writes a mask for each column: its free tiles that would match if turned. */
export function findMatchingTurns({ planes, columns, faces }: Board, masks: Int32Array): void {
  // A face that has all the bits of `faces` has reached it. These let the other bits pass that test.
  const anyLow = faces & 0b001 ? 0 : ALL;
  const anyMiddle = faces & 0b010 ? 0 : ALL;
  const anyHigh = faces & 0b100 ? 0 : ALL;

  // Three columns slide along in variables, because reading the planes costs more than all the logic.
  let leftLow = ALL_EMPTY;
  let leftMiddle = ALL_EMPTY;
  let leftHigh = ALL_EMPTY;
  let low = planes[offsetOf(0) + LOW] ?? 0;
  let middle = planes[offsetOf(0) + MIDDLE] ?? 0;
  let high = planes[offsetOf(0) + HIGH] ?? 0;
  let rightLow = planes[offsetOf(1) + LOW] ?? 0;
  let rightMiddle = planes[offsetOf(1) + MIDDLE] ?? 0;
  let rightHigh = planes[offsetOf(1) + HIGH] ?? 0;
  let pairsBeyondLeft = 0;
  let pairsLeft = 0;
  let pairsRight = ~((low ^ rightLow) | (middle ^ rightMiddle) | (high ^ rightHigh));

  for (let column = 0; column < columns; column++) {
    const offset = offsetOf(column);
    const farLow = planes[offset + 2 * STRIDE + LOW] ?? 0;
    const farMiddle = planes[offset + 2 * STRIDE + MIDDLE] ?? 0;
    const farHigh = planes[offset + 2 * STRIDE + HIGH] ?? 0;

    // Adds one to every face at once, and wraps the last face round to 0.
    const sumLow = ~low;
    const sumMiddle = middle ^ low;
    const sumHigh = high ^ (middle & low);
    const wraps = (sumLow | anyLow) & (sumMiddle | anyMiddle) & (sumHigh | anyHigh);
    const newLow = sumLow & ~wraps;
    const newMiddle = sumMiddle & ~wraps;
    const newHigh = sumHigh & ~wraps;

    const pairsBeyondRight = ~((rightLow ^ farLow) | (rightMiddle ^ farMiddle) | (rightHigh ^ farHigh));
    const left = ~((newLow ^ leftLow) | (newMiddle ^ leftMiddle) | (newHigh ^ leftHigh));
    const right = ~((newLow ^ rightLow) | (newMiddle ^ rightMiddle) | (newHigh ^ rightHigh));
    const across = (left & (pairsBeyondLeft | right)) | (right & pairsBeyondRight);

    const pairsUp = ~((low ^ (low >> 1)) | (middle ^ (middle >> 1)) | (high ^ (high >> 1)));
    const above = ~((newLow ^ (low >> 1)) | (newMiddle ^ (middle >> 1)) | (newHigh ^ (high >> 1)));
    const below = ~(((newLow >> 1) ^ low) | ((newMiddle >> 1) ^ middle) | ((newHigh >> 1) ^ high)) << 1;
    const upright = (above & ((pairsUp >> 1) | below)) | (below & (pairsUp << 2));

    masks[column] = (across | upright) & ~(planes[offset + LOCKED] ?? 0);

    leftLow = low;
    leftMiddle = middle;
    leftHigh = high;
    low = rightLow;
    middle = rightMiddle;
    high = rightHigh;
    rightLow = farLow;
    rightMiddle = farMiddle;
    rightHigh = farHigh;
    pairsBeyondLeft = pairsLeft;
    pairsLeft = pairsRight;
    pairsRight = pairsBeyondRight;
  }
}
