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
  while (count < room && ((board.tiles[cell + step * (count + 1)] as number) | flags) === (tile | flags))
    count++;
  return count;
}

/** The longer of the two runs, across and down, that `cell` would be in if it held `tile`. */
export function longestRunWith(board: FlatBoard, cell: number, tile: number, flags = 0): number {
  const { rows, columns } = board;
  const column = cell % columns;
  const row = (cell - column) / columns;
  const left = countAlike(board, cell, tile, flags, -1, column);
  const right = countAlike(board, cell, tile, flags, 1, columns - 1 - column);
  const up = countAlike(board, cell, tile, flags, -columns, row);
  const down = countAlike(board, cell, tile, flags, columns, rows - 1 - row);
  return 1 + Math.max(left + right, up + down);
}
