// The way that a tile flies. The page needs this file to mark the lanes, and only the workers need `flights.ts`.
import { neighbourOf, type Size } from '../grid.ts';
import { isShield, type Piece } from './stage.ts';

export interface Trace {
  /** The cell that it starts from, and each cell that it then enters. */
  path: number[];
  /** The way that it is flying at the end. */
  face: number;
  end: 'rim' | 'shield' | 'loop';
}

/** The way that a tile flies on from a piece. Faces are up, right, down and left. */
export function bend(piece: Piece | undefined, face: number): number {
  if (piece === '/') return face ^ 1;
  return piece === '\\' ? 3 - face : face;
}

/** The way that a tile leaves each cell of a path, if it reaches the first one flying `face`. */
export function facesAlong(pieces: readonly Piece[], path: readonly number[], firstFace: number): number[] {
  let face = firstFace;
  return path.map((cell) => {
    face = bend(pieces[cell], face);
    return face;
  });
}

/**
 * Mirrors never join two paths into one, so a flight that does not leave the board must come back to its start, flying
 * the same way. It ends there.
 */
export function traceFlight(size: Size, pieces: readonly Piece[], from: number, firstFace: number): Trace {
  const path: number[] = [];
  let face = firstFace;
  for (let cell: number | undefined = from; cell !== undefined; cell = neighbourOf(size, cell, face)) {
    path.push(cell);
    if (isShield(pieces[cell])) return { path, face, end: 'shield' };
    if (path.length > 1 && cell === from && face === firstFace) return { path, face, end: 'loop' };
    face = bend(pieces[cell], face);
  }
  return { path, face, end: 'rim' };
}
