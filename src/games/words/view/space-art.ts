// Drawn about the origin, on a square of `size` pixels.
import { BLOCKED, LETTER_FACTORS, START, WORD_FACTORS } from '../rules/layouts.ts';
import { marginOf, traceSquare, write } from './art.ts';
import type { Say } from './english.ts';
import type { Palette } from './palette.ts';

type Context = CanvasRenderingContext2D;

/** By layout character, what a premium space says. */
export function premiumLabels(say: Say): Record<string, string> {
  const label = (key: 'letterMark' | 'wordMark', factors: Readonly<Record<string, number>>): string[][] =>
    Object.entries(factors).map(([space, factor]) => [space, say(key, { factor })]);
  return Object.fromEntries([...label('letterMark', LETTER_FACTORS), ...label('wordMark', WORD_FACTORS)]);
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
    write(context, label.text, 0, 0, size * 0.76);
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

export function drawCursor(context: Context, size: number, palette: Palette, pointsDown: boolean): void {
  drawSpace(context, size, palette, '_');
  drawRing(context, size, palette);
  if (pointsDown) context.rotate(Math.PI / 2);
  strokePath(context, size, palette.guide, 'M-20 0H20M3-17 20 0 3 17');
}
