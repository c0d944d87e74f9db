// Rasterises the art into an atlas, and adds its sprites to a frame.
import { AtlasBuilder, type Drawing } from '../../../render/atlas.ts';
import { addCropped } from '../../../render/crop.ts';
import type { Box, Quads, Sprite } from '../../../render/quads.ts';
import type { TileSet } from '../rules/tile-sets/index.ts';
import {
  drawArrow,
  drawBody,
  drawFace,
  drawGlow,
  drawReflection,
  drawRing,
  drawShadow,
  drawSpace,
} from './art.ts';
import type { Camera, Geometry, Pose } from './geometry.ts';
import type { Palette, TileKind } from './palette.ts';

/** Everything but size that decides how the art looks. */
export interface ArtStyle {
  readonly palette: Palette;
  readonly font: string;
  readonly tiles: TileSet;
  /** The text on premium spaces, by layout character. */
  readonly labels: Readonly<Record<string, string>>;
}

/** Every sprite, at one size. */
interface SpriteSet {
  readonly size: number;
  readonly bodies: Readonly<Record<TileKind, Sprite>>;
  /** A blank on the rack has none. */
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
  readonly sets: readonly [SpriteSet, ...SpriteSet[]];
}

/** About how many sprites a set has besides its faces. */
const OTHER_SPRITES = 20;

function spritesFor<Name extends string>(
  names: readonly Name[],
  add: (name: Name) => Sprite,
): Record<Name, Sprite> {
  return Object.fromEntries(names.map((name) => [name, add(name)])) as Record<Name, Sprite>;
}

function addSpriteSet(
  builder: AtlasBuilder,
  size: number,
  { palette, font, tiles, labels }: ArtStyle,
): SpriteSet {
  const add = (draw: Drawing): Sprite => builder.add(size, size, draw);
  const labelOf = (text?: string): { text: string; font: string } | undefined =>
    text ? { text, font } : undefined;
  return {
    size,
    bodies: spritesFor(['plain', 'laid', 'last'], (kind) =>
      add((context) => drawBody(context, size, palette, kind)),
    ),
    faces: spritesFor([...tiles.letters, ...tiles.letters.toLowerCase()], (face) => {
      const points = tiles.letters.includes(face) ? tiles.pointsOf(face) : undefined;
      return add((context) => drawFace(context, size, palette, font, tiles.labelOf(face), points));
    }),
    spaces: spritesFor(Object.keys(palette.spaces), (space) =>
      add((context) => drawSpace(context, size, palette, space, labelOf(labels[space]))),
    ),
    across: add((context) => drawArrow(context, size, palette, false)),
    down: add((context) => drawArrow(context, size, palette, true)),
    ring: add((context) => drawRing(context, size, palette)),
    glow: add((context) => drawGlow(context, size, palette)),
    reflection: add((context) => drawReflection(context, size, palette)),
    shadow: add((context) => drawShadow(context, size)),
  };
}

/** Rasterises the art at each size that tiles rest at, so that a tile at rest is never resampled. */
export function drawArt(sizes: readonly number[], style: ArtStyle): Art {
  const [smallest = 1, ...others] = [...new Set(sizes)].sort((one, other) => one - other);
  // A texture's limit is on its longer side, so the atlas is about square.
  const sprites = 2 * style.tiles.letters.length + OTHER_SPRITES;
  const builder = new AtlasBuilder(
    Math.ceil(Math.sqrt(sprites) * Math.hypot(smallest, ...others)) + Math.max(...sizes),
  );
  const sets = [
    addSpriteSet(builder, smallest, style),
    ...others.map((size) => addSpriteSet(builder, size, style)),
  ] as const;
  return { sets, atlas: builder.rasterise() };
}

/** Shrinking a sprite looks better than enlarging one. */
function spriteSetFor({ sets }: Art, size: number): SpriteSet {
  return sets.find((set) => set.size >= size) ?? sets.at(-1) ?? sets[0];
}

/** What one frame is drawn with. */
export interface Scene {
  readonly quads: Quads;
  readonly art: Art;
  readonly geometry: Geometry;
  readonly camera: Camera;
  readonly now: number;
  /** Tiles then fade in place and do not travel. */
  readonly reducedMotion: boolean;
}

export function drawSprite(
  { quads, art }: Scene,
  choose: (set: SpriteSet) => Sprite | undefined,
  pose: Pose,
  opacity = 1,
  clip?: Box,
): void {
  const set = spriteSetFor(art, pose.size);
  const sprite = choose(set);
  if (!sprite) return;
  if (clip) addCropped(quads, clip, sprite, pose.x, pose.y, opacity, pose.size / set.size);
  else quads.add(sprite, pose.x, pose.y, opacity, pose.size / set.size);
}

export function drawTile(
  scene: Scene,
  kind: TileKind,
  face: string,
  pose: Pose,
  opacity = 1,
  clip?: Box,
): void {
  drawSprite(scene, ({ bodies }) => bodies[kind], pose, opacity, clip);
  drawSprite(scene, ({ faces }) => faces[face], pose, opacity, clip);
}
