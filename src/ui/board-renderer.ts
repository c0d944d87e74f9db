import type { ReactiveController, ReactiveElement } from 'lit';
import { FrameLoop } from '../render/frame-loop.ts';
import { Quads } from '../render/quads.ts';
import { Surface } from '../render/surface.ts';
import { watchViewport } from './viewport.ts';

/** A canvas's size in device pixels, and the art that was rasterised for that size. */
export interface CanvasLayout {
  readonly width: number;
  readonly height: number;
  /** The `devicePixelRatio` that it was measured at. */
  readonly ratio: number;
  readonly art: { readonly atlas: HTMLCanvasElement };
}

/** Gives the CSS lengths in device pixels as `--_<name>`, so that controls lie exactly over what is drawn. */
export function setCssLengths(element: HTMLElement, lengths: Readonly<Record<string, number>>): void {
  for (const [name, pixels] of Object.entries(lengths))
    element.style.setProperty(`--_${name}`, `${pixels / devicePixelRatio}px`);
}

/**
 * The life cycle of a board's canvas. It lays the canvas out again when its size or pixel ratio changes, asks for frames
 * only while something moves and can be seen, and releases it when the board has no room or leaves the page. Each game
 * extends it with its own layout and drawing.
 */
export abstract class BoardRenderer<Layout extends CanvasLayout> implements ReactiveController {
  /** The board's template places `surface.element`. */
  readonly surface = new Surface();
  protected readonly quads = new Quads();
  /** Undefined while there is nothing to draw, or no room for it. */
  protected layout?: Layout;
  /** Read in `requestFrame` and not in every frame, since each reading evaluates the media query again. */
  protected reducedMotion = false;
  readonly #reducedMotionQuery = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  readonly #loop = new FrameLoop((now) => this.#onFrame(now));
  #watched: Element[] = [];
  #unwatch?: () => void;
  #wasHidden = false;

  constructor(protected readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Selects the elements in the board's shadow root whose sizes decide the layout. */
  protected abstract readonly layoutSelector: string;

  /** Measures the board and rasterises its art. Returning `previous` says that nothing has changed. */
  protected abstract measure(previous: Layout | undefined): Layout | undefined;

  /** Adds one frame to `quads`, which is empty, and calls `paint`. Returns whether anything is still moving. */
  protected abstract drawFrame(layout: Layout, now: number): boolean;

  hostConnected(): void {
    this.#watchBoxes();
    this.updateLayout();
  }

  hostUpdated(): void {
    this.#watchBoxes();
  }

  hostDisconnected(): void {
    this.#watchBoxes();
    // A board that is only being moved is back by then, and keeps its WebGL context.
    queueMicrotask(() => this.updateLayout());
  }

  /** Call when something that `measure` reads has changed, other than a size or the pixel ratio. */
  updateLayout(): void {
    const previous = this.layout;
    this.#measure();
    if (this.#wasHidden && !document.hidden) this.surface.retryWebgl();
    this.#wasHidden = document.hidden;
    this.requestFrame();
    // Waiting for the next frame would show one frame of a stretched canvas.
    if (this.isVisible && this.layout !== previous) this.#loop.drawNow();
  }

  /** Call when there is something new to draw. */
  requestFrame(): void {
    this.reducedMotion = this.#reducedMotionQuery?.matches ?? false;
    if (this.isVisible) this.#loop.requestFrame();
    else this.#loop.stop();
  }

  protected get isVisible(): boolean {
    return this.layout !== undefined && !document.hidden;
  }

  /** Checked before each frame, since not every browser reports a new pixel ratio. */
  protected isStale(layout: Layout): boolean {
    return layout.ratio !== devicePixelRatio;
  }

  protected find(selector: string): HTMLElement | undefined {
    return this.host.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
  }

  protected paint({ art, width, height }: Layout): void {
    this.surface.paint({ quads: this.quads, atlas: art.atlas, width, height });
  }

  #watchBoxes(): void {
    const { isConnected, shadowRoot } = this.host;
    const boxes = isConnected && shadowRoot ? [...shadowRoot.querySelectorAll(this.layoutSelector)] : [];
    if (boxes.length === this.#watched.length && boxes.every((box) => this.#watched.includes(box))) return;
    this.#unwatch?.();
    this.#unwatch = boxes.length > 0 ? watchViewport(boxes, () => this.updateLayout()) : undefined;
    this.#watched = boxes;
  }

  #measure(): void {
    this.layout = this.measure(this.layout);
    if (!this.layout) this.surface.release();
  }

  #onFrame(now: number): boolean {
    if (this.layout && this.isStale(this.layout)) this.#measure();
    this.quads.clear();
    return this.layout !== undefined && this.drawFrame(this.layout, now);
  }
}
