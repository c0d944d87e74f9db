import { AtlasBuilder, context2d, type Drawing } from '../../render/atlas.ts';
import type { Sprite } from '../../render/quads.ts';
import type { Palette } from './palette.ts';
import { FACE_SHAPES, forFace } from './shapes.ts';
import { disc, freeTile, lockedTile, silhouette } from './tile-art.ts';

export interface FaceArt {
  free: Sprite;
  side: Sprite;
  locked: Sprite;
  flash: Sprite;
  smallFree: Sprite;
  smallLocked: Sprite;
  badge: Sprite;
  spark: Sprite;
}

/** Outlines are sprites of their own, so that one never covers the digit beside it. */
export interface Glyph {
  advance: number;
  outline: Sprite;
  plain: Sprite;
  accented: Sprite;
}

export interface Art {
  atlas: HTMLCanvasElement;
  faces: FaceArt[];
  glyphs: Map<string, Glyph>;
}

const GLYPHS = '0123456789+×';
const SMALL_TILE = 0.46;
const BADGE = 0.56;
const SPARK = 0.2;

function addGlyphs(builder: AtlasBuilder, fontSize: number, palette: Palette): Map<string, Glyph> {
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

/** Rasterises all that a board shows, for cells of `cell` device pixels. `fontSize` is that of the points. */
export function drawArt(cell: number, fontSize: number, faceCount: number, palette: Palette): Art {
  const builder = new AtlasBuilder(8 * cell + 32);

  /** Adds a drawing made for a 100-unit box. Sizes are odd or even as the cell is, to share its centre. */
  function add(share: number, draw: Drawing): Sprite {
    const size = Math.max(1, cell - 2 * Math.round((cell * (1 - share)) / 2));
    return builder.add(size, size, (context) => {
      context.scale(size / 100, size / 100);
      draw(context);
    });
  }

  const faces = FACE_SHAPES.slice(0, faceCount).map((shape, face): FaceArt => {
    const colours = forFace(palette.faces, face);
    const free = freeTile(shape, colours, palette);
    const locked = lockedTile(shape, colours);
    return {
      free: add(1, free),
      side: add(1, silhouette(shape, colours.side)),
      locked: add(1, locked),
      flash: add(1, silhouette(shape, palette.text)),
      smallFree: add(SMALL_TILE, free),
      smallLocked: add(SMALL_TILE, locked),
      badge: add(BADGE, (context) => {
        disc(palette.badge, colours.edge)(context);
        context.scale(0.62, 0.62);
        free(context);
      }),
      spark: add(SPARK, disc(colours.fill, colours.edge)),
    };
  });
  const glyphs = addGlyphs(builder, fontSize, palette);
  return { atlas: builder.rasterise(), faces, glyphs };
}
