import type { Box } from '../../../render/quads.ts';
import { Quads } from '../../../render/quads.ts';
import { Surface } from '../../../render/surface.ts';
import { SIZE } from '../rules/grid.ts';
import type { Geometry, Point } from '../view/geometry.ts';
import { type Art, type ArtStyle, drawArt } from '../view/sprites.ts';

/** In CSS pixels. Below the first a finger covers several spaces, and zooming brings them to about the second. */
const SMALL_CELL = 32;
const ZOOMED_CELL = 44;
/** The well's rim, as a share of its side. */
const RIM = 0.012;

/** Where an element is within the table, in CSS pixels. Unlike a client rectangle, no host's transform alters it. */
export function offsetIn(table: Element, element: HTMLElement): Point {
  let [x, y] = [0, 0];
  for (let at: Element | null = element; at instanceof HTMLElement && at !== table; at = at.offsetParent) {
    x += at.offsetLeft - (at === element ? 0 : at.scrollLeft);
    y += at.offsetTop - (at === element ? 0 : at.scrollTop);
  }
  return { x, y };
}

/** Fits the canvas and its art to the table, one pixel per device pixel. */
export class Easel {
  readonly surface = new Surface();
  readonly quads = new Quads();
  fitted?: { geometry: Geometry; art: Art; style: ArtStyle; key: string };

  /** Also tells the CSS the sizes, so that the controls lie exactly over what is drawn. */
  fit(table: HTMLElement, slots: number, style: ArtStyle): void {
    const [area, tray, viewport, rack] = ['.area', '.tray', '.viewport', '.slots'].map((name) =>
      table.querySelector<HTMLElement>(name),
    );
    const ratio = devicePixelRatio;
    const cell = Math.floor(
      (Math.min(area?.clientWidth ?? 0, area?.clientHeight ?? 0) * ratio * (1 - 2 * RIM)) / SIZE,
    );
    if (!tray || !viewport || !rack || cell < 2) {
      this.takeDown();
      return;
    }
    const tile = Math.max(
      2,
      Math.floor((tray.clientWidth * ratio * (1 - 2 * RIM * 1.5)) / Math.max(slots, 7)),
    );
    const zoomedCell = cell < SMALL_CELL * ratio ? Math.min(2 * cell, Math.round(ZOOMED_CELL * ratio)) : cell;
    for (const [name, pixels] of Object.entries({ cell, zoomedCell, tile }))
      table.style.setProperty(`--_${name}`, `${pixels / ratio}px`);
    table.style.setProperty('--_slots', String(slots));

    const boxOf = (element: HTMLElement, width: number, height: number): Box => {
      const { x, y } = offsetIn(table, element);
      return { x: Math.round(x * ratio), y: Math.round(y * ratio), width, height };
    };
    const [width, height] = [Math.round(table.clientWidth * ratio), Math.round(table.clientHeight * ratio)];
    Object.assign(this.surface.element.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    const board = boxOf(viewport, cell * SIZE, cell * SIZE);
    const geometry = { ratio, width, height, cell, zoomedCell, board, rack: boxOf(rack, tile * slots, tile) };

    const key = JSON.stringify([cell, zoomedCell, tile, style.font, style.labels]);
    const kept =
      this.fitted?.key === key && this.fitted.style.palette === style.palette ? this.fitted.art : undefined;
    this.fitted = { geometry, style, key, art: kept ?? drawArt([cell, zoomedCell, tile], style) };
  }

  paint(): void {
    if (!this.fitted) return;
    const { width, height } = this.fitted.geometry;
    this.surface.paint({ quads: this.quads, atlas: this.fitted.art.atlas, width, height });
  }

  takeDown(): void {
    this.fitted = undefined;
    this.surface.release();
  }
}
