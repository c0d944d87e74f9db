import { clamp, easeOut, mix, progress, type Span } from '../../../render/easing.ts';
import { columnOf, rowOf } from '../rules/grid.ts';
import { type Camera, type Geometry, type Point, panDirection, zoomAround } from '../view/geometry.ts';

const GLIDE_MS = 240;
/** How many cells are kept in sight beyond a tile that is laid. */
const MARGIN_CELLS = 1.5;
/** How long a tile is held at an edge before the board pans. A tile from the rack crosses an edge on its way. */
const PAN_DELAY_MS = 350;
const PAN_CELLS_PER_SECOND = 6;

/** The board's camera. The browser does the panning: a zoomed board is a scrolling element, which the canvas follows. */
export class Zoom {
  isIn = false;
  #glide?: Span & { from: Camera };
  /** When a dragged tile reached an edge, and the time of the last frame since. */
  #edgePan?: { since: number; lastFrame: number };

  /** The camera at the end of any glide. The cells' buttons are there already. */
  target(viewport: HTMLElement, { cell, zoomedCell, ratio }: Geometry): Camera {
    if (!this.isIn) return { cell, x: 0, y: 0 };
    return {
      cell: zoomedCell,
      x: Math.round(viewport.scrollLeft * ratio),
      y: Math.round(viewport.scrollTop * ratio),
    };
  }

  camera(viewport: HTMLElement, geometry: Geometry, now: number): Camera {
    const to = this.target(viewport, geometry);
    if (!this.#glide || !this.isMoving(now)) return to;
    const { from } = this.#glide;
    const amount = easeOut(progress(this.#glide, now));
    return {
      cell: mix(from.cell, to.cell, amount),
      x: mix(from.x, to.x, amount),
      y: mix(from.y, to.y, amount),
    };
  }

  isMoving(now: number): boolean {
    return this.#glide !== undefined && progress(this.#glide, now) < 1;
  }

  /** Pans towards a dragged tile that is held at an edge. Returns whether more frames are needed. */
  panTowards(viewport: HTMLElement, geometry: Geometry, point: Point | undefined, now: number): boolean {
    const direction = this.isIn && point && panDirection(geometry, this.target(viewport, geometry), point);
    this.#edgePan = direction ? (this.#edgePan ?? { since: now, lastFrame: now }) : undefined;
    if (!direction || !this.#edgePan) return false;
    const step =
      ((now - this.#edgePan.lastFrame) / 1000) *
      PAN_CELLS_PER_SECOND *
      (geometry.zoomedCell / geometry.ratio);
    this.#edgePan.lastFrame = now;
    if (now - this.#edgePan.since > PAN_DELAY_MS) viewport.scrollBy(direction.x * step, direction.y * step);
    return true;
  }

  /** Zooms in on a cell or, if already in, scrolls it into sight. Without a cell, zooms out. */
  moveTo(viewport: HTMLElement, geometry: Geometry, cell: number | undefined, reducedMotion: boolean): void {
    const now = performance.now();
    const from = this.camera(viewport, geometry, now);
    const before = this.target(viewport, geometry);
    const isIn = cell !== undefined;
    let to: Point = { x: 0, y: 0 };
    if (isIn) to = this.isIn ? scrollIntoSight(before, geometry, cell) : zoomAround(geometry, cell);
    if (isIn === this.isIn && to.x === before.x && to.y === before.y) return;
    this.isIn = isIn;
    viewport.toggleAttribute('data-zoomed', isIn);
    viewport.scrollTo(to.x / geometry.ratio, to.y / geometry.ratio);
    if (reducedMotion) return;
    this.#glide = { from, start: now, duration: GLIDE_MS };
    // The outlines and badges are DOM and cannot glide with the canvas, so they are hidden meanwhile.
    viewport.querySelector('.marks')?.animate({ opacity: [0, 0, 0, 1] }, GLIDE_MS * 1.3);
  }
}

function scrollIntoSight(camera: Camera, { board }: Geometry, cell: number): Camera {
  const scrollFor = (scroll: number, place: number): number =>
    Math.round(
      clamp(
        scroll,
        (place + 1 + MARGIN_CELLS) * camera.cell - board.width,
        (place - MARGIN_CELLS) * camera.cell,
      ),
    );
  return { ...camera, x: scrollFor(camera.x, columnOf(cell)), y: scrollFor(camera.y, rowOf(cell)) };
}
