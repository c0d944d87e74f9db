// Measures runs of like tiles, for the toolkit and for Turn's rules.

/** A board of numbers. A cell is an index into `tiles`, which runs row by row from the top left. */
export interface FlatBoard {
  readonly rows: number;
  readonly columns: number;
  readonly tiles: readonly number[];
}

export const SHORTEST_MATCH = 3;

/**
 * How many tiles in a row are like `tile`, going from beside `cell` by `step` for at most `room` cells.
 * Tiles that differ only in the bits of `flags` are alike.
 */
export function countAlike(
  board: FlatBoard,
  cell: number,
  tile: number,
  flags: number,
  step: number,
  room: number,
): number {
  let count = 0;
  while (count < room && ((board.tiles[cell + step * (count + 1)] ?? 0) | flags) === (tile | flags)) count++;
  return count;
}

/** The longer of the two runs, across and down, that `cell` would be in if it held `tile`. */
export function longestRunWith(board: FlatBoard, cell: number, tile: number, flags = 0): number {
  const { rows, columns } = board;
  const column = cell % columns;
  const row = Math.floor(cell / columns);
  const count = (step: number, room: number): number => countAlike(board, cell, tile, flags, step, room);
  const across = count(-1, column) + count(1, columns - 1 - column);
  const down = count(-columns, row) + count(columns, rows - 1 - row);
  return 1 + Math.max(across, down);
}
