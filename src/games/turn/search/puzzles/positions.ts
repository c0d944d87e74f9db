import type { State } from '../../rules/state.ts';
import { lowestBit } from '../kernel/bits.ts';
import {
  type Board,
  countFilled,
  createMoveList,
  listMatching,
  loadBoard,
  type MoveCode,
  play,
} from '../kernel/index.ts';
import { moveCode, placeOfMove, TURN } from '../kernel/moves.ts';
import { LOCKED, LOW, MIDDLE, offsetOf, TILE_PLANES, WORD } from '../kernel/planes.ts';
import { KeyTable } from './key-table.ts';

export const START_POSITION = 0;

/** The positions of one puzzle that have been found so far, numbered from `START_POSITION`. A key is the tiles' planes. */
export class Positions {
  /** The number of the empty board, once it has been found. */
  cleared: number | undefined;
  private readonly board: Board;
  private readonly table: KeyTable;
  private readonly key: Int32Array;
  /** The position whose moves are being tried, with its key and its matching turns. */
  private focus: number | undefined;
  private readonly focusKey: Int32Array;
  private readonly matching = createMoveList();

  constructor(state: State, room: number) {
    this.board = loadBoard(state);
    this.key = new Int32Array(TILE_PLANES * this.board.words);
    this.focusKey = new Int32Array(this.key.length);
    this.table = new KeyTable(this.key.length, room);
    this.store();
    if (countFilled(this.board) === 0) this.cleared = START_POSITION;
  }

  get size(): number {
    return this.table.size;
  }

  /** The position, on a board that the next call will use again. */
  load(position: number): Board {
    for (let index = 0; index < this.key.length; index++) {
      this.board.planes[planeOf(index)] = this.table.wordOf(position, index);
    }
    return this.board;
  }

  moves(position: number): MoveCode[] {
    const moves: MoveCode[] = [];
    for (let word = 0; word < this.board.words; word++) {
      for (
        let free = ~this.table.wordOf(position, TILE_PLANES * word + LOCKED);
        free !== 0;
        free &= free - 1
      ) {
        moves.push(moveCode(TURN, word * WORD + lowestBit(free)));
      }
    }
    return moves;
  }

  /** The position that a move leads to, or `TABLE_FULL`. */
  after(position: number, move: MoveCode): number {
    this.focusOn(position);
    const word = placeOfMove(move) >> 5;
    const tile = 1 << placeOfMove(move);
    if (((this.matching.masks[word] ?? 0) & tile) === 0) return this.afterMiss(TILE_PLANES * word, tile);

    play(this.load(position), move);
    const next = this.store();
    if (countFilled(this.board) === 0) this.cleared = next;
    return next;
  }

  private focusOn(position: number): void {
    if (position === this.focus) return;
    listMatching(this.load(position), this.matching);
    for (let index = 0; index < this.key.length; index++)
      this.focusKey[index] = this.table.wordOf(position, index);
    this.focus = position;
  }

  /** Most moves are misses, which only add one to a two-bit face, so they are played on the key itself. */
  private afterMiss(first: number, tile: number): number {
    const { focusKey } = this;
    const low = focusKey[first + LOW] ?? 0;
    const middle = focusKey[first + MIDDLE] ?? 0;
    focusKey[first + LOW] = low ^ tile;
    focusKey[first + MIDDLE] = middle ^ (low & tile);
    const next = this.table.add(focusKey);
    focusKey[first + LOW] = low;
    focusKey[first + MIDDLE] = middle;
    return next;
  }

  private store(): number {
    for (let index = 0; index < this.key.length; index++)
      this.key[index] = this.board.planes[planeOf(index)] ?? 0;
    return this.table.add(this.key);
  }
}

/** Where one of a key's words lies among a board's planes. */
function planeOf(index: number): number {
  return offsetOf(Math.floor(index / TILE_PLANES)) + (index % TILE_PLANES);
}
