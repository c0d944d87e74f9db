import { countBits, lowestBit } from './bits.ts';
import type { Board } from './board.ts';
import { findMatchingTurns } from './matching-moves.ts';
import { type MoveCode, moveCode, SWAP_RIGHT, SWAP_UP, TURN } from './move.ts';
import { freeMask, MOST_WORDS, WORD } from './planes.ts';
import { findMatchingSwaps } from './swaps.ts';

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
