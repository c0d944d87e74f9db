// Where things are on the canvas, in device pixels.

import { clamp } from '../../../render/easing.ts';
import type { Box } from '../../../render/quads.ts';
import { CELLS, columnOf, rowOf, SIZE } from '../rules/grid.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A tile's centre and the length of its side. */
export interface Pose extends Point {
  readonly size: number;
}

/** The size of a cell, and how far the board is scrolled within its viewport. */
export interface Camera extends Point {
  readonly cell: number;
}

export interface Geometry {
  readonly ratio: number;
  readonly width: number;
  readonly height: number;
  /** The viewport that the board scrolls in. */
  readonly board: Box;
  readonly cell: number;
  /** The same as `cell` on a board that is large enough as it is. */
  readonly zoomedCell: number;
  /** The row of slots, each as wide as the row is high. */
  readonly rack: Box;
}

/** Where a dragged tile would drop. With neither field, it returns to its own slot. */
export interface DropTarget {
  readonly cell?: number;
  readonly slot?: number;
}

export function cellPose({ board }: Geometry, camera: Camera, cell: number): Pose {
  return {
    x: board.x - camera.x + (columnOf(cell) + 0.5) * camera.cell,
    y: board.y - camera.y + (rowOf(cell) + 0.5) * camera.cell,
    size: camera.cell,
  };
}

export function slotPose({ rack }: Geometry, slot: number): Pose {
  return { x: rack.x + (slot + 0.5) * rack.height, y: rack.y + rack.height / 2, size: rack.height };
}

export function isWithin(box: Box, { x, y }: Point, margin = 0): boolean {
  return (
    Math.abs(x - box.x - box.width / 2) <= box.width / 2 + margin &&
    Math.abs(y - box.y - box.height / 2) <= box.height / 2 + margin
  );
}

/** A drop that just misses a free space takes the nearest one. */
export function findDropTarget(
  geometry: Geometry,
  camera: Camera,
  point: Point,
  accepts: (cell: number) => boolean,
): DropTarget {
  const { board, rack } = geometry;
  if (isWithin(board, point, geometry.cell / 4)) {
    const distanceTo = (cell: number): number => {
      const { x, y } = cellPose(geometry, camera, cell);
      return Math.hypot(x - point.x, y - point.y);
    };
    const near = [...Array(CELLS).keys()].filter(
      (cell) => distanceTo(cell) < camera.cell * 0.9 && accepts(cell),
    );
    return { cell: near.sort((one, other) => distanceTo(one) - distanceTo(other))[0] };
  }
  if (!isWithin(rack, point, rack.height)) return {};
  return { slot: Math.floor(clamp(point.x - rack.x, 0, rack.width - 1) / rack.height) };
}

/** The direction to pan in for a point at an edge of the viewport, if there is more board that way. */
export function panDirection({ board }: Geometry, camera: Camera, point: Point): Point | undefined {
  const reach = camera.cell / 2;
  const sign = (inside: number, scroll: number): number => {
    if (inside < reach && scroll > 0) return -1;
    return Number(inside > board.width - reach && scroll < (SIZE - 0.05) * camera.cell - board.width);
  };
  const direction = { x: sign(point.x - board.x, camera.x), y: sign(point.y - board.y, camera.y) };
  return (direction.x || direction.y) && isWithin(board, point, reach) ? direction : undefined;
}

/** Zooms so that a cell stays where it is on screen, as far as that leaves room around it. */
export function zoomAround({ board, cell: size, zoomedCell }: Geometry, cell: number): Camera {
  const scrollFor = (place: number): number => {
    const room = Math.min(2.5 * zoomedCell, board.width / 2);
    const onScreen = clamp((place + 0.5) * size, room, board.width - room);
    return Math.round(clamp((place + 0.5) * zoomedCell - onScreen, 0, SIZE * zoomedCell - board.width));
  };
  return { cell: zoomedCell, x: scrollFor(columnOf(cell)), y: scrollFor(rowOf(cell)) };
}
