import { clamp, easeOut, mix, overshoot, progress } from '../../../render/easing.ts';
import type { Art } from './art.ts';
import { centreX, centreY } from './layout.ts';
import type { Scene } from './scene.ts';
import { EFFECTS_MS, type Wave } from './timeline.ts';
import { FACE_SHAPES, forFace, QUARTER_TURN } from './shapes.ts';

const MAKE_WAY_MS = 60;
const SPARK_DELAY_MS = 80;
const SPARK_MS = 520;
const SPARKS_PER_TILE = 8;
const MOST_SPARKS_PER_WAVE = 240;

/** Looks random, from 0 to 1, but is the same in every frame. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** What is the same in all of a wave's frames is worked out once, and again only if the art is redrawn. */
function oncePerWave<Result>(compute: (wave: Wave, art: Art) => Result): typeof compute {
  const known = new WeakMap<Wave, { art: Art; result: Result }>();
  return (wave, art) => {
    const entry = known.get(wave);
    if (entry?.art === art) return entry.result;
    const result = compute(wave, art);
    known.set(wave, { art, result });
    return result;
  };
}

const sparksOf = oncePerWave(({ tiles, number }, art) => {
  const perTile = Math.min(SPARKS_PER_TILE, Math.ceil(MOST_SPARKS_PER_WAVE / tiles.length));
  return tiles.flatMap(({ column, row, face }) => {
    const { quarters, points } = forFace(FACE_SHAPES, face);
    const sprite = forFace(art.faces, face).spark;
    return Array.from({ length: perTile }, (_, count) => {
      const index = (row * 16 + column) * SPARKS_PER_TILE + count + number;
      const heading = quarters * QUARTER_TURN + (scatter(index, 1) - 0.5) * (points ? 1.9 : 2 * Math.PI);
      const reach = mix(0.4, 1.7, scatter(index, 2));
      const size = mix(0.45, 1, scatter(index, 3));
      return { sprite, column, row, across: Math.sin(heading), down: -Math.cos(heading), reach, size };
    });
  });
});

function drawSparks({ quads, art, layout }: Scene, wave: Wave, time: number): void {
  const done = progress({ start: wave.start + SPARK_DELAY_MS, duration: SPARK_MS }, time);
  if (done === 0 || done === 1) return;
  const flown = easeOut(done);
  const sunk = 0.3 * done ** 2;
  for (const { sprite, column, row, across, down, reach, size } of sparksOf(wave, art)) {
    const distance = 0.2 + reach * flown;
    const x = centreX(layout, column + distance * across);
    const y = centreY(layout, row + distance * down + sunk);
    quads.add(sprite, x, y, 2.5 * (1 - done), size * (1 - 0.7 * done));
  }
}

/** The cleared tile nearest the middle of them all. The middle itself can lie between two matches. */
function anchorOf({ tiles }: Wave): Wave['tiles'][number] {
  const column = tiles.reduce((sum, tile) => sum + tile.column, 0) / tiles.length;
  const row = tiles.reduce((sum, tile) => sum + tile.row, 0) / tiles.length;
  const distance = (tile: Wave['tiles'][number]): number => Math.hypot(tile.column - column, tile.row - row);
  return tiles.reduce((nearest, tile) => (distance(tile) < distance(nearest) ? tile : nearest));
}

/** A wave's points, set in a line. Each sprite's `offset` is from the line's middle. */
const labelOf = oncePerWave((wave, art) => {
  const amount = `+${wave.points / wave.number}`;
  const text = wave.number > 1 ? `${amount}×${wave.number}` : amount;
  const glyphs = [...text].flatMap((character) => art.glyphs?.get(character) ?? []);
  const height = glyphs[0]?.plain.height ?? 0;
  const gap = wave.number > 1 ? height * 0.2 : 0;
  const width = glyphs.reduce((sum, glyph) => sum + glyph.advance, gap);

  const outlines = [];
  const inks = [];
  let pen = -width / 2;
  for (const [index, glyph] of glyphs.entries()) {
    if (index === amount.length) pen += gap;
    const offset = pen + glyph.advance / 2;
    outlines.push({ sprite: glyph.outline, offset });
    inks.push({ sprite: index < amount.length ? glyph.plain : glyph.accented, offset });
    pen += glyph.advance;
  }
  return { width, height, anchor: anchorOf(wave), parts: [...outlines, ...inks] };
});

function drawPoints({ quads, art, layout, calm }: Scene, wave: Wave, time: number, fade: number): void {
  const { width, height, anchor, parts } = labelOf(wave, art);
  const done = progress({ start: wave.start, duration: EFFECTS_MS }, time);
  const margin = width / 2 + height * 0.2;
  const x = clamp(centreX(layout, anchor.column), margin, layout.width - margin);
  const y = Math.max(height / 2, centreY(layout, anchor.row) - (calm ? 0 : 1.1 * height * easeOut(done)));
  const scale = calm ? 1 : overshoot(clamp(done * 6));
  const opacity = Math.min((calm ? 8 : 30) * done, 4 * (1 - done), fade);
  for (const { sprite, offset } of parts) quads.add(sprite, x + offset * scale, y, opacity, scale);
}

/** The sparks and floating points of the waves that are showing at a time. */
export function drawEffects(scene: Scene, waves: readonly Wave[], time: number): void {
  const isShowing = ({ start }: Wave): boolean => time > start && time < start + EFFECTS_MS;
  const showing = waves.filter(isShowing);
  if (!scene.calm) for (const wave of showing) drawSparks(scene, wave, time);

  // Points make way for the next wave's, which often land in the same place.
  const latest = showing.at(-1);
  if (!latest) return;
  const next = waves[latest.number];
  drawPoints(scene, latest, time, next ? (next.start - time) / MAKE_WAY_MS : 1);
}
