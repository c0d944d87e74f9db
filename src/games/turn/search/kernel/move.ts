// A move is a small number: its kind, and below that its tile's place in eight bits.
import type { Size } from '../../rules/grid.ts';
import { formatMove, type Move } from '../../rules/moves.ts';
import { cellOfPlace, placeOfCell } from './planes.ts';

export type MoveCode = number;

/** A swap is named by its lower or its left cell. */
export const TURN = 0;
export const SWAP_UP = 1;
export const SWAP_RIGHT = 2;

export function moveCode(kind: number, place: number): MoveCode {
  return (kind << 8) | place;
}

export function kindOfMove(move: MoveCode): number {
  return move >> 8;
}

export function placeOfMove(move: MoveCode): number {
  return move & 255;
}

export function encodeMove(size: Size, [first, second]: Move): MoveCode {
  const at = (kind: number, cell: number): MoveCode => moveCode(kind, placeOfCell(size, cell));
  if (second === undefined) return at(TURN, first);
  return second === first + 1 ? at(SWAP_RIGHT, first) : at(SWAP_UP, second);
}

/** The move in the notation, such as `c5` or `c5-d5`. */
export function nameMove(size: Size, move: MoveCode): string {
  const cell = cellOfPlace(size, placeOfMove(move));
  const kind = kindOfMove(move);
  if (kind === TURN) return formatMove(size, [cell]);
  return formatMove(size, kind === SWAP_UP ? [cell - size.columns, cell] : [cell, cell + 1]);
}
