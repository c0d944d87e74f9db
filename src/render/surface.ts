import { createCanvasPainter } from './canvas-painter.ts';
import type { Painter, PainterKind } from './painter.ts';
import type { Quads } from './quads.ts';
import { createWebglPainter } from './webgl-painter.ts';

/** Browsers keep about 16 contexts a page, and the host may want some. */
const MAX_CONTEXTS = 4;

/** The surfaces that hold a WebGL context, the one used longest ago first. */
const holders = new Set<Surface>();

export interface Frame {
  quads: Quads;
  atlas: HTMLCanvasElement;
  /** In device pixels. */
  width: number;
  height: number;
}

/** A canvas inside `element`, painted by WebGL while a context can be had and by Canvas 2D otherwise. */
export class Surface {
  readonly element = document.createElement('div');
  #painter?: Painter;
  #frame?: Frame;
  #webglFailed = false;

  get kind(): PainterKind {
    return this.#painter?.kind ?? '2d';
  }

  paint(frame: Frame): void {
    this.#frame = frame;
    const painter = this.#painter ?? this.#choosePainter();
    const { canvas } = painter;
    if (canvas.width !== frame.width) canvas.width = frame.width;
    if (canvas.height !== frame.height) canvas.height = frame.height;
    painter.paint(frame.quads, frame.atlas);
  }

  /** Marks the surface as in use. If need be, it takes the context of the one used longest ago. */
  claim(): void {
    if (holders.delete(this)) {
      holders.add(this);
    } else if (this.#frame && !this.#webglFailed) {
      const [idlest] = holders;
      if (idlest && holders.size >= MAX_CONTEXTS) idlest.#fallBack();
      this.#choosePainter();
      this.paint(this.#frame);
    }
  }

  /** Allows WebGL again at the next claim. Phones drop contexts in the background, and give them back later. */
  forgiveLoss(): void {
    this.#webglFailed = false;
  }

  release(): void {
    holders.delete(this);
    this.#painter?.dispose();
    this.element.replaceChildren();
    this.#painter = undefined;
    this.#frame = undefined;
  }

  #choosePainter(): Painter {
    if (this.#webglFailed || holders.size >= MAX_CONTEXTS) return this.#use(createCanvasPainter());
    const painter = createWebglPainter(() => {
      this.#webglFailed = true;
      this.#fallBack();
    });
    if (painter) holders.add(this);
    this.#webglFailed = !painter;
    return this.#use(painter ?? createCanvasPainter());
  }

  #fallBack(): void {
    holders.delete(this);
    this.#use(createCanvasPainter());
    if (this.#frame) this.paint(this.#frame);
  }

  #use(painter: Painter): Painter {
    this.#painter?.dispose();
    this.#painter = painter;
    this.element.replaceChildren(painter.canvas);
    return painter;
  }
}
