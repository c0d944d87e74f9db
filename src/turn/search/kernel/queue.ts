import { roll } from '../../../core/random.ts';
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import { EMPTY, type Tile } from '../../rules/tile.ts';
import { ALL_EMPTY, HIGH, LOCKED, LOW, MIDDLE } from './planes.ts';

/** A column's new tiles. Loaded from a state, it deals just what the plain rules would. */
export interface Queue {
  /** The next tiles as planes, with the first to land in bit 0. */
  low: number;
  middle: number;
  high: number;
  locked: number;
  /** How many tiles those planes hold. */
  waiting: number;
  /** How many new tiles the column has had. */
  dealt: number;
  key: number;
  supply: readonly Tile[];
}

/** A queue with this many waiting is never filled, and deals gaps. */
const ENDLESS = 2 ** 30 - 1;
const NO_SUPPLY: readonly Tile[] = [];

export function createQueue(): Queue {
  return { low: 0, middle: 0, high: 0, locked: 0, waiting: 0, dealt: 0, key: 0, supply: NO_SUPPLY };
}

export function copyQueue(target: Queue, source: Queue): void {
  target.low = source.low;
  target.middle = source.middle;
  target.high = source.high;
  target.locked = source.locked;
  target.waiting = source.waiting;
  target.dealt = source.dealt;
  target.key = source.key;
  target.supply = source.supply;
}

/** Leaves only the first `kept` waiting tiles to come. Gaps follow them, as they do in a puzzle. */
export function endQueue(queue: Queue, kept: number): void {
  const gaps = ALL_EMPTY << kept;
  queue.low |= gaps;
  queue.middle |= gaps;
  queue.high |= gaps;
  queue.locked |= gaps;
  queue.waiting = ENDLESS;
}

export function loadQueue(queue: Queue, key: number, dealt: number, supply = NO_SUPPLY): void {
  queue.waiting = 0;
  queue.dealt = dealt;
  queue.key = key | 0;
  queue.supply = supply;
}

/** Has the waiting tiles rolled again, as they must be when the chance of a lock changes. */
export function resetQueue(queue: Queue): void {
  if (queue.waiting <= LONGEST_SIDE) queue.waiting = 0;
}

export function advanceQueue(queue: Queue, count: number): void {
  queue.low >>= count;
  queue.middle >>= count;
  queue.high >>= count;
  queue.locked >>= count;
  queue.waiting -= count;
  queue.dealt += count;
}

/** Puts a tile ahead of the waiting ones. */
function prepend(queue: Queue, tile: Tile): void {
  queue.low = (queue.low << 1) | ((tile >> LOW) & 1);
  queue.middle = (queue.middle << 1) | ((tile >> MIDDLE) & 1);
  queue.high = (queue.high << 1) | ((tile >> HIGH) & 1);
  queue.locked = (queue.locked << 1) | ((tile >> LOCKED) & 1);
}

/** Lines up the next `count` tiles, 16 at most. Rolling a batch is faster than rolling each tile as it is needed. */
export function fillQueue(queue: Queue, count: number, faces: number, lockChance: number): void {
  const { key, dealt, supply } = queue;
  const first = Math.max(0, dealt - supply.length);
  const last = dealt + count - 1 - supply.length;
  let low = 0;
  let middle = 0;
  let high = 0;
  let locked = 0;
  for (let index = last; index >= first; index--) {
    const face = roll(key, 2 * index, faces);
    low = (low << 1) | (face & 1);
    middle = (middle << 1) | ((face >> 1) & 1);
    high = (high << 1) | (face >> 2);
  }
  for (let index = last; lockChance > 0 && index >= first; index--) {
    // The difference is negative for a locked tile, and the shift takes its sign.
    locked = (locked << 1) | ((roll(key, 2 * index + 1, 100) - lockChance) >>> 31);
  }
  queue.low = low;
  queue.middle = middle;
  queue.high = high;
  queue.locked = locked;
  queue.waiting = count;
  for (let index = Math.min(supply.length, dealt + count) - 1; index >= dealt; index--) {
    prepend(queue, supply[index] ?? EMPTY);
  }
}
