import { type Grid, LONGEST_SIDE } from '../../rules/grid.ts';
import { lockPercent } from '../../rules/modes.ts';
import type { Mode, RandomSource, State } from '../../rules/state.ts';
import { EMPTY } from '../../rules/tile.ts';
import { countBits } from './bits.ts';
import {
  ALL_EMPTY,
  bitsPerLane,
  createPlanes,
  filledMask,
  freeMask,
  HIGH,
  LOCKED,
  LOW,
  MIDDLE,
  offsetOf,
  type Planes,
  placeOfCell,
  readTile,
  WORD,
} from './planes.ts';

/** A game that is played in place. Every board has room for the largest size, so one can be used again. */
export interface Board {
  readonly planes: Planes;
  /** For each column, its stream's key and how many of its new tiles have been rolled. */
  readonly streams: Int32Array;
  supply: RandomSource['supply'];
  /** False where gaps follow the tiles that are already queued, as they do in a puzzle. */
  deals: boolean;
  mode: Mode;
  rows: number;
  columns: number;
  /** The bits in a lane, the words in a plane, and the lowest bit of each of a word's lanes. */
  lane: number;
  words: number;
  bottoms: number;
  faces: number;
  swaps: boolean;
  locks: number;
  turns: number;
  cleared: number;
  /** The chance, in percent, that a new tile arrives locked. */
  lockChance: number;
  lockKey: number;
  lockRolls: number;
}

/** Where a column's two numbers lie in `streams`, from the column's own number. */
export const KEY = 0;
export const ROLLED = LONGEST_SIDE;

export function createBoard(): Board {
  return {
    planes: createPlanes(),
    streams: new Int32Array(2 * LONGEST_SIDE),
    supply: [],
    deals: false,
    mode: 'classic',
    rows: 0,
    columns: 0,
    lane: 0,
    words: 0,
    bottoms: 0,
    faces: 0,
    swaps: false,
    locks: 0,
    turns: 0,
    cleared: 0,
    lockChance: 0,
    lockKey: 0,
    lockRolls: 0,
  };
}

/** Shifts a word's columns in from the right and the top, so that gaps are left wherever there is no tile. */
function loadWord({ planes, rows, columns, lane }: Board, tiles: Grid['tiles'], word: number): void {
  const first = (word * WORD) / lane;
  let low = ALL_EMPTY;
  let middle = ALL_EMPTY;
  let high = ALL_EMPTY;
  let locked = ALL_EMPTY;
  for (let column = Math.min(columns, first + WORD / lane) - 1; column >= first; column--) {
    for (let row = rows - lane; row < rows; row++) {
      const tile = row < 0 ? EMPTY : (tiles[row * columns + column] ?? EMPTY);
      low = (low << 1) | ((tile >> LOW) & 1);
      middle = (middle << 1) | ((tile >> MIDDLE) & 1);
      high = (high << 1) | ((tile >> HIGH) & 1);
      locked = (locked << 1) | ((tile >> LOCKED) & 1);
    }
  }
  const offset = offsetOf(word);
  planes[offset + LOW] = low;
  planes[offset + MIDDLE] = middle;
  planes[offset + HIGH] = high;
  planes[offset + LOCKED] = locked;
}

/** Puts a state on a board, which is a new one unless given. */
export function loadBoard(state: State, board = createBoard()): Board {
  const { mode, tiles, rows, columns, source, dealt } = state;
  board.supply = source.supply;
  board.deals = mode !== 'puzzle';
  board.mode = mode;
  board.rows = rows;
  board.columns = columns;
  board.lane = bitsPerLane(state);
  board.words = Math.ceil((columns * board.lane) / WORD);
  board.bottoms = board.lane === 8 ? 0x01010101 : 0x00010001;
  board.faces = state.faces;
  board.swaps = state.action === 'swap';
  board.locks = state.locks;
  board.turns = state.turns;
  board.cleared = state.cleared;
  board.lockChance = lockPercent(state.level);
  board.lockKey = source.lockKey | 0;
  board.lockRolls = state.lockRolls;

  board.planes.fill(ALL_EMPTY);
  for (let word = 0; word < board.words; word++) loadWord(board, tiles, word);
  for (let column = 0; column < columns; column++) {
    board.streams[column + KEY] = source.columnKeys[column] ?? 0;
    board.streams[column + ROLLED] = dealt[column] ?? 0;
  }
  return board;
}

export function copyBoard(target: Board, source: Board): void {
  target.planes.set(source.planes);
  if (source.deals) target.streams.set(source.streams);
  target.supply = source.supply;
  target.deals = source.deals;
  target.mode = source.mode;
  target.rows = source.rows;
  target.columns = source.columns;
  target.lane = source.lane;
  target.words = source.words;
  target.bottoms = source.bottoms;
  target.faces = source.faces;
  target.swaps = source.swaps;
  target.locks = source.locks;
  target.turns = source.turns;
  target.cleared = source.cleared;
  target.lockChance = source.lockChance;
  target.lockKey = source.lockKey;
  target.lockRolls = source.lockRolls;
}

/** The highest bit of each of a word's lanes. */
export const topsOf = ({ bottoms, lane }: Board): number => bottoms << (lane - 1);

/** The tiles as the plain rules hold them. */
export function toGrid(board: Board): Grid {
  const { planes, rows, columns } = board;
  const tiles = Array.from({ length: rows * columns }, (_, cell) =>
    readTile(planes, placeOfCell(board, cell)),
  );
  return { rows, columns, tiles };
}

export function countFree({ planes, words }: Board): number {
  let count = 0;
  for (let word = 0; word < words; word++) count += countBits(freeMask(planes, word));
  return count;
}

export function countFilled({ planes, words }: Board): number {
  let count = 0;
  for (let word = 0; word < words; word++) count += countBits(filledMask(planes, word));
  return count;
}
