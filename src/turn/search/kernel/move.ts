// A move is a small number: its kind, its column and its height, in four bits each.
import { columnOf, rowOf, type Size } from '../../rules/grid.ts';
import { formatMove, type Move } from '../../rules/moves.ts';

export type MoveCode = number;

/** A swap is named by its lower or its left cell. */
export const TURN = 0;
export const SWAP_UP = 1;
export const SWAP_RIGHT = 2;

export function moveCode(kind: number, column: number, height: number): MoveCode {
  return (kind << 8) | (column << 4) | height;
}

export function kindOfMove(move: MoveCode): number {
  return move >> 8;
}

export function columnOfMove(move: MoveCode): number {
  return (move >> 4) & 15;
}

export function heightOfMove(move: MoveCode): number {
  return move & 15;
}

export function encodeMove(size: Size, [first, second]: Move): MoveCode {
  const at = (kind: number, cell: number): MoveCode =>
    moveCode(kind, columnOf(size, cell), size.rows - 1 - rowOf(size, cell));
  if (second === undefined) return at(TURN, first);
  return second === first + 1 ? at(SWAP_RIGHT, first) : at(SWAP_UP, second);
}

/** The move in the notation, such as `c5` or `c5-d5`. */
export function nameMove(size: Size, move: MoveCode): string {
  const cell = (size.rows - 1 - heightOfMove(move)) * size.columns + columnOfMove(move);
  const kind = kindOfMove(move);
  if (kind === TURN) return formatMove(size, [cell]);
  return formatMove(size, kind === SWAP_UP ? [cell - size.columns, cell] : [cell, cell + 1]);
}
