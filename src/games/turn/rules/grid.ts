import { EMPTY, formatTile, isLocked, type Tile } from './tile.ts';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Grid extends Size {
  /** Row by row from the top left. A cell is an index into this list. */
  readonly tiles: readonly Tile[];
}

export const SHORTEST_SIDE = 3;
export const LONGEST_SIDE = 16;

const COLUMN_LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function rowOf(size: Size, cell: number): number {
  return Math.floor(cell / size.columns);
}

export function columnOf(size: Size, cell: number): number {
  return cell % size.columns;
}

export function columnName(column: number): string {
  return COLUMN_LETTERS.charAt(column);
}

export function formatCell(size: Size, cell: number): string {
  return columnName(columnOf(size, cell)) + (rowOf(size, cell) + 1);
}

/** Takes a name that is known to be on the board. */
export function parseCell(size: Size, name: string): number {
  return (Number(name.slice(1)) - 1) * size.columns + COLUMN_LETTERS.indexOf(name.charAt(0));
}

export function tileAt(grid: Grid, cell: number): Tile {
  const tile = grid.tiles[cell];
  if (tile === undefined) throw new RangeError(`Cell ${cell} is off the board.`);
  return tile;
}

export function areNeighbours(size: Size, first: number, second: number): boolean {
  const across = Math.abs(columnOf(size, first) - columnOf(size, second));
  const down = Math.abs(rowOf(size, first) - rowOf(size, second));
  return across + down === 1;
}

/** The next cell in the way that a face points: up, right, down or left. There is none past the edge. */
export function neighbourOf(size: Size, cell: number, face: number): number | undefined {
  const column = columnOf(size, cell) + ([0, 1, 0, -1][face] ?? 0);
  const row = rowOf(size, cell) + ([-1, 0, 1, 0][face] ?? 0);
  const isInside = column >= 0 && column < size.columns && row >= 0 && row < size.rows;
  return isInside ? row * size.columns + column : undefined;
}

export function freeCells(grid: Grid): number[] {
  return [...grid.tiles.keys()].filter((cell) => !isLocked(tileAt(grid, cell)));
}

export function countTiles(grid: Grid): number {
  return grid.tiles.filter((tile) => tile !== EMPTY).length;
}

/** The board as text: rows from the top, joined by `/`, with locked tiles in capitals. */
export function formatBoard(grid: Grid): string {
  const letters = grid.tiles.map(formatTile).join('');
  const rows = Array.from({ length: grid.rows }, (_, row) =>
    letters.slice(row * grid.columns, (row + 1) * grid.columns),
  );
  return rows.join('/');
}
