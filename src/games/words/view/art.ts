// Drawn about the origin, on a square of `size` pixels.
import { BLANK, pointsOf } from '../rules/tiles.ts';
import type { Palette, TileKind } from './palette.ts';

type Context = CanvasRenderingContext2D;

/** As shares of the size. */
const DEPTH = 0.07;
const CORNER = 0.17;
const REFLECTION = 0.22;

/** The gap between neighbours, half on each side. Whole pixels keep every edge sharp. */
export const marginOf = (size: number): number => Math.max(1, Math.round(size * 0.025));

export function traceSquare(context: Context, size: number, inset = marginOf(size), shortBy = 0): void {
  const side = size - 2 * inset;
  context.beginPath();
  context.roundRect(inset - size / 2, inset - size / 2, side, side - shortBy, size * CORNER);
}

/** Centres capitals by their own height, which `textBaseline` does differently in every browser. */
export function write(context: Context, text: string, x: number, y: number, widest: number): void {
  context.textAlign = 'center';
  context.fillText(text, x, y + context.measureText('H').actualBoundingBoxAscent / 2, widest);
}

export function drawBody(context: Context, size: number, palette: Palette, kind: TileKind): void {
  const { light, fill, side } = palette.tiles[kind];
  const half = size / 2;
  traceSquare(context, size);
  context.fillStyle = side;
  context.fill();

  const shades = palette.brushed ? [fill, light, fill, fill, light] : [light, fill];
  const slant = palette.brushed ? half : 0;
  const face = context.createLinearGradient(-slant, -half, slant, half);
  for (const [index, shade] of shades.entries()) face.addColorStop(index / (shades.length - 1), shade);
  traceSquare(context, size, marginOf(size), Math.round(size * DEPTH));
  context.fillStyle = face;
  context.fill();

  if (kind === 'last') drawNotch(context, size, palette.letter);
  if (!palette.outline) return;
  context.lineWidth = Math.max(1, Math.round(size * 0.022));
  context.strokeStyle = palette.outline;
  traceSquare(context, size, marginOf(size) + context.lineWidth / 2);
  context.stroke();
}

/** Marks the last play for those who cannot tell its colour. */
function drawNotch(context: Context, size: number, colour: string): void {
  context.beginPath();
  context.arc(-size * 0.33, -size * 0.33, size * 0.055, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** A letter and its value. A played blank has a ring in place of the value. */
export function drawFace(context: Context, size: number, palette: Palette, font: string, face: string): void {
  if (face === BLANK) return;
  const points = pointsOf(face);
  const colour = points > 0 ? palette.letter : palette.blank;
  context.fillStyle = colour;
  context.font = `700 ${size * 0.58}px ${font}`;
  write(context, face.toUpperCase(), -size * (points > 9 ? 0.1 : 0.05), -size * 0.06, size * 0.58);
  if (points > 0) {
    context.font = `700 ${size * 0.25}px ${font}`;
    write(context, String(points), size * (points > 9 ? 0.29 : 0.325), size * 0.25, size * 0.27);
    return;
  }
  context.beginPath();
  context.arc(size * 0.32, size * 0.25, size * 0.06, 0, 2 * Math.PI);
  context.lineWidth = size * 0.035;
  context.strokeStyle = colour;
  context.stroke();
}

/** The tile's foot, mirrored and fading, in the top of the square. */
export function drawReflection(context: Context, size: number, palette: Palette): void {
  const top = -size / 2;
  context.save();
  context.scale(1, -1);
  drawBody(context, size, palette, 'plain');
  context.restore();
  const fade = context.createLinearGradient(0, top, 0, top + size * REFLECTION);
  fade.addColorStop(0, '#000000b0');
  fade.addColorStop(1, '#000000');
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = fade;
  context.fillRect(top, top, size, size);
}

/** Fills half the square, so that the blur has room. */
export function drawShadow(context: Context, size: number): void {
  context.shadowColor = '#00000099';
  context.shadowBlur = size * 0.14;
  context.fillStyle = '#00000066';
  traceSquare(context, size / 2, size * 0.02);
  context.fill();
}
