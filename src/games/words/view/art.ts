// The vector art of tiles and spaces. Each function draws around the origin, in a square of `size` pixels.
import { BLOCKED, START } from '../rules/layouts.ts';
import type { Palette, TileKind } from './palette.ts';

type Context = CanvasRenderingContext2D;

/** As fractions of the size. */
const DEPTH = 0.07;
const CORNER = 0.17;
const REFLECTION = 0.22;

/** The gap between neighbours, half on each side. Whole pixels keep every edge sharp. */
const marginOf = (size: number): number => Math.max(1, Math.round(size * 0.025));

function traceSquare(context: Context, size: number, inset = marginOf(size), shortBy = 0): void {
  const side = size - 2 * inset;
  context.beginPath();
  context.roundRect(inset - size / 2, inset - size / 2, side, side - shortBy, size * CORNER);
}

/** Centres capitals by their own height, which `textBaseline` does differently in every browser. */
export function drawText(context: Context, text: string, x: number, y: number, maxWidth: number): void {
  context.textAlign = 'center';
  context.fillText(text, x, y + context.measureText('H').actualBoundingBoxAscent / 2, maxWidth);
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

  if (kind === 'last') drawLastPlayDot(context, size, palette.letter);
  if (!palette.outline) return;
  context.lineWidth = Math.max(1, Math.round(size * 0.022));
  context.strokeStyle = palette.outline;
  traceSquare(context, size, marginOf(size) + context.lineWidth / 2);
  context.stroke();
}

/** Marks the last play for players who cannot see its colour. */
function drawLastPlayDot(context: Context, size: number, colour: string): void {
  context.beginPath();
  context.arc(-size * 0.33, -size * 0.33, size * 0.055, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** Where a label goes on its tile, as fractions of the size. Its ink stays above `bottom`. */
interface LabelPlace {
  readonly x: number;
  readonly y: number;
  readonly fontSize: number;
  readonly width: number;
  readonly bottom: number;
}

/** The highest that an accent may reach. */
const LABEL_TOP = -0.43;

/** One letter stands beside the value. Several need the whole width, and stand above it. */
function placeLabel(label: string, hasWideValue: boolean): LabelPlace {
  const letters = label.match(/\p{L}/gu)?.length ?? 1;
  if (letters > 1) return { x: 0, y: -0.1, fontSize: letters > 2 ? 0.42 : 0.48, width: 0.8, bottom: 0.15 };
  return { x: hasWideValue ? -0.1 : -0.05, y: -0.06, fontSize: 0.58, width: 0.58, bottom: 0.37 };
}

/** Shrinks a label whose marks would leave its place, and narrows one whose tail would reach a wide value. */
function drawLabel(context: Context, size: number, font: string, label: string, hasWideValue: boolean): void {
  const { x, y, fontSize, width, bottom } = placeLabel(label, hasWideValue);
  context.font = `700 ${size * fontSize}px ${font}`;
  const halfCapital = context.measureText('H').actualBoundingBoxAscent / 2;
  const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = context.measureText(label);
  const excess = Math.max(
    1,
    (ascent - halfCapital) / (size * (y - LABEL_TOP)),
    (descent + halfCapital) / (size * (bottom - y)),
  );
  const isBesideValue = hasWideValue && x < 0 && descent > size * 0.03;
  context.font = `700 ${(size * fontSize) / excess}px ${font}`;
  drawText(context, label, size * x, size * y, size * (isBesideValue ? 0.48 : width));
}

/** A label and its value. A played blank has no `points`, and a ring in their place. */
export function drawFace(
  context: Context,
  size: number,
  palette: Palette,
  font: string,
  label: string,
  points?: number,
): void {
  const colour = points === undefined ? palette.blank : palette.letter;
  const isWide = points !== undefined && points > 9;
  context.fillStyle = colour;
  drawLabel(context, size, font, label, isWide);
  if (points !== undefined) {
    context.font = `700 ${size * 0.25}px ${font}`;
    drawText(context, String(points), size * (isWide ? 0.29 : 0.325), size * 0.25, size * 0.27);
    return;
  }
  context.beginPath();
  context.arc(size * 0.32, size * 0.25, size * 0.06, 0, 2 * Math.PI);
  context.lineWidth = size * 0.035;
  context.strokeStyle = colour;
  context.stroke();
}

/** The tile's bottom edge, mirrored and fading, at the top of the square. */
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

function drawStar(context: Context, size: number): void {
  context.beginPath();
  for (let point = 0; point < 10; point++) {
    const reach = size * (point % 2 ? 0.14 : 0.33);
    const angle = (point * Math.PI) / 5;
    context.lineTo(Math.sin(angle) * reach, size * 0.02 - Math.cos(angle) * reach);
  }
  context.fill();
}

function strokePath(context: Context, size: number, colour: string, path: string): void {
  context.scale(size / 100, size / 100);
  context.lineWidth = 9;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.strokeStyle = colour;
  context.stroke(new Path2D(path));
}

export function drawSpace(
  context: Context,
  size: number,
  palette: Palette,
  space: string,
  label?: { text: string; font: string },
): void {
  const [fill = '', ink = ''] = palette.spaces[space] ?? [];
  traceSquare(context, size);
  context.fillStyle = fill;
  context.fill();
  context.fillStyle = ink;
  if (space === START) {
    drawStar(context, size);
  } else if (space === BLOCKED) {
    strokePath(context, size, ink, 'M-15-15 15 15M15-15-15 15');
  } else if (label) {
    context.font = `700 ${size * 0.38}px ${label.font}`;
    drawText(context, label.text, 0, 0, size * 0.76);
  }
}

export function drawRing(context: Context, size: number, palette: Palette): void {
  context.lineWidth = Math.max(2, Math.round(size * 0.07));
  context.strokeStyle = palette.guide;
  traceSquare(context, size, marginOf(size) + context.lineWidth / 2);
  context.stroke();
}

export function drawGlow(context: Context, size: number, palette: Palette): void {
  traceSquare(context, size);
  context.fillStyle = palette.guide;
  context.fill();
}

export function drawArrow(context: Context, size: number, palette: Palette, pointsDown: boolean): void {
  drawSpace(context, size, palette, '_');
  drawRing(context, size, palette);
  if (pointsDown) context.rotate(Math.PI / 2);
  strokePath(context, size, palette.guide, 'M-20 0H20M3-17 20 0 3 17');
}
