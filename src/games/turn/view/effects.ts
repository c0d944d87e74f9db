// The sparks and floating points of cleared tiles.
import { type AtlasBuilder, context2d } from '../../../render/atlas.ts';
import { clamp, easeOut, mix, overshoot, progress } from '../../../render/easing.ts';
import type { Sprite } from '../../../render/quads.ts';
import type { Art, Glyph, Scene } from './art.ts';
import { drawFlights } from './journey/draw-flights.ts';
import { centreX, centreY } from './layout.ts';
import type { Palette } from './palette.ts';
import { FACE_SHAPES, forFace, QUARTER_TURN } from './shapes.ts';
import { EFFECTS_MS, type Wave } from './timeline.ts';

/** How quickly a wave's points fade before the next wave's appear. */
const POINTS_FADE_MS = 60;
const SPARK_DELAY_MS = 80;
const SPARK_MS = 520;
const SPARKS_PER_TILE = 8;
const MOST_SPARKS_PER_WAVE = 240;

/** From 0 to 1, and the same in every frame. */
function pseudoRandom(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** Caches what is the same in all of a wave's frames, until the art is redrawn. */
function cachePerWave<Result>(compute: (wave: Wave, art: Art) => Result): typeof compute {
  const known = new WeakMap<Wave, { art: Art; result: Result }>();
  return (wave, art) => {
    const entry = known.get(wave);
    if (entry?.art === art) return entry.result;
    const result = compute(wave, art);
    known.set(wave, { art, result });
    return result;
  };
}

const sparksOf = cachePerWave(({ tiles, number }, art) => {
  const perTile = Math.min(SPARKS_PER_TILE, Math.ceil(MOST_SPARKS_PER_WAVE / tiles.length));
  return tiles.flatMap(({ column, row, face }) => {
    const { quarters, isPointer } = forFace(FACE_SHAPES, face);
    const sprite = forFace(art.faces, face).spark;
    return Array.from({ length: perTile }, (_, count) => {
      const index = (row * 16 + column) * SPARKS_PER_TILE + count + number;
      const heading =
        quarters * QUARTER_TURN + (pseudoRandom(index, 1) - 0.5) * (isPointer ? 1.9 : 2 * Math.PI);
      const reach = mix(0.4, 1.7, pseudoRandom(index, 2));
      const size = mix(0.45, 1, pseudoRandom(index, 3));
      return { sprite, column, row, across: Math.sin(heading), down: -Math.cos(heading), reach, size };
    });
  });
});

function drawSparks({ quads, art, layout }: Scene, wave: Wave, time: number): void {
  const done = progress({ start: wave.start + SPARK_DELAY_MS, duration: SPARK_MS }, time);
  if (done === 0 || done === 1) return;
  const travelled = easeOut(done);
  const fallen = 0.3 * done ** 2;
  for (const { sprite, column, row, across, down, reach, size } of sparksOf(wave, art)) {
    const distance = 0.2 + reach * travelled;
    const x = centreX(layout, column + distance * across);
    const y = centreY(layout, row + distance * down + fallen);
    quads.add(sprite, x, y, 2.5 * (1 - done), size * (1 - 0.7 * done));
  }
}

const GLYPHS = '0123456789+×';
/** The text's size: a share of the cell, held between two sizes in CSS pixels. */
const FONT_SHARE = 0.6;
const SMALLEST_FONT = 20;
const LARGEST_FONT = 56;

/** Adds the characters that points are written with, for cells of `cell` device pixels. */
export function addGlyphs(
  builder: AtlasBuilder,
  cell: number,
  ratio: number,
  palette: Palette,
): Map<string, Glyph> {
  const readable = clamp(cell * FONT_SHARE, SMALLEST_FONT * ratio, LARGEST_FONT * ratio);
  const fontSize = Math.min(readable, 1.5 * cell);
  const font = `800 ${fontSize}px system-ui, sans-serif`;
  const measurer = context2d(document.createElement('canvas'));
  measurer.font = font;

  function addGlyph(character: string): Glyph {
    const advance = measurer.measureText(character).width;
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

/** The cleared tile nearest the middle of them all. The middle itself can lie between two matches. */
function anchorOf({ tiles }: Wave): Wave['tiles'][number] {
  const column = tiles.reduce((sum, tile) => sum + tile.column, 0) / tiles.length;
  const row = tiles.reduce((sum, tile) => sum + tile.row, 0) / tiles.length;
  const distance = (tile: Wave['tiles'][number]): number => Math.hypot(tile.column - column, tile.row - row);
  return tiles.reduce((nearest, tile) => (distance(tile) < distance(nearest) ? tile : nearest));
}

/** A wave's points, laid out in a line. Each sprite's `offset` is from the line's middle. */
const labelOf = cachePerWave((wave, art) => {
  const amount = `+${wave.points / wave.number}`;
  const text = wave.number > 1 ? `${amount}×${wave.number}` : amount;
  const glyphs = [...text].flatMap((character) => art.glyphs?.get(character) ?? []);
  const height = glyphs[0]?.plain.height ?? 0;
  const gap = wave.number > 1 ? height * 0.2 : 0;
  const width = glyphs.reduce((sum, glyph) => sum + glyph.advance, gap);

  const outlines = [];
  const fills = [];
  let left = -width / 2;
  for (const [index, glyph] of glyphs.entries()) {
    if (index === amount.length) left += gap;
    const offset = left + glyph.advance / 2;
    outlines.push({ sprite: glyph.outline, offset });
    fills.push({ sprite: index < amount.length ? glyph.plain : glyph.accented, offset });
    left += glyph.advance;
  }
  return { width, height, anchor: anchorOf(wave), parts: [...outlines, ...fills] };
});

function drawPoints(
  { quads, art, layout, reducedMotion }: Scene,
  wave: Wave,
  time: number,
  fade: number,
): void {
  const { width, height, anchor, parts } = labelOf(wave, art);
  // They wait for any flights, which they would hide.
  const done = progress({ start: wave.end - EFFECTS_MS, duration: EFFECTS_MS }, time);
  const margin = width / 2 + height * 0.2;
  const x = clamp(centreX(layout, anchor.column), margin, layout.width - margin);
  const y = Math.max(
    height / 2,
    centreY(layout, anchor.row) - (reducedMotion ? 0 : 1.1 * height * easeOut(done)),
  );
  const scale = reducedMotion ? 1 : overshoot(clamp(done * 6));
  const opacity = Math.min((reducedMotion ? 8 : 30) * done, 4 * (1 - done), fade);
  for (const { sprite, offset } of parts) quads.add(sprite, x + offset * scale, y, opacity, scale);
}

/** The sparks, flights and floating points of the waves that are showing at a time. */
export function drawEffects(scene: Scene, waves: readonly Wave[], time: number): void {
  const showing = waves.filter(({ start, end }) => time > start && time < end);
  for (const wave of showing) {
    if (wave.flights.length > 0) drawFlights(scene, wave.flights, time);
    else if (!scene.reducedMotion) drawSparks(scene, wave, time);
  }

  // Points fade out before the next wave's, which often land in the same place.
  const latest = showing.at(-1);
  if (!latest?.points) return;
  const next = waves[waves.indexOf(latest) + 1];
  drawPoints(scene, latest, time, next ? (next.start - time) / POINTS_FADE_MS : 1);
}
