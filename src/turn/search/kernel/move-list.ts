import { turnLimit } from '../../rules/modes.ts';
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import { type Board, countFree } from './board.ts';
import { matchingSwapsRight, matchingSwapsUp, matchingTurns } from './matching.ts';
import { type MoveCode, moveCode, SWAP_RIGHT, SWAP_UP, TURN } from './move.ts';
import { countBits, freeMask, lowestBit } from './planes.ts';

/** A set of moves, as masks: choosing one at random then costs less than writing them all out would. */
export interface MoveList {
  count: number;
  /** How many masks are in use. */
  size: number;
  readonly masks: Int32Array;
  /** The move that each mask's bit 0 stands for. */
  readonly bases: Int32Array;
}

export function createMoveList(): MoveList {
  const room = 2 * LONGEST_SIDE;
  return { count: 0, size: 0, masks: new Int32Array(room), bases: new Int32Array(room) };
}

function add(list: MoveList, kind: number, column: number, mask: number): void {
  list.masks[list.size] = mask;
  list.bases[list.size] = moveCode(kind, column, 0);
  list.size++;
  list.count += countBits(mask);
}

/** Fills the list with the moves that match, and returns how many there are. */
export function listMatching({ planes, columns, faces, swaps }: Board, list: MoveList): number {
  list.count = 0;
  list.size = 0;
  for (let column = 0; column < columns; column++) {
    if (swaps) {
      add(list, SWAP_UP, column, matchingSwapsUp(planes, column));
      add(list, SWAP_RIGHT, column, matchingSwapsRight(planes, column));
    } else {
      add(list, TURN, column, matchingTurns(planes, column, faces));
    }
  }
  return list.count;
}

/** Fills the list with the legal moves, misses included, and returns how many there are. */
export function listLegal(board: Board, list: MoveList): number {
  if (board.swaps) return listMatching(board, list);
  list.count = 0;
  list.size = 0;
  for (let column = 0; column < board.columns; column++)
    add(list, TURN, column, freeMask(board.planes, column));
  return list.count;
}

export function moveAt({ masks, bases, size }: MoveList, index: number): MoveCode {
  let skip = index;
  for (let slot = 0; slot < size; slot++) {
    let mask = masks[slot] ?? 0;
    const count = countBits(mask);
    if (skip < count) {
      for (; skip > 0; skip--) mask &= mask - 1;
      return (bases[slot] ?? 0) + lowestBit(mask);
    }
    skip -= count;
  }
  throw new RangeError('The list has no such move.');
}

const spare = createMoveList();

export function isOver(board: Board): boolean {
  if (board.turns >= turnLimit(board.mode)) return true;
  return (board.swaps ? listMatching(board, spare) : countFree(board)) === 0;
}
