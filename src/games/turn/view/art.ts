import { AtlasBuilder, type Drawing } from '../../../render/atlas.ts';
import type { Sprite } from '../../../render/quads.ts';
import type { Glyph } from './glyphs.ts';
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

export interface Art {
  atlas: HTMLCanvasElement;
  faces: FaceArt[];
  glyphs?: Map<string, Glyph>;
}

const SMALL_TILE = 0.46;
const BADGE = 0.56;
const SPARK = 0.2;

/** Rasterises all that a board shows, for cells of `cell` device pixels. */
export function drawArt(
  cell: number,
  faceCount: number,
  palette: Palette,
  addGlyphs?: (builder: AtlasBuilder) => Art['glyphs'],
): Art {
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
  const glyphs = addGlyphs?.(builder);
  return { atlas: builder.rasterise(), faces, glyphs };
}
