// The tiles as bit planes: one plane for each bit of a `Tile`. A column is a lane of 8 or 16 bits with its bottom
// row lowest, and a 32-bit word holds four or two lanes, so one operation works on that many columns at once.
// Everything above and beside the board reads as `EMPTY`, whose bits are all set.
import { LONGEST_SIDE, type Size } from '../../rules/grid.ts';
import type { Tile } from '../../rules/tile.ts';

export type Planes = Int32Array;

/** Where each plane lies from a word's offset: the face's three bits, then the lock. */
export const LOW = 0;
export const MIDDLE = 1;
export const HIGH = 2;
export const LOCKED = 3;
export const TILE_PLANES = 4;
/** Four more planes hold each column's new tiles, the first to land lowest. */
export const QUEUE = 4;
/** Set where a queue's tile has not been rolled yet. */
export const UNROLLED = 8;
/** The tiles that the current wave clears. */
export const MATCHED = 9;

/** The step from one word's offset to the next. */
export const STRIDE = 10;

export const WORD = 32;
export const MOST_WORDS = LONGEST_SIDE / 2;
/** A swapped tile can match three columns from where it began. */
const MARGIN = 2;

export const ALL_EMPTY = -1;

export function createPlanes(): Planes {
  return new Int32Array((MOST_WORDS + 2 * MARGIN) * STRIDE).fill(ALL_EMPTY);
}

/** The mask changes no word, but shows the compiler that sums with the offset cannot overflow. */
export const offsetOf = (word: number): number => ((word & 15) + MARGIN) * STRIDE;

/** The bits in a lane. */
export function bitsPerLane({ rows }: Size): number {
  return rows > 8 ? 16 : 8;
}

/** A tile's place counts bits through all the words. `height` counts from 0 at the bottom row. */
export function placeOf(size: Size, column: number, height: number): number {
  return column * bitsPerLane(size) + height;
}

export function placeOfCell(size: Size, cell: number): number {
  return placeOf(size, cell % size.columns, size.rows - 1 - Math.floor(cell / size.columns));
}

export function cellOfPlace(size: Size, place: number): number {
  const lane = bitsPerLane(size);
  return (size.rows - 1 - (place % lane)) * size.columns + Math.floor(place / lane);
}

export function readTile(planes: Planes, place: number): Tile {
  const offset = offsetOf(place >> 5);
  let tile = 0;
  for (let plane = 0; plane < TILE_PLANES; plane++)
    tile |= (((planes[offset + plane] ?? 0) >> place) & 1) << plane;
  return tile;
}

export function writeTile(planes: Planes, place: number, tile: Tile): void {
  const offset = offsetOf(place >> 5);
  for (let plane = 0; plane < TILE_PLANES; plane++) {
    // A shift counts modulo 32, so a place serves as its own bit number.
    planes[offset + plane] =
      ((planes[offset + plane] ?? 0) & ~(1 << place)) | (((tile >> plane) & 1) << place);
  }
}

/** A word's unlocked tiles. */
export function freeMask(planes: Planes, word: number): number {
  return ~(planes[offsetOf(word) + LOCKED] ?? 0);
}

/** A word's tiles, locked or not. No face has both of its upper bits set, but a gap has. */
export function filledMask(planes: Planes, word: number): number {
  const offset = offsetOf(word);
  return ~((planes[offset + MIDDLE] ?? 0) & (planes[offset + HIGH] ?? 0));
}
