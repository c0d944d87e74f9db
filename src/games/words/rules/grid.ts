import type { Placed } from './state.ts';

export const SIZE = 15;
export const CELLS = SIZE * SIZE;
export const EMPTY = '.';
export const EMPTY_BOARD = EMPTY.repeat(CELLS);

/** A direction is the step from one cell to the next. */
export const ACROSS = 1;
/** @alias */
export const DOWN = SIZE;
export type Direction = typeof ACROSS | typeof DOWN;

export const rowOf = (cell: number): number => Math.floor(cell / SIZE);
export const columnOf = (cell: number): number => cell % SIZE;
export const crossing = (direction: Direction): Direction => (direction === ACROSS ? DOWN : ACROSS);

/** The cell `steps` along, unless that is off the board. */
export function along(cell: number, direction: Direction, steps = 1): number | undefined {
  const place = (direction === ACROSS ? columnOf(cell) : rowOf(cell)) + steps;
  return place >= 0 && place < SIZE ? cell + direction * steps : undefined;
}

export function hasTile(board: string, cell: number | undefined): cell is number {
  return cell !== undefined && board[cell] !== EMPTY;
}

/** `H8`: the column, then the row. Where a word starts across, the row comes first. */
export function formatCell(cell: number, direction: Direction = DOWN): string {
  const column = String.fromCharCode('A'.charCodeAt(0) + columnOf(cell));
  const row = rowOf(cell) + 1;
  return direction === DOWN ? `${column}${row}` : `${row}${column}`;
}

export function withTiles(board: string, tiles: readonly Placed[]): string {
  const letters = [...board];
  for (const { cell, letter } of tiles) letters[cell] = letter;
  return letters.join('');
}

export function withoutTiles(board: string, tiles: readonly Placed[]): string {
  return withTiles(
    board,
    tiles.map(({ cell }) => ({ cell, letter: EMPTY })),
  );
}

/** The unbroken run of tiles through a cell. */
export function runThrough(board: string, cell: number, direction: Direction): number[] {
  const cells = [cell];
  for (let steps = -1; hasTile(board, along(cell, direction, steps)); steps--) {
    cells.unshift(cell + direction * steps);
  }
  for (let steps = 1; hasTile(board, along(cell, direction, steps)); steps++) {
    cells.push(cell + direction * steps);
  }
  return cells;
}
