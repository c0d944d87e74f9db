import type { Grid } from '../../rules/grid.ts';
import { lockPercent } from '../../rules/modes.ts';
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import type { Mode, State } from '../../rules/state.ts';
import { EMPTY } from '../../rules/tile.ts';
import {
  ALL_EMPTY,
  countBits,
  createPlanes,
  filledMask,
  freeMask,
  HIGH,
  LOCKED,
  LOW,
  MIDDLE,
  offsetOf,
  type Planes,
  readTile,
} from './planes.ts';
import { copyQueue, createQueue, endQueue, loadQueue, type Queue } from './queue.ts';

/** A game that is played in place. Every board has room for the largest size, so one can be used again. */
export interface Board {
  readonly planes: Planes;
  readonly queues: readonly Queue[];
  mode: Mode;
  rows: number;
  columns: number;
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

export function createBoard(): Board {
  return {
    planes: createPlanes(),
    queues: Array.from({ length: LONGEST_SIDE }, createQueue),
    mode: 'classic',
    rows: 0,
    columns: 0,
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

export function queueOf(board: Board, column: number): Queue {
  const queue = board.queues[column];
  if (queue === undefined) throw new RangeError('The column is off the board.');
  return queue;
}

function loadColumn(planes: Planes, tiles: Grid['tiles'], columns: number, column: number): void {
  let low = ALL_EMPTY;
  let middle = ALL_EMPTY;
  let high = ALL_EMPTY;
  let locked = ALL_EMPTY;
  for (let cell = column; cell < tiles.length; cell += columns) {
    const tile = tiles[cell] ?? EMPTY;
    low = (low << 1) | ((tile >> LOW) & 1);
    middle = (middle << 1) | ((tile >> MIDDLE) & 1);
    high = (high << 1) | ((tile >> HIGH) & 1);
    locked = (locked << 1) | ((tile >> LOCKED) & 1);
  }
  const offset = offsetOf(column);
  planes[offset + LOW] = low;
  planes[offset + MIDDLE] = middle;
  planes[offset + HIGH] = high;
  planes[offset + LOCKED] = locked;
}

/** Puts a state on a board, which is a new one unless given. */
export function loadBoard(state: State, board = createBoard()): Board {
  const { mode, tiles, rows, columns, source, dealt } = state;
  if (columns < board.columns) board.planes.fill(ALL_EMPTY, offsetOf(columns));
  for (let column = 0; column < columns; column++) {
    const queue = queueOf(board, column);
    loadColumn(board.planes, tiles, columns, column);
    loadQueue(queue, source.columnKeys[column] ?? 0, dealt[column] ?? 0, source.supply[column]);
    if (mode === 'puzzle') endQueue(queue, 0);
  }
  board.mode = mode;
  board.rows = rows;
  board.columns = columns;
  board.faces = state.faces;
  board.swaps = state.action === 'swap';
  board.locks = state.locks;
  board.turns = state.turns;
  board.cleared = state.cleared;
  board.lockChance = lockPercent(state.level);
  board.lockKey = source.lockKey | 0;
  board.lockRolls = state.lockRolls;
  return board;
}

export function copyBoard(target: Board, source: Board): void {
  target.planes.set(source.planes);
  for (let column = 0; column < source.columns; column++)
    copyQueue(queueOf(target, column), queueOf(source, column));
  target.mode = source.mode;
  target.rows = source.rows;
  target.columns = source.columns;
  target.faces = source.faces;
  target.swaps = source.swaps;
  target.locks = source.locks;
  target.turns = source.turns;
  target.cleared = source.cleared;
  target.lockChance = source.lockChance;
  target.lockKey = source.lockKey;
  target.lockRolls = source.lockRolls;
}

/** The tiles as the plain rules hold them. */
export function toGrid({ planes, rows, columns }: Board): Grid {
  const tiles = Array.from({ length: rows * columns }, (_, cell) =>
    readTile(planes, cell % columns, rows - 1 - Math.floor(cell / columns)),
  );
  return { rows, columns, tiles };
}

export function countFree({ planes, columns }: Board): number {
  let count = 0;
  for (let column = 0; column < columns; column++) count += countBits(freeMask(planes, column));
  return count;
}

export function countFilled({ planes, columns }: Board): number {
  let count = 0;
  for (let column = 0; column < columns; column++) count += countBits(filledMask(planes, column));
  return count;
}
