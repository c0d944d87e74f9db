/** A face (its place in the turning order), plus `LOCK` when locked. */
export type Tile = number;

export const FACE_LETTERS = 'urdlxy';
/** The faces that point. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const LOCK = 8;

/** A puzzle's gap, or a stage's cell without a tile. It counts as locked, so that no move can name it, and it never matches. */
export const EMPTY: Tile = 7 | LOCK;
export const EMPTY_LETTER = '.';

export function faceOf(tile: Tile): number {
  return tile & ~LOCK;
}

export function isLocked(tile: Tile): boolean {
  return (tile & LOCK) !== 0;
}

export function locked(tile: Tile): Tile {
  return tile | LOCK;
}

export function turned(tile: Tile, faces: number): Tile {
  return (faceOf(tile) + 1) % faces;
}

export function turnedBack(tile: Tile, faces: number): Tile {
  return (faceOf(tile) + faces - 1) % faces;
}

export function formatTile(tile: Tile): string {
  if (tile === EMPTY) return EMPTY_LETTER;
  const letter = FACE_LETTERS.charAt(faceOf(tile));
  return isLocked(tile) ? letter.toUpperCase() : letter;
}

/** Takes a letter that is known to be a face's, or a gap's. */
export function parseTile(letter: string): Tile {
  if (letter === EMPTY_LETTER) return EMPTY;
  const lower = letter.toLowerCase();
  const face = FACE_LETTERS.indexOf(lower);
  return letter === lower ? face : locked(face);
}
