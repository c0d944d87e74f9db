import { clamp, easeOut, mix, progress, type Span } from '../../../render/easing.ts';
import { columnOf, rowOf } from '../rules/grid.ts';
import { type Camera, type Geometry, type Point, panDirection, zoomAround } from '../view/geometry.ts';

const GLIDE_MS = 240;
/** The spaces kept in sight beyond a tile that is laid. */
const LEAD = 1.5;
/** A tile on its way from the rack crosses an edge, and must not set the board moving. */
const DWELL_MS = 350;
const SPACES_A_SECOND = 6;

/** The board's camera. The browser does the panning: a zoomed board is a scrolling element, which the canvas follows. */
export class Zoom {
  isIn = false;
  #glide?: Span & { from: Camera };
  /** When a dragged tile came to an edge, and when the board last moved for it. */
  #dwell?: { since: number; moved: number };

  /** Where the board is going, which is where its controls already are. */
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

  /** Pans towards a dragged tile that is held at an edge. Returns whether to go on asking. */
  panTowards(viewport: HTMLElement, geometry: Geometry, point: Point | undefined, now: number): boolean {
    const push = this.isIn && point && panDirection(geometry, this.target(viewport, geometry), point);
    this.#dwell = push ? (this.#dwell ?? { since: now, moved: now }) : undefined;
    if (!push || !this.#dwell) return false;
    const step =
      ((now - this.#dwell.moved) / 1000) * SPACES_A_SECOND * (geometry.zoomedCell / geometry.ratio);
    this.#dwell.moved = now;
    if (now - this.#dwell.since > DWELL_MS) viewport.scrollBy(push.x * step, push.y * step);
    return true;
  }

  /** Zooms in around a cell or, if already in, brings it into sight. Without a cell, zooms out. */
  look(viewport: HTMLElement, geometry: Geometry, cell: number | undefined, calm: boolean): void {
    const now = performance.now();
    const from = this.camera(viewport, geometry, now);
    const before = this.target(viewport, geometry);
    const isIn = cell !== undefined && geometry.zoomedCell > geometry.cell;
    const to = isIn
      ? this.isIn
        ? reveal(before, geometry, cell)
        : zoomAround(geometry, cell)
      : { x: 0, y: 0 };
    if (isIn === this.isIn && to.x === before.x && to.y === before.y) return;
    this.isIn = isIn;
    viewport.toggleAttribute('data-zoomed', isIn);
    viewport.scrollTo(to.x / geometry.ratio, to.y / geometry.ratio);
    if (calm) return;
    this.#glide = { from, start: now, duration: GLIDE_MS };
    // The marks over the board cannot glide with it.
    viewport.querySelector('.marks')?.animate({ opacity: [0, 0, 0, 1] }, GLIDE_MS * 1.3);
  }
}

function reveal(camera: Camera, { board }: Geometry, cell: number): Camera {
  const scrollFor = (scroll: number, place: number): number =>
    Math.round(clamp(scroll, (place + 1 + LEAD) * camera.cell - board.width, (place - LEAD) * camera.cell));
  return { ...camera, x: scrollFor(camera.x, columnOf(cell)), y: scrollFor(camera.y, rowOf(cell)) };
}
