import type { State } from '../../rules/state.ts';
import {
  type Board,
  countFilled,
  freeMask,
  HIGH,
  LOCKED,
  LOW,
  loadBoard,
  MIDDLE,
  type MoveCode,
  moveCode,
  offsetOf,
  play,
  TURN,
} from '../kernel/index.ts';
import { lowestBit } from '../kernel/planes.ts';
import { Table } from './table.ts';

/** A column has at most 16 tiles, so two of its planes fit in a word. Every bit above them is set. */
const HALF = 16;
const ABOVE = -1 << HALF;

export const FIRST = 0;

/** The positions of one puzzle that have been met so far, numbered from `FIRST`. */
export class Positions {
  /** The number of the empty board, once it has been met. */
  cleared: number | undefined;
  private readonly board: Board;
  private readonly table: Table;
  private readonly key: Int32Array;

  constructor(
    state: State,
    readonly room: number,
  ) {
    this.board = loadBoard(state);
    this.key = new Int32Array(2 * state.columns);
    this.table = new Table(this.key.length, room);
    this.store();
    if (countFilled(this.board) === 0) this.cleared = FIRST;
  }

  get size(): number {
    return this.table.size;
  }

  /** The position, on a board that the next call will use again. */
  load(position: number): Board {
    const { planes, columns } = this.board;
    for (let column = 0; column < columns; column++) {
      const offset = offsetOf(column);
      const faces = this.table.wordOf(position, 2 * column);
      const rest = this.table.wordOf(position, 2 * column + 1);
      planes[offset + LOW] = faces | ABOVE;
      planes[offset + MIDDLE] = (faces >> HALF) | ABOVE;
      planes[offset + HIGH] = rest | ABOVE;
      planes[offset + LOCKED] = (rest >> HALF) | ABOVE;
    }
    return this.board;
  }

  moves(position: number): MoveCode[] {
    const { planes, columns } = this.load(position);
    const moves: MoveCode[] = [];
    for (let column = 0; column < columns; column++) {
      for (let free = freeMask(planes, column); free !== 0; free &= free - 1) {
        moves.push(moveCode(TURN, column, lowestBit(free)));
      }
    }
    return moves;
  }

  /** The position that a move leads to, or `FULL`. */
  after(position: number, move: MoveCode): number {
    const matched = play(this.load(position), move) > 0;
    const next = this.store();
    if (matched && countFilled(this.board) === 0) this.cleared = next;
    return next;
  }

  private store(): number {
    const { planes, columns } = this.board;
    for (let column = 0; column < columns; column++) {
      const offset = offsetOf(column);
      this.key[2 * column] = pair(planes[offset + LOW], planes[offset + MIDDLE]);
      this.key[2 * column + 1] = pair(planes[offset + HIGH], planes[offset + LOCKED]);
    }
    return this.table.add(this.key);
  }
}

function pair(lower = 0, upper = 0): number {
  return (lower & ~ABOVE) | (upper << HALF);
}
