// A stage's labels for screen readers.
import { columnName, columnOf, formatCell, rowOf, type Size } from '../../rules/grid.ts';
import {
  CRATE,
  HOLE,
  isShield,
  type Lamp,
  type Piece,
  SHIELDS,
  type Stage,
} from '../../rules/journey/stage.ts';
import type { Say } from '../english.ts';
import { FACE_SHAPES, forFace } from '../shapes.ts';

const LAMP_PLACES = ['lampAbove', 'lampRight', 'lampBelow', 'lampLeft'] as const;

export function describeLamp(say: Say, size: Size, { cell, face }: Pick<Lamp, 'cell' | 'face'>): string {
  return say(forFace(LAMP_PLACES, face), {
    column: columnName(columnOf(size, cell)),
    row: rowOf(size, cell) + 1,
  });
}

/** Takes a piece that holds no tile. */
export function describePiece(say: Say, piece: Piece): string {
  if (piece === HOLE) return say('hole');
  if (piece === CRATE) return say('crate');
  if (isShield(piece)) return say('shield', { face: say(forFace(FACE_SHAPES, SHIELDS.indexOf(piece)).name) });
  return say(piece === '/' ? 'mirrorRising' : 'mirrorFalling');
}

/** Where each goal that is left is, and what it needs. */
export function describeGoals(say: Say, size: Size, { lamps, pieces }: Stage): string {
  const unlit = lamps
    .filter(({ left }) => left > 0)
    .map((lamp) => say('lampNeeds', { lamp: describeLamp(say, size, lamp), count: lamp.left }));
  const unbroken = pieces.flatMap((piece, cell) =>
    piece === CRATE || isShield(piece) ? `${formatCell(size, cell)}, ${describePiece(say, piece)}` : [],
  );
  const goals = [...unlit, ...unbroken];
  return goals.length > 0 ? say('goals', { goals: goals.join('; ') }) : '';
}
