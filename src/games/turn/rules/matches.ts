import { longestRunWith, SHORTEST_MATCH } from '../../../match3/runs.ts';
import { type Grid, tileAt } from './grid.ts';
import { EMPTY, LOCK } from './tile.ts';

export { SHORTEST_MATCH };

/** The longer of the two lines of like faces, across and down, that a cell is in. */
export function longestRun(grid: Grid, cell: number): number {
  const tile = tileAt(grid, cell);
  return tile === EMPTY ? 0 : longestRunWith(grid, cell, tile, LOCK);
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
