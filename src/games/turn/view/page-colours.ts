import type { FaceColours, Palette } from './palette.ts';
import { FACE_SHAPES } from './shapes.ts';

/** The `--turn-tile-*` properties, in the order that `recolour` takes their shades. */
export const TILE_COLOURS = [...FACE_SHAPES.map(({ name }) => name), 'mark'];

/** Puts a page's colours into a theme's palette. */
export function recolour(base: Palette, shades: (Omit<FaceColours, 'edge'> | undefined)[]): Palette {
  const faces = base.faces.map((face, index) => {
    const chosen = shades[index];
    // On a light well, a tile's edge is its darker shade.
    return chosen ? { ...chosen, edge: face.edge === face.fill ? chosen.fill : chosen.side } : face;
  });
  return { ...base, faces, mark: shades.at(-1)?.fill ?? base.mark };
}
