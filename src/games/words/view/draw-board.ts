// Draws the board: its spaces, the played tiles, the cursor and the drop target.
import { arch, easeOut, mix, progress, type Span } from '../../../render/easing.ts';
import { ACROSS, CELLS, columnOf, EMPTY, rowOf } from '../rules/grid.ts';
import type { Placed, View } from '../rules/state.ts';
import type { Cursor } from './cells.ts';
import { lastTiles } from './descriptions.ts';
import { cellPose } from './geometry.ts';
import { drawSprite, drawTile, type Scene } from './sprites.ts';

/** The animation of a tile that has just been played. It drops onto the board, or hops if it was already laid there. */
export interface Arrival extends Span {
  readonly cell: number;
  readonly wasLaid: boolean;
}

/** The animation of a withdrawn tile, which is lifted off the board. */
export interface Departure extends Span, Placed {}

export const ARRIVAL_GAP_MS = 55;
const ARRIVAL_MS = 260;
const DEPARTURE_MS = 600;

export function planArrivals(tiles: readonly Placed[], laid: readonly Placed[], now: number): Arrival[] {
  return tiles.map(({ cell }, index) => ({
    cell,
    wasLaid: laid.some((tile) => tile.cell === cell),
    start: now + index * ARRIVAL_GAP_MS,
    duration: ARRIVAL_MS,
  }));
}

export function planDepartures(tiles: readonly Placed[], now: number): Departure[] {
  return tiles.map((tile, index) => ({
    ...tile,
    start: now + index * ARRIVAL_GAP_MS,
    duration: DEPARTURE_MS,
  }));
}

/** Returns whether any is still in sight. */
export function drawDepartures(scene: Scene, departures: readonly Departure[]): boolean {
  const leaving = departures.filter((departure) => progress(departure, scene.now) < 1);
  for (const departure of leaving) {
    const rest = cellPose(scene.geometry, scene.camera, departure.cell);
    const amount = progress(departure, scene.now);
    const lift = scene.reducedMotion ? 0 : easeOut(amount);
    const pose = { ...rest, y: rest.y - lift * rest.size * 0.8, size: rest.size * mix(1, 1.4, lift) };
    drawTile(scene, 'last', departure.letter, pose, 1 - amount ** 2, scene.geometry.board);
  }
  return leaving.length > 0;
}

function drawArrival(scene: Scene, face: string, arrival: Arrival): void {
  const { board } = scene.geometry;
  const rest = cellPose(scene.geometry, scene.camera, arrival.cell);
  const amount = progress(arrival, scene.now);
  const lift = scene.reducedMotion ? 0 : arrival.wasLaid ? 0.3 * arch(amount) : 1 - easeOut(amount);
  const pose = { ...rest, y: rest.y - lift * rest.size * 0.5, size: rest.size * mix(1, 1.7, lift) };
  if (arrival.wasLaid) drawTile(scene, 'laid', face, pose, 1, board);
  drawTile(scene, 'last', face, pose, easeOut(amount), board);
}

/** Draws the spaces and the played tiles. Returns whether any is still moving. */
export function drawBoard(scene: Scene, view: View, arrivals: readonly Arrival[]): boolean {
  const { geometry, camera, now } = scene;
  // A play and its withdrawal can arrive together.
  const moving = arrivals.filter(
    (arrival) => progress(arrival, now) < 1 && view.board[arrival.cell] !== EMPTY,
  );
  const arriving = new Set(moving.map(({ cell }) => cell));
  const last = new Set(lastTiles(view).map(({ cell }) => cell));
  for (let cell = 0; cell < CELLS; cell++) {
    const pose = cellPose(geometry, camera, cell);
    const face = view.board.charAt(cell);
    if (face === EMPTY || arriving.has(cell)) {
      drawSprite(scene, ({ spaces }) => spaces[view.layout.charAt(cell)], pose, 1, geometry.board);
    } else {
      drawTile(scene, last.has(cell) ? 'last' : 'plain', face, pose, 1, geometry.board);
    }
  }
  for (const arrival of moving) drawArrival(scene, view.board.charAt(arrival.cell), arrival);
  return moving.length > 0;
}

export function drawCursor(scene: Scene, view: View, { cell, direction }: Cursor): void {
  const arrow = direction === ACROSS ? 'across' : 'down';
  const name = view.board[cell] === EMPTY ? arrow : 'ring';
  const pose = cellPose(scene.geometry, scene.camera, cell);
  drawSprite(scene, (sprites) => sprites[name], pose, 1, scene.geometry.board);
}

/** Highlights the cell that a dragged tile would drop on. Its row and column light up too, since the tile hides the cell. */
export function drawDropTarget(scene: Scene, target: number): void {
  const { geometry, camera } = scene;
  for (let cell = 0; cell < CELLS; cell++) {
    if (rowOf(cell) !== rowOf(target) && columnOf(cell) !== columnOf(target)) continue;
    const opacity = cell === target ? 0.5 : 0.13;
    drawSprite(scene, ({ glow }) => glow, cellPose(geometry, camera, cell), opacity, geometry.board);
  }
  drawSprite(scene, ({ ring }) => ring, cellPose(geometry, camera, target), 1, geometry.board);
}
