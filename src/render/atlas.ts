import type { Sprite } from './quads.ts';

/** Draws a sprite about the origin, which is its centre. */
export type Drawing = (context: CanvasRenderingContext2D) => void;

/** Keeps filtering from picking up a neighbour's pixels. */
const GUTTER = 2;

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/** Packs vector drawings into rows of one picture, each at the pixel size it will be shown at. */
export class AtlasBuilder {
  readonly #entries: { sprite: Sprite; draw: Drawing }[] = [];
  #x = GUTTER;
  #y = GUTTER;
  #bottom = GUTTER;

  constructor(private readonly width: number) {}

  add(width: number, height: number, draw: Drawing): Sprite {
    if (this.#x + width + GUTTER > this.width) {
      this.#x = GUTTER;
      this.#y = this.#bottom;
    }
    const sprite = { x: this.#x, y: this.#y, width, height };
    this.#entries.push({ sprite, draw });
    this.#x += width + GUTTER;
    this.#bottom = Math.max(this.#bottom, this.#y + height + GUTTER);
    return sprite;
  }

  rasterise(): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    canvas.width = this.width;
    canvas.height = this.#bottom;
    const context = context2d(canvas);
    for (const { sprite, draw } of this.#entries) {
      context.save();
      context.translate(sprite.x + sprite.width / 2, sprite.y + sprite.height / 2);
      draw(context);
      context.restore();
    }
    return canvas;
  }
}
