import type { Box } from '../../../render/quads.ts';
import { BoardRenderer, setCssLengths } from '../../../ui/board-renderer.ts';
import { ThemeController, type ThemeName } from '../../../ui/theme.ts';
import { paletteReader, type Shades } from '../../../ui/tile-colours.ts';
import { SIZE } from '../rules/grid.ts';
import type { Placed, Turn } from '../rules/state.ts';
import { isFree } from '../view/cells.ts';
import { premiumLabels } from '../view/descriptions.ts';
import {
  type Arrival,
  type Departure,
  drawBoard,
  drawCursor,
  drawDepartures,
  drawDropTarget,
  planArrivals,
  planDepartures,
} from '../view/draw-board.ts';
import { type Drag, HandAnimator } from '../view/draw-hand.ts';
import type { Say } from '../view/english.ts';
import { findDropTarget, type Geometry, type Point } from '../view/geometry.ts';
import { laidTiles } from '../view/hand.ts';
import { PALETTES, type Palette } from '../view/palette.ts';
import { type Art, drawArt } from '../view/sprites.ts';
import type { WordsAttributes } from './attributes.ts';
import type { DraftEdit, MoveDraft } from './move-draft.ts';
import { Zoom } from './zoom.ts';

/** The `--words-tile-*` properties, in the order that `recolour` takes their shades. */
export const TILE_COLOURS = ['face', 'laid', 'last', 'letter'];

/** In CSS pixels. A finger covers several cells below the first size, and zooming brings them to about the second. */
const SMALL_CELL = 32;
const ZOOMED_CELL = 44;
/** The rims around the board and the rack, as fractions of their widths. */
const BOARD_RIM = 0.012;
const RACK_RIM = 0.018;
/** What coordinates add to the board's rim on two sides: a fraction of its width, and the least in CSS pixels. */
const GUTTER = 0.018;
const LEAST_GUTTER = 8;

interface WordsLayout extends Geometry {
  readonly art: Art;
  /** What the art was drawn for, so that it is kept while these stay the same. */
  readonly artKey: string;
  readonly palette: Palette;
  readonly geometryKey: string;
}

function recolour(base: Palette, [plain, laid, last, letter]: (Shades | undefined)[]): Palette {
  const { tiles } = base;
  return {
    ...base,
    tiles: { plain: plain ?? tiles.plain, laid: laid ?? tiles.laid, last: last ?? tiles.last },
    letter: letter?.fill ?? base.letter,
    blank: letter?.fill ?? base.blank,
  };
}

/** Where an element is within the table, in CSS pixels. Unlike a client rectangle, it ignores the page's transforms. */
export function offsetIn(table: Element, element: HTMLElement): Point {
  let [x, y] = [0, 0];
  for (let at: Element | null = element; at instanceof HTMLElement && at !== table; at = at.offsetParent) {
    x += at.offsetLeft - (at === element ? 0 : at.scrollLeft);
    y += at.offsetTop - (at === element ? 0 : at.scrollTop);
  }
  return { x, y };
}

/** Sizes the cells and the rack's tiles to whole device pixels, and gives the CSS those sizes. It has no result without room. */
function layOutTable(table: HTMLElement, slots: number, hasCoordinates: boolean): Geometry | undefined {
  const [boardArea, rackArea, viewport, rack] = ['.board-area', '.rack-area', '.viewport', '.slots'].map(
    (name) => table.querySelector<HTMLElement>(name),
  );
  if (!boardArea || !rackArea || !viewport || !rack) return undefined;
  const ratio = devicePixelRatio;
  const room = Math.min(boardArea.clientWidth, boardArea.clientHeight) * ratio;
  const gutter = hasCoordinates ? Math.round(Math.max(LEAST_GUTTER * ratio, room * GUTTER)) : 0;
  const cell = Math.floor((room * (1 - 2 * BOARD_RIM) - gutter) / SIZE);
  if (cell < 2) return undefined;
  const rackWidth = rackArea.clientWidth * ratio * (1 - 2 * RACK_RIM);
  const tile = Math.max(2, Math.floor(rackWidth / Math.max(slots, 7)));
  const zoomedCell = cell < SMALL_CELL * ratio ? Math.min(2 * cell, Math.round(ZOOMED_CELL * ratio)) : cell;
  setCssLengths(table, { cell, zoomedCell, tile, gutter });
  table.style.setProperty('--_slots', String(slots));

  const boxOf = (element: HTMLElement, width: number, height: number): Box => {
    const { x, y } = offsetIn(table, element);
    return { x: Math.round(x * ratio), y: Math.round(y * ratio), width, height };
  };
  return {
    ratio,
    width: Math.round(table.clientWidth * ratio),
    height: Math.round(table.clientHeight * ratio),
    cell,
    zoomedCell,
    board: boxOf(viewport, cell * SIZE, cell * SIZE),
    rack: boxOf(rack, tile * slots, tile),
  };
}

/** Draws the board and the rack on one canvas, which covers the table, and zooms a small board. */
export class WordsRenderer extends BoardRenderer<WordsLayout> {
  /** The board and the rack can move within a table that keeps its size. */
  protected readonly layoutSelector = '.table, .panel, .board-area, .rack-area, .footer';
  readonly #themes = new ThemeController(this.host);
  readonly #readPalette = paletteReader(this.host, recolour);
  readonly #zoom = new Zoom();
  readonly #handAnimator = new HandAnimator();
  #arrivals: Arrival[] = [];
  #departures: Departure[] = [];
  #dragged?: { id: number; point: Point };
  /** Whether any tile was laid before the draft's latest change. */
  #hadLaid = false;

  constructor(
    private readonly board: WordsAttributes,
    private readonly draft: MoveDraft,
    private readonly say: Say,
  ) {
    super(board);
  }

  get theme(): ThemeName {
    return this.#themes.resolve(this.board.theme);
  }

  get canZoom(): boolean {
    return this.layout !== undefined && this.layout.zoomedCell > this.layout.cell;
  }

  get isZoomed(): boolean {
    return this.#zoom.isIn;
  }

  /** The tile being dragged, and where it would drop now. */
  get drag(): Drag | undefined {
    const { layout } = this;
    const { view } = this.draft;
    const viewport = this.find('.viewport');
    if (!this.#dragged || !layout || !viewport || !view) return undefined;
    const { id, point: inCss } = this.#dragged;
    const point = { x: inCss.x * layout.ratio, y: inCss.y * layout.ratio };
    const camera = this.#zoom.target(viewport, layout);
    return { id, point, dropTarget: findDropTarget(layout, camera, point, (cell) => isFree(view, cell)) };
  }

  /** `point` is the tile's centre within the table, in CSS pixels. */
  setDraggedTile(tile: { id: number; point: Point } | undefined): void {
    this.#dragged = tile;
    this.find('.table')?.toggleAttribute('data-dragging', tile !== undefined);
    this.requestFrame();
  }

  /** Call before the draft gets the view that follows these turns, while it still has their tiles laid. */
  animateTurns(turns: readonly Turn[]): void {
    const tilesOf = (type: Turn['type']): Placed[] =>
      turns.flatMap((turn) => (turn.type === type ? turn.tiles : []));
    const now = performance.now();
    this.#arrivals = planArrivals(tilesOf('play'), laidTiles(this.draft.hand), now);
    this.#departures = planDepartures(tilesOf('withdrawn'), now);
  }

  shakeLaidTiles(): void {
    this.#handAnimator.shake(performance.now());
    this.requestFrame();
  }

  /** Zooms a small board in on a cell, or brings the cell into sight if it is zoomed already. No cell zooms out. */
  zoomTo(cell: number | undefined): void {
    const viewport = this.find('.viewport');
    if (!this.layout || !viewport) return;
    const wasZoomed = this.isZoomed;
    // First, since this is what brings `reducedMotion` up to date.
    this.requestFrame();
    this.#zoom.moveTo(viewport, this.layout, this.canZoom ? cell : undefined, this.reducedMotion);
    if (wasZoomed !== this.isZoomed) this.host.requestUpdate();
  }

  zoomOut(): void {
    this.zoomTo(undefined);
  }

  toggleZoom(cell: number): void {
    if (this.isZoomed) this.zoomOut();
    else this.zoomTo(cell);
  }

  /** Zooms in on the first tile that a finger lays, and follows the next ones. Zooms out for a whole play, or for no tiles. */
  zoomAfterEdit(edit: DraftEdit | undefined, isByTouch: boolean): void {
    const { hasLaid } = this.draft;
    const cell = edit?.tile?.cell;
    if (cell === undefined) {
      if (edit?.type === 'lay' || (this.#hadLaid && !hasLaid)) this.zoomOut();
    } else if (this.isZoomed || (isByTouch && !this.#hadLaid)) {
      this.zoomTo(cell);
    }
    this.#hadLaid = hasLaid;
  }

  /** Zooms out, unless the player is in the middle of laying tiles. */
  zoomAfterGameChange(): void {
    this.#hadLaid = this.draft.hasLaid;
    if (!this.#hadLaid && !this.drag) this.zoomOut();
  }

  override hostUpdated(): void {
    super.hostUpdated();
    this.updateLayout();
  }

  override updateLayout(): void {
    super.updateLayout();
    this.find('.table')?.toggleAttribute('data-zoomable', this.canZoom);
    if (!this.canZoom) this.zoomOut();
  }

  protected measure(previous: WordsLayout | undefined): WordsLayout | undefined {
    const table = this.find('.table');
    const { view } = this.draft;
    const geometry = table && view && layOutTable(table, view.rackSize, this.board.coordinates);
    if (!geometry) return undefined;
    const { width, height, ratio } = geometry;
    Object.assign(this.surface.element.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });

    const palette = this.#readPalette(PALETTES[this.theme]);
    const font = getComputedStyle(table).fontFamily;
    const tiles = this.draft.set;
    const labels = premiumLabels(this.say);
    const sizes = [geometry.cell, geometry.zoomedCell, geometry.rack.height];
    const artKey = JSON.stringify([sizes, font, labels, tiles.id]);
    const geometryKey = JSON.stringify(geometry);
    const keepsArt = previous?.artKey === artKey && previous.palette === palette;
    if (keepsArt && previous.geometryKey === geometryKey) return previous;
    const art = keepsArt ? previous.art : drawArt(sizes, { palette, font, tiles, labels });
    return { ...geometry, geometryKey, art, artKey, palette };
  }

  protected drawFrame(layout: WordsLayout, now: number): boolean {
    const { view, hand, raised, cursor } = this.draft;
    const viewport = this.find('.viewport');
    if (!view || !viewport) return false;
    const { drag, quads, reducedMotion } = this;
    const isPanning = this.#zoom.panTowards(viewport, layout, drag?.point, now);
    const camera = this.#zoom.camera(viewport, layout, now);
    const scene = { quads, art: layout.art, geometry: layout, camera, now, reducedMotion };
    const isArriving = drawBoard(scene, view, this.#arrivals);
    const isLeaving = drawDepartures(scene, this.#departures);
    if (drag?.dropTarget.cell !== undefined) drawDropTarget(scene, drag.dropTarget.cell);
    else if (cursor && !drag) drawCursor(scene, view, cursor);
    const isGliding = this.#handAnimator.draw(scene, { hand, raised, drag });
    this.paint(layout);
    return isArriving || isLeaving || isGliding || isPanning || this.#zoom.isMoving(now);
  }
}
