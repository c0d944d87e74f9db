import { createCanvasPainter } from './canvas-painter.ts';
import type { Painter, PainterKind, Quads } from './quads.ts';
import { createWebglPainter } from './webgl-painter.ts';

/** Browsers keep about 16 contexts a page, and the host may want some. */
const MAX_CONTEXTS = 4;

/** The surfaces that hold a WebGL context, the one used longest ago first. */
const webglSurfaces = new Set<Surface>();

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
  claimWebgl(): void {
    if (webglSurfaces.delete(this)) {
      webglSurfaces.add(this);
    } else if (this.#frame && !this.#webglFailed) {
      const [leastRecent] = webglSurfaces;
      if (leastRecent && webglSurfaces.size >= MAX_CONTEXTS) leastRecent.#switchTo2d();
      this.#choosePainter();
      this.paint(this.#frame);
    }
  }

  /** Allows WebGL again at the next claim. Phones drop contexts in the background, and give them back later. */
  retryWebgl(): void {
    this.#webglFailed = false;
  }

  release(): void {
    webglSurfaces.delete(this);
    this.#painter?.dispose();
    this.element.replaceChildren();
    this.#painter = undefined;
    this.#frame = undefined;
  }

  #choosePainter(): Painter {
    if (this.#webglFailed || webglSurfaces.size >= MAX_CONTEXTS) return this.#use(createCanvasPainter());
    const painter = createWebglPainter(() => {
      this.#webglFailed = true;
      this.#switchTo2d();
    });
    if (painter) webglSurfaces.add(this);
    this.#webglFailed = !painter;
    return this.#use(painter ?? createCanvasPainter());
  }

  #switchTo2d(): void {
    webglSurfaces.delete(this);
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
