import { columnOf, type Grid, rowOf, tileAt } from './grid.ts';
import { EMPTY, faceOf } from './tile.ts';

export const SHORTEST_MATCH = 3;

/** How many cells in a row share `cell`'s face, going by `step` for at most `room` cells. */
function runFrom(grid: Grid, cell: number, step: number, room: number): number {
  const face = faceOf(tileAt(grid, cell));
  let length = 0;
  while (length < room && faceOf(tileAt(grid, cell + step * (length + 1))) === face) length++;
  return length;
}

/** The longer of the two lines of like faces, across and down, that a cell is in. */
export function longestRun(grid: Grid, cell: number): number {
  if (tileAt(grid, cell) === EMPTY) return 0;
  const { rows, columns } = grid;
  const column = columnOf(grid, cell);
  const row = rowOf(grid, cell);
  const across = runFrom(grid, cell, -1, column) + runFrom(grid, cell, 1, columns - 1 - column);
  const down = runFrom(grid, cell, -columns, row) + runFrom(grid, cell, columns, rows - 1 - row);
  return 1 + Math.max(across, down);
}

export function isMatched(grid: Grid, cell: number): boolean {
  return longestRun(grid, cell) >= SHORTEST_MATCH;
}

/** Every cell in a match, row by row. */
export function matchedCells(grid: Grid): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < grid.tiles.length; cell++) {
    if (isMatched(grid, cell)) cells.push(cell);
  }
  return cells;
}
