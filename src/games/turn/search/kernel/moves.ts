// The kernel's moves and lists of moves.
import type { Size } from '../../rules/grid.ts';
import { formatMove, type Move } from '../../rules/moves.ts';
import { countBits, lowestBit } from './bits.ts';
import type { Board } from './board.ts';
import { findMatchingSwaps, findMatchingTurns } from './matching-moves.ts';
import { cellOfPlace, freeMask, MOST_WORDS, placeOfCell, WORD } from './planes.ts';

/** A move's kind, and below that its tile's place in eight bits. */
export type MoveCode = number;

/** A swap is named by its lower or its left cell. */
export const TURN = 0;
export const SWAP_UP = 1;
const SWAP_RIGHT = 2;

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

/** A set of moves, as masks: choosing one at random then costs less than writing them all out would. */
export interface MoveList {
  count: number;
  swaps: boolean;
  /** One mask a word for turns. For swaps there are two: upwards, then to the right. */
  readonly masks: Int32Array;
  /** How many moves each mask holds together with those before it. */
  readonly totals: Int32Array;
}

export function createMoveList(): MoveList {
  const room = 2 * MOST_WORDS;
  return { count: 0, swaps: false, masks: new Int32Array(room), totals: new Int32Array(room) };
}

function addUp(list: MoveList, { words, swaps }: Board): number {
  const { masks, totals } = list;
  const slots = swaps ? 2 * words : words;
  let count = 0;
  for (let slot = 0; slot < slots; slot++) {
    count += countBits(masks[slot] ?? 0);
    totals[slot] = count;
  }
  list.swaps = swaps;
  list.count = count;
  return count;
}

/** Fills the list with the moves that match, and returns how many there are. */
export function listMatching(board: Board, list: MoveList): number {
  if (board.swaps) findMatchingSwaps(board, list.masks);
  else findMatchingTurns(board, list.masks);
  return addUp(list, board);
}

/** Fills the list with the legal moves, misses included, and returns how many there are. */
export function listLegal(board: Board, list: MoveList): number {
  if (board.swaps) return listMatching(board, list);
  for (let word = 0; word < board.words; word++) list.masks[word] = freeMask(board.planes, word);
  return addUp(list, board);
}

/** `index` must be below the list's count. */
export function moveAt({ masks, totals, swaps }: MoveList, index: number): MoveCode {
  let slot = 0;
  while ((totals[slot] ?? Infinity) <= index) slot++;
  let mask = masks[slot] ?? 0;
  for (let later = (totals[slot] ?? 0) - 1; later > index; later--) mask &= mask - 1;
  const bit = lowestBit(mask);
  if (!swaps) return moveCode(TURN, slot * WORD + bit);
  return moveCode(slot & 1 ? SWAP_RIGHT : SWAP_UP, (slot >> 1) * WORD + bit);
}
