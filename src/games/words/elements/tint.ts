import type { Shades } from '../../../ui/tile-colours.ts';
import type { Palette } from '../view/palette.ts';

/** The `--words-tile-*` properties, in the order that `tint` takes their shades. */
export const TILE_COLOURS = ['face', 'laid', 'last', 'letter'];

export function tint(base: Palette, [plain, laid, last, letter]: (Shades | undefined)[]): Palette {
  const { tiles } = base;
  return {
    ...base,
    tiles: { plain: plain ?? tiles.plain, laid: laid ?? tiles.laid, last: last ?? tiles.last },
    letter: letter?.fill ?? base.letter,
    blank: letter?.fill ?? base.blank,
  };
}
