// Whether a stage's goals can be hit at all, by any tiles and with the mirrors either way.

import { neighbourOf, type Size } from '../grid.ts';
import { SHORTEST_MATCH } from '../matches.ts';
import { STANDARD } from '../modes.ts';
import { SHORTEST_VOLLEY } from './flights.ts';
import { CRATE, FLOOR, holdsTile, isMirror, isShield, type Lamp, type Piece, SHIELDS } from './stage.ts';
import { bend } from './trace.ts';

const FACES = [...Array(STANDARD.faces).keys()];

/** A tile in a cell, flying one way. */
const stepOf = (cell: number, face: number): number => cell * STANDARD.faces + face;

/** The longest line of cells through `cell` that can all hold tiles. */
function roomAt(size: Size, pieces: readonly Piece[], cell: number): number {
  const [up = 0, right = 0, down = 0, left = 0] = FACES.map((face) => {
    let room = 0;
    let next = neighbourOf(size, cell, face);
    for (; next !== undefined && holdsTile(pieces[next]); next = neighbourOf(size, next, face)) room++;
    return room;
  });
  return holdsTile(pieces[cell]) ? 1 + Math.max(up + down, left + right) : 0;
}

/** Every step that a tile from a run of at least `run` can take. At a mirror, these are the ways that it can leave. */
function possibleSteps(size: Size, pieces: readonly Piece[], run: number): Set<number> {
  const starts = [...pieces.keys()].filter((cell) => roomAt(size, pieces, cell) >= run);
  const steps = new Set(starts.flatMap((cell) => FACES.map((face) => stepOf(cell, face))));
  // A set's loop also visits what is added during it.
  for (const step of steps) {
    const cell = Math.floor(step / STANDARD.faces);
    const face = step % STANDARD.faces;
    const next = neighbourOf(size, cell, face);
    if (next === undefined || isShield(pieces[cell])) continue;
    const onward = isMirror(pieces[next]) ? [bend('/', face), bend('\\', face)] : [face];
    for (const way of onward) steps.add(stepOf(next, way));
  }
  return steps;
}

/** The cell of a crate or a shield that nothing can break, or else a lamp that nothing can reach. */
export function findUnreachable(
  size: Size,
  pieces: readonly Piece[],
  lamps: readonly Lamp[],
): { cell?: number; lamp?: Lamp } {
  const high = possibleSteps(size, pieces, SHORTEST_MATCH);
  const low = possibleSteps(size, pieces, SHORTEST_VOLLEY);
  const canBreak = (piece: Piece, cell: number): boolean =>
    piece === CRATE
      ? FACES.some((face) => low.has(stepOf(cell, face)))
      : isShield(piece) && high.has(stepOf(cell, SHIELDS.indexOf(piece)));
  // What breaks makes room for more runs, and opens more lanes.
  if (pieces.some(canBreak)) {
    const opened = pieces.map((piece, cell) => (canBreak(piece, cell) ? FLOOR : piece));
    return findUnreachable(size, opened, lamps);
  }
  const unbroken = pieces.findIndex((piece) => piece === CRATE || isShield(piece));
  if (unbroken >= 0) return { cell: unbroken };
  return { lamp: lamps.find(({ cell, face }) => !high.has(stepOf(cell, face))) };
}
