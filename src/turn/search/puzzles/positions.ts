import type { State } from '../../rules/state.ts';
import {
  type Board,
  columnOfMove,
  countFilled,
  createMoveList,
  HIGH,
  heightOfMove,
  LOCKED,
  LOW,
  listMatching,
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
  /** The position whose moves are being tried, with its key and its matching turns. */
  private focus: number | undefined;
  private readonly focusKey: Int32Array;
  private readonly matching = createMoveList();

  constructor(state: State, room: number) {
    this.board = loadBoard(state);
    this.key = new Int32Array(2 * state.columns);
    this.focusKey = new Int32Array(this.key.length);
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
    const moves: MoveCode[] = [];
    for (let column = 0; column < this.board.columns; column++) {
      const locks = this.table.wordOf(position, 2 * column + 1) >> HALF;
      for (let free = ~(locks | ABOVE); free !== 0; free &= free - 1) {
        moves.push(moveCode(TURN, column, lowestBit(free)));
      }
    }
    return moves;
  }

  /** The position that a move leads to, or `FULL`. */
  after(position: number, move: MoveCode): number {
    this.focusOn(position);
    const column = columnOfMove(move);
    const tile = 1 << heightOfMove(move);
    if (((this.matching.masks[column] ?? 0) & tile) === 0) return this.afterMiss(2 * column, tile);

    play(this.load(position), move);
    const next = this.store();
    if (countFilled(this.board) === 0) this.cleared = next;
    return next;
  }

  private focusOn(position: number): void {
    if (position === this.focus) return;
    listMatching(this.load(position), this.matching);
    for (let word = 0; word < this.key.length; word++)
      this.focusKey[word] = this.table.wordOf(position, word);
    this.focus = position;
  }

  /** Most moves are misses, which only add one to a two-bit face, so they are played on the key itself. */
  private afterMiss(word: number, tile: number): number {
    const faces = this.focusKey[word] ?? 0;
    const carry = (faces & tile) << HALF;
    this.focusKey[word] = faces ^ tile ^ carry;
    const next = this.table.add(this.focusKey);
    this.focusKey[word] = faces;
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
