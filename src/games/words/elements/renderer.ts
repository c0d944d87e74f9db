import type { ReactiveController, ReactiveElement } from 'lit';
import { FrameLoop } from '../../../render/frame-loop.ts';
import type { Surface } from '../../../render/surface.ts';
import { watchViewport } from '../../../ui/viewport.ts';
import type { Placed } from '../rules/state.ts';
import { isFree } from '../view/cells.ts';
import { type Arrival, drawBoard, drawCursor, drawDropTarget, planArrivals } from '../view/draw-board.ts';
import { type Drag, HandAnimator } from '../view/draw-hand.ts';
import { findDropTarget, type Point } from '../view/geometry.ts';
import { placedOf } from '../view/hand.ts';
import type { ArtStyle } from '../view/sprites.ts';
import { Easel } from './easel.ts';
import type { Desk } from './move-draft.ts';
import { Zoom } from './zoom.ts';

/** Draws the desk against the clock, and only while something moves and can be seen. */
export class Stage implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #desk: Desk;
  readonly #style: (table: HTMLElement) => ArtStyle;
  readonly #easel = new Easel();
  readonly #zoom = new Zoom();
  readonly #tiles = new HandAnimator();
  readonly #loop = new FrameLoop((now) => this.#frame(now));
  readonly #reducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  #arrivals: Arrival[] = [];
  /** The tile being dragged, and its centre in CSS pixels. */
  #held?: { id: number; point: Point };
  #unwatch?: () => void;
  #wasHidden = false;

  constructor(host: ReactiveElement, desk: Desk, style: (table: HTMLElement) => ArtStyle) {
    this.#host = host;
    this.#desk = desk;
    this.#style = style;
    host.addController(this);
  }

  get surface(): Surface {
    return this.#easel.surface;
  }

  get canZoom(): boolean {
    const geometry = this.#easel.fitted?.geometry;
    return geometry !== undefined && geometry.zoomedCell > geometry.cell;
  }

  get isZoomed(): boolean {
    return this.#zoom.isIn;
  }

  /** The tile being dragged, and where it would land now. */
  get drag(): Drag | undefined {
    const geometry = this.#easel.fitted?.geometry;
    const viewport = this.#find('.viewport');
    const { view } = this.#desk;
    if (!this.#held || !geometry || !viewport || !view) return undefined;
    const { id, point: inCss } = this.#held;
    const point = { x: inCss.x * geometry.ratio, y: inCss.y * geometry.ratio };
    const camera = this.#zoom.target(viewport, geometry);
    return { id, point, dropTarget: findDropTarget(geometry, camera, point, (cell) => isFree(view, cell)) };
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    // The board and the rack can move within a table that keeps its size.
    const boxes = ['.table', '.panel', '.area', '.tray', '.foot'].flatMap((name) => this.#find(name) ?? []);
    if (this.#host.isConnected && boxes.length > 0)
      this.#unwatch ??= watchViewport(boxes, () => this.refit());
    this.refit();
  }

  hostDisconnected(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    // An element that is only being moved is back by then, and keeps its context.
    queueMicrotask(() => this.refit());
  }

  /** Call before the desk follows the move, while it still has the tiles laid. */
  receive(tiles: readonly Placed[]): void {
    this.#arrivals = planArrivals(tiles, placedOf(this.#desk.hand), performance.now());
  }

  hold(held?: { id: number; point: Point }): void {
    this.#held = held;
    this.#find('.table')?.toggleAttribute('data-dragging', held !== undefined);
    this.wake();
  }

  shake(): void {
    this.#tiles.shake(performance.now());
    this.wake();
  }

  /** Zooms a small board in on a cell or, without one, out. */
  look(cell?: number): void {
    const [geometry, viewport] = [this.#easel.fitted?.geometry, this.#find('.viewport')];
    if (!geometry || !viewport) return;
    const wasZoomed = this.isZoomed;
    this.#zoom.look(viewport, geometry, cell, this.#calm);
    if (wasZoomed !== this.isZoomed) this.#host.requestUpdate();
    this.wake();
  }

  wake(): void {
    if (this.#visible) this.#loop.requestFrame();
    else this.#loop.stop();
  }

  /** Draws again, at the table's size and in its colours. */
  refit(): void {
    const [table, { view }] = [this.#find('.table'), this.#desk];
    if (!table || !view) return;
    const before = this.#easel.fitted;
    this.#easel.fit(table, view.rackSize, this.#style(table));
    table.toggleAttribute('data-zoomable', this.canZoom);
    if (!this.canZoom) this.look();
    if (this.#wasHidden && !document.hidden) this.surface.retryWebgl();
    this.#wasHidden = document.hidden;
    this.wake();
    // Waiting for the next frame would show one frame of a stretched canvas.
    const after = this.#easel.fitted;
    if (this.#visible && JSON.stringify(before?.geometry) !== JSON.stringify(after?.geometry))
      this.#loop.drawNow();
  }

  get #visible(): boolean {
    return this.#easel.fitted !== undefined && !document.hidden;
  }

  get #calm(): boolean {
    return this.#reducedMotion?.matches ?? false;
  }

  #find(selector: string): HTMLElement | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
  }

  #frame(now: number): boolean {
    const { fitted, quads } = this.#easel;
    const { view, hand, raised, cursor } = this.#desk;
    const viewport = this.#find('.viewport');
    if (!fitted || !view || !viewport) return false;
    const { geometry, art } = fitted;
    const { drag } = this;
    const isPanning = this.#zoom.panTowards(viewport, geometry, drag?.point, now);
    const scene = {
      quads,
      art,
      geometry,
      now,
      reducedMotion: this.#calm,
      camera: this.#zoom.camera(viewport, geometry, now),
    };
    quads.clear();
    const isArriving = drawBoard(scene, view, this.#arrivals);
    if (drag?.dropTarget.cell !== undefined) drawDropTarget(scene, drag.dropTarget.cell);
    else if (cursor && !drag) drawCursor(scene, view, cursor);
    const isGliding = this.#tiles.draw(scene, { hand, raised, drag });
    this.#easel.paint();
    return isArriving || isGliding || isPanning || this.#zoom.isMoving(now);
  }
}
