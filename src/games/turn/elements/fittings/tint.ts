import type { Shades } from '../../../../ui/tile-colours.ts';
import type { Palette } from '../../view/palette.ts';
import { FACE_SHAPES } from '../../view/shapes.ts';

/** The `--turn-tile-*` properties, in the order that `tint` takes their shades. */
export const TILE_COLOURS = [...FACE_SHAPES.map(({ name }) => name), 'mark'];

export function tint(base: Palette, shades: (Shades | undefined)[]): Palette {
  const faces = base.faces.map((face, index) => {
    const chosen = shades[index];
    // On a light well, a tile's edge is its darker shade.
    return chosen ? { ...chosen, edge: face.edge === face.fill ? chosen.fill : chosen.side } : face;
  });
  return { ...base, faces, mark: shades.at(-1)?.fill ?? base.mark };
}
