// The vector drawings of tiles, and the atlas that they are rasterised into.
import { AtlasBuilder, type Drawing } from '../../../render/atlas.ts';
import type { Quads, Sprite } from '../../../render/quads.ts';
import type { Layout } from './layout.ts';
import type { FaceColours, Palette } from './palette.ts';
import { FACE_SHAPES, type FaceShape, forFace, QUARTER_TURN } from './shapes.ts';
import type { Timeline } from './timeline.ts';

/** How a face looks: free, with its side seen below it, when locked, and as it flashes before it clears. */
export type FaceDrawings = Record<'free' | 'side' | 'locked' | 'flash', Drawing>;

interface FaceArt {
  /** Whether it is a page's own, and so may have any outline. */
  isCustom: boolean;
  free: Sprite;
  side: Sprite;
  locked: Sprite;
  flash: Sprite;
  smallFree: Sprite;
  smallLocked: Sprite;
  badge: Sprite;
  spark: Sprite;
}

/** A character of the floating points. Its outline is a separate sprite, so that it never covers the digit beside it. */
export interface Glyph {
  advance: number;
  outline: Sprite;
  plain: Sprite;
  accented: Sprite;
}

export interface Art {
  atlas: HTMLCanvasElement;
  faces: FaceArt[];
  /** Left out until the board is played, since they are the slowest part to draw. */
  glyphs?: Map<string, Glyph>;
  /** For Journey. A face's `lamps` are listed by the hits that they still need. */
  stage?: { floor: Sprite; faces: { lamps: Sprite[]; glow: Sprite; lane: Sprite; line: Sprite }[] };
  /** For Journey's later worlds. They are downloaded later, and so bring the code that draws them. */
  pieces?: Record<'crate' | 'chip' | 'mirror' | 'gear', Sprite> & {
    shields: Sprite[];
    draw(scene: Scene, timeline: Timeline, time: number, layer: 'under' | 'over'): void;
  };
}

/** What drawing needs, besides a timeline and a time. */
export interface Scene {
  readonly quads: Quads;
  readonly art: Art;
  readonly layout: Layout;
  /** Things then fade in place, and do not move. */
  readonly reducedMotion: boolean;
}

/** Adds a drawing made for a 100-unit box to the atlas, at a share of a cell's size. */
export type AddSprite = (share: number, draw: Drawing) => Sprite;

/** Sizes, as shares of a cell. */
const SMALL_TILE = 0.46;
const BADGE = 0.56;
const SPARK = 0.2;

const EDGE_WIDTH = 3;

/** The path turned to the face's direction. Turning the canvas would turn the lighting too. */
export function facing(shape: FaceShape, path: string): Path2D {
  const turned = new Path2D();
  turned.addPath(new Path2D(path), new DOMMatrix().rotate(90 * shape.quarters));
  return turned;
}

export function stroke(context: CanvasRenderingContext2D, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.stroke(path);
}

function silhouette(shape: FaceShape, colour: string): Drawing {
  return (context) => {
    const outline = facing(shape, shape.outline);
    context.fillStyle = colour;
    context.fill(outline);
    stroke(context, outline, colour, EDGE_WIDTH);
  };
}

function freeTile(shape: FaceShape, colours: FaceColours, { mark, lighting }: Palette): Drawing {
  return (context) => {
    const outline = facing(shape, shape.outline);
    const gradient = context.createLinearGradient(...lighting.line);
    for (const [index, shade] of lighting.shades.entries()) {
      gradient.addColorStop(index / (lighting.shades.length - 1), colours[shade]);
    }
    context.fillStyle = gradient;
    context.fill(outline);
    stroke(context, outline, colours.edge, EDGE_WIDTH);
    stroke(context, facing(shape, shape.mark), mark, 9.5);
  };
}

function lockedTile(shape: FaceShape, colours: FaceColours): Drawing {
  return (context) => {
    context.scale(0.94, 0.94);
    const outline = facing(shape, shape.outline);
    context.fillStyle = colours.fill;
    context.globalAlpha = 0.17;
    context.fill(outline);
    context.globalAlpha = 1;
    stroke(context, outline, colours.edge, 6.5);

    // A pointer's middle lies a little behind the centre of its cell.
    context.rotate(shape.quarters * QUARTER_TURN);
    context.fillStyle = colours.edge;
    context.beginPath();
    context.roundRect(-12, shape.isPointer ? -7 : -12, 24, 24, 5);
    context.fill();
  };
}

function disc(fill: string, rim = fill): Drawing {
  return (context) => {
    const path = new Path2D();
    path.arc(0, 0, 44, 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.fill(path);
    stroke(context, path, rim, 6);
  };
}

function standardDrawings(shape: FaceShape, colours: FaceColours, palette: Palette): FaceDrawings {
  return {
    free: freeTile(shape, colours, palette),
    side: silhouette(shape, colours.side),
    locked: lockedTile(shape, colours),
    flash: silhouette(shape, palette.text),
  };
}

/** Gives a page's own drawings of a face, if it has any. */
export type CustomFaces = (face: number, palette: Palette) => FaceDrawings | undefined;

/** Rasterises the tiles, and whatever `addMore` adds, for cells of `cell` device pixels. */
export function drawArt(
  cell: number,
  faceCount: number,
  palette: Palette,
  addMore: (add: AddSprite, builder: AtlasBuilder) => Partial<Art>,
  customFaces?: CustomFaces,
): Art {
  const builder = new AtlasBuilder(8 * cell + 32);

  /** Sizes are odd or even as the cell is, to share its centre. */
  function add(share: number, draw: Drawing): Sprite {
    const size = Math.max(1, cell - 2 * Math.round((cell * (1 - share)) / 2));
    return builder.add(size, size, (context) => {
      context.scale(size / 100, size / 100);
      draw(context);
    });
  }

  const faces = FACE_SHAPES.slice(0, faceCount).map((shape, face): FaceArt => {
    const colours = forFace(palette.faces, face);
    const custom = customFaces?.(face, palette);
    const { free, side, locked, flash } = custom ?? standardDrawings(shape, colours, palette);
    return {
      isCustom: custom !== undefined,
      free: add(1, free),
      side: add(1, side),
      locked: add(1, locked),
      flash: add(1, flash),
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
  const more = addMore(add, builder);
  return { ...more, atlas: builder.rasterise(), faces };
}
