import type { Size } from '../rules/grid.ts';

/** The well's padding and the next-tile row's height, in cells. */
const PADDING = 0.12;
const NEXT_ROW = 0.66;
/** Keeps the atlas within the 4096 pixels that every GPU accepts. */
const LARGEST_CELL = 480;
const SMALLEST_CELL = 4;

/** Whole device pixels, so that a tile at rest is never resampled. */
export interface Layout {
  readonly cell: number;
  readonly padding: number;
  /** Where the well begins, under the next-tile row. */
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The board's width and height, in cells. */
export function proportions(size: Size, hasNextRow: boolean): [width: number, height: number] {
  return [size.columns + 2 * PADDING, size.rows + 2 * PADDING + (hasNextRow ? NEXT_ROW : 0)];
}

/** The largest board that fits a box. */
export function fitLayout(size: Size, hasNextRow: boolean, boxWidth: number, boxHeight: number): Layout {
  const [across, down] = proportions(size, hasNextRow);
  const fitting = Math.floor(Math.min(boxWidth / across, boxHeight / down, LARGEST_CELL));
  const cell = Math.max(SMALLEST_CELL, fitting);
  const padding = Math.floor(cell * PADDING);
  const top = hasNextRow ? Math.floor(cell * NEXT_ROW) : 0;
  return {
    cell,
    padding,
    top,
    width: size.columns * cell + 2 * padding,
    height: top + size.rows * cell + 2 * padding,
  };
}

export function centreX(layout: Layout, column: number): number {
  return layout.padding + (column + 0.5) * layout.cell;
}

export function centreY(layout: Layout, row: number): number {
  return layout.top + layout.padding + (row + 0.5) * layout.cell;
}
