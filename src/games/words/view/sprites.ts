import { AtlasBuilder, type Drawing } from '../../../render/atlas.ts';
import type { Sprite } from '../../../render/quads.ts';
import { ALPHABET, BLANK } from '../rules/tiles.ts';
import { drawBody, drawFace, drawReflection, drawShadow } from './art.ts';
import type { Palette, TileKind } from './palette.ts';
import { drawCursor, drawGlow, drawRing, drawSpace } from './space-art.ts';

/** All that decides how the art looks, but for its size. */
export interface Style {
  readonly palette: Palette;
  readonly font: string;
  readonly labels: Readonly<Record<string, string>>;
}

/** Every sprite, at one size. */
export interface Kit {
  readonly size: number;
  readonly bodies: Readonly<Record<TileKind, Sprite>>;
  readonly faces: Readonly<Record<string, Sprite>>;
  readonly spaces: Readonly<Record<string, Sprite>>;
  readonly across: Sprite;
  readonly down: Sprite;
  readonly ring: Sprite;
  readonly glow: Sprite;
  readonly reflection: Sprite;
  readonly shadow: Sprite;
}

export interface Art {
  readonly atlas: HTMLCanvasElement;
  /** The smallest first. */
  readonly kits: readonly [Kit, ...Kit[]];
}

const FACES = [...ALPHABET, ...ALPHABET.toLowerCase(), BLANK];
const SPRITES_ACROSS = 14;

function spritesFor<Name extends string>(
  names: readonly Name[],
  add: (name: Name) => Sprite,
): Record<Name, Sprite> {
  return Object.fromEntries(names.map((name) => [name, add(name)])) as Record<Name, Sprite>;
}

function addKit(builder: AtlasBuilder, size: number, { palette, font, labels }: Style): Kit {
  const add = (draw: Drawing): Sprite => builder.add(size, size, draw);
  const labelOf = (text?: string): Parameters<typeof drawSpace>[4] => (text ? { text, font } : undefined);
  return {
    size,
    bodies: spritesFor(['plain', 'laid', 'last'], (kind) =>
      add((context) => drawBody(context, size, palette, kind)),
    ),
    faces: spritesFor(FACES, (face) => add((context) => drawFace(context, size, palette, font, face))),
    spaces: spritesFor(Object.keys(palette.spaces), (space) =>
      add((context) => drawSpace(context, size, palette, space, labelOf(labels[space]))),
    ),
    across: add((context) => drawCursor(context, size, palette, false)),
    down: add((context) => drawCursor(context, size, palette, true)),
    ring: add((context) => drawRing(context, size, palette)),
    glow: add((context) => drawGlow(context, size, palette)),
    reflection: add((context) => drawReflection(context, size, palette)),
    shadow: add((context) => drawShadow(context, size)),
  };
}

/** Draws the art once for each size that it rests at, so that nothing at rest is resampled. */
export function drawArt(sizes: readonly number[], style: Style): Art {
  const [smallest = 1, ...others] = [...new Set(sizes)].sort((one, other) => one - other);
  const builder = new AtlasBuilder((Math.max(...sizes) + 3) * SPRITES_ACROSS);
  const kits = [
    addKit(builder, smallest, style),
    ...others.map((size) => addKit(builder, size, style)),
  ] as const;
  return { kits, atlas: builder.rasterise() };
}

/** Shrinking a sprite looks better than enlarging one. */
export function kitFor({ kits }: Art, size: number): Kit {
  return kits.find((kit) => kit.size >= size) ?? kits.at(-1) ?? kits[0];
}
