import { type AtlasBuilder, context2d } from '../../../render/atlas.ts';
import type { Sprite } from '../../../render/quads.ts';
import type { Palette } from './palette.ts';

/** Outlines are sprites of their own, so that one never covers the digit beside it. */
export interface Glyph {
  advance: number;
  outline: Sprite;
  plain: Sprite;
  accented: Sprite;
}

const GLYPHS = '0123456789+×';
/** The text's size: a share of the cell, held between two sizes in CSS pixels. */
const FONT_SHARE = 0.6;
const SMALLEST_FONT = 20;
const LARGEST_FONT = 56;

/** Adds the signs that points are written with, for cells of `cell` device pixels. */
export function addGlyphs(
  builder: AtlasBuilder,
  cell: number,
  ratio: number,
  palette: Palette,
): Map<string, Glyph> {
  const fontSize = Math.min(
    Math.max(cell * FONT_SHARE, SMALLEST_FONT * ratio),
    LARGEST_FONT * ratio,
    1.5 * cell,
  );
  const font = `800 ${fontSize}px system-ui, sans-serif`;
  const ruler = context2d(document.createElement('canvas'));
  ruler.font = font;

  function addGlyph(character: string): Glyph {
    const advance = ruler.measureText(character).width;
    const add = (colour: string, outlined: boolean): Sprite =>
      builder.add(Math.ceil(advance + fontSize * 0.4), Math.ceil(fontSize * 1.3), (context) => {
        Object.assign(context, { font, textAlign: 'center', fillStyle: colour, strokeStyle: colour });
        Object.assign(context, { lineJoin: 'round', lineWidth: fontSize * 0.26 });
        context[outlined ? 'strokeText' : 'fillText'](character, 0, fontSize * 0.36);
      });
    return {
      advance,
      outline: add(palette.textOutline, true),
      plain: add(palette.text, false),
      accented: add(palette.multiplier, false),
    };
  }
  return new Map([...GLYPHS].map((character) => [character, addGlyph(character)]));
}
