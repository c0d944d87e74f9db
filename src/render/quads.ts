export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A rectangle of the atlas, in pixels. */
export type Sprite = Box;

/** Centre x, y, width, height; the sprite's x, y, width, height; angle, opacity, clipping line. */
export const FLOATS_PER_QUAD = 11;

/** One frame's sprites, back to front, in device pixels. The buffer is reused from frame to frame. */
export class Quads {
  data = new Float32Array(512 * FLOATS_PER_QUAD);
  count = 0;
  /** Quads added from now on are cut off above this line. */
  clipTop = 0;

  clear(): void {
    this.count = 0;
    this.clipTop = 0;
  }

  /** Places a sprite by its centre. The angle is clockwise, in radians. */
  add(sprite: Sprite, x: number, y: number, opacity = 1, scale = 1, angle = 0): void {
    if (opacity <= 0 || scale <= 0) return;
    const at = this.count++ * FLOATS_PER_QUAD;
    if (at === this.data.length) this.#grow();
    const { data } = this;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = sprite.width * scale;
    data[at + 3] = sprite.height * scale;
    data[at + 4] = sprite.x;
    data[at + 5] = sprite.y;
    data[at + 6] = sprite.width;
    data[at + 7] = sprite.height;
    data[at + 8] = angle;
    data[at + 9] = Math.min(1, opacity);
    data[at + 10] = this.clipTop;
  }

  #grow(): void {
    const larger = new Float32Array(this.data.length * 2);
    larger.set(this.data);
    this.data = larger;
  }
}

export type PainterKind = 'webgl' | '2d';

/** Draws quads on a canvas of its own. */
export interface Painter {
  readonly kind: PainterKind;
  readonly canvas: HTMLCanvasElement;
  paint(quads: Quads, atlas: HTMLCanvasElement): void;
  dispose(): void;
}
