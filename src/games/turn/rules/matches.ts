import { columnOf, type Grid, rowOf, tileAt } from './grid.ts';
import { EMPTY, faceOf } from './tile.ts';

const SHORTEST_MATCH = 3;

/** How many cells in a row share `cell`'s face, going by `step` for at most `room` cells. */
function runFrom(grid: Grid, cell: number, step: number, room: number): number {
  const face = faceOf(tileAt(grid, cell));
  let length = 0;
  while (length < room && faceOf(tileAt(grid, cell + step * (length + 1))) === face) length++;
  return length;
}

export function isMatched(grid: Grid, cell: number): boolean {
  if (tileAt(grid, cell) === EMPTY) return false;
  const { rows, columns } = grid;
  const column = columnOf(grid, cell);
  const across = runFrom(grid, cell, -1, column) + 1 + runFrom(grid, cell, 1, columns - 1 - column);
  if (across >= SHORTEST_MATCH) return true;

  const row = rowOf(grid, cell);
  const down = runFrom(grid, cell, -columns, row) + 1 + runFrom(grid, cell, columns, rows - 1 - row);
  return down >= SHORTEST_MATCH;
}

/** Every cell in a match, row by row. */
export function matchedCells(grid: Grid): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < grid.tiles.length; cell++) {
    if (isMatched(grid, cell)) cells.push(cell);
  }
  return cells;
}
