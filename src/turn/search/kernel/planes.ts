// The tiles as bit planes. A column is four masks, one for each bit of a `Tile`, and bit 0 of a mask is the
// bottom row. Everything above and beside the board reads as `EMPTY`, whose bits are all set, so a search can
// look past an edge without testing for it, and a signed shift drops a column and leaves a gap on top.
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import type { Tile } from '../../rules/tile.ts';

export type Planes = Int32Array;

/** Where each plane lies from a column's offset: the face's three bits, then the lock. */
export const LOW = 0;
export const MIDDLE = 1;
export const HIGH = 2;
export const LOCKED = 3;

/** The step from one column's offset to the next. */
export const STRIDE = 4;

/** A swapped tile can match three columns from where it began. */
const MARGIN = 3;

export const ALL_EMPTY = -1;

export function createPlanes(): Planes {
  return new Int32Array((LONGEST_SIDE + 2 * MARGIN) * STRIDE).fill(ALL_EMPTY);
}

export function offsetOf(column: number): number {
  // The mask changes no column, but shows the compiler that sums with the offset cannot overflow.
  return ((column & 31) + MARGIN) * STRIDE;
}

/** `height` counts from 0 at the bottom row. */
export function readTile(planes: Planes, column: number, height: number): Tile {
  const offset = offsetOf(column);
  let tile = 0;
  for (let plane = LOW; plane <= LOCKED; plane++) {
    tile |= (((planes[offset + plane] ?? 0) >> height) & 1) << plane;
  }
  return tile;
}

export function writeTile(planes: Planes, column: number, height: number, tile: Tile): void {
  const offset = offsetOf(column);
  for (let plane = LOW; plane <= LOCKED; plane++) {
    const others = (planes[offset + plane] ?? 0) & ~(1 << height);
    planes[offset + plane] = others | (((tile >> plane) & 1) << height);
  }
}

/** The column's unlocked tiles. */
export function freeMask(planes: Planes, column: number): number {
  return ~(planes[offsetOf(column) + LOCKED] ?? 0);
}

/** The column's tiles, locked or not. No face has both of its upper bits set, but a gap has. */
export function filledMask(planes: Planes, column: number): number {
  const offset = offsetOf(column);
  return ~((planes[offset + MIDDLE] ?? 0) & (planes[offset + HIGH] ?? 0));
}

/** Counts the set bits of a column's mask, adding them up in twos, fours, eights and sixteens. */
export function countBits(mask: number): number {
  const twos = mask - ((mask >> 1) & 0x5555);
  const fours = (twos & 0x3333) + ((twos >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowestBit(mask: number): number {
  return highestBit(mask & -mask);
}
