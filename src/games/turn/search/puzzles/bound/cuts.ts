// What a move of the easier game can do to one column.
import { STANDARD } from '../../../rules/modes.ts';
import { faceOf, isLocked, type Tile } from '../../../rules/tile.ts';
import type { Stack } from '../column-stacks.ts';

export const FACES = STANDARD.faces;
export const RUN = 3;

/** Turns the tiles from `bottom` up to but not including `top` to one face, and clears or locks them. */
export interface Cut {
  readonly turns: number;
  readonly face: number;
  readonly bottom: number;
  readonly top: number;
  readonly clears: boolean;
  /** The stack that it leaves, once that has been asked for. */
  after: Stack | undefined;
}

export function turnsTo(face: number, tile: Tile): number {
  if (isLocked(tile)) return faceOf(tile) === face ? 0 : Infinity;
  return (face - tile + FACES) % FACES;
}

export function runs(tiles: readonly Tile[], face: number): Cut[] {
  const cuts: Cut[] = [];
  for (let bottom = 0; bottom < tiles.length; bottom++) {
    let turns = 0;
    for (let top = bottom + 1; top <= tiles.length; top++) {
      turns += turnsTo(face, tiles[top - 1] ?? 0);
      if (turns === Infinity) break;
      if (top - bottom >= RUN) cuts.push({ turns, face, bottom, top, clears: true, after: undefined });
    }
  }
  return cuts;
}

export function joinings(tiles: readonly Tile[], height: number, face: number): Cut[] {
  const turns = turnsTo(face, tiles[height] ?? 0);
  if (turns === Infinity) return [];
  const crossing = runs(tiles, face).filter(({ bottom, top }) => bottom <= height && height < top);
  // A run of just three that a lower row crosses as well must stay whole until that row has its turn.
  const waiting = crossing
    .filter(({ bottom, top }) => top - bottom === RUN && bottom < height)
    .map((cut) => ({ ...cut, clears: false }));
  return [
    { turns, face, bottom: height, top: height + 1, clears: true, after: undefined },
    ...crossing,
    ...waiting,
  ];
}
