import type { State } from '../rules/state.ts';

type Shape = Pick<State, 'rows' | 'columns' | 'stage'>;

/** The well's padding and the next-tile row's height, in cells. */
const PADDING = 0.12;
const NEXT_ROW = 0.66;
/** A stage's padding, which holds its lamps. */
export const RIM = 0.6;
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

const paddingOf = (size: Shape): number => (size.stage ? RIM : PADDING);

/** The board's width and height, in cells. */
export function proportions(size: Shape, hasNextRow: boolean): [width: number, height: number] {
  return [size.columns + 2 * paddingOf(size), size.rows + 2 * paddingOf(size) + (hasNextRow ? NEXT_ROW : 0)];
}

/** The largest board that fits a box. */
export function fitLayout(size: Shape, hasNextRow: boolean, boxWidth: number, boxHeight: number): Layout {
  const [across, down] = proportions(size, hasNextRow);
  const fitting = Math.floor(Math.min(boxWidth / across, boxHeight / down, LARGEST_CELL));
  const cell = Math.max(SMALLEST_CELL, fitting);
  const padding = Math.floor(cell * paddingOf(size));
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
