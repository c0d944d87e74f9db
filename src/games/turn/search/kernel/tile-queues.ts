// Each column's new tiles: its supply, and then random ones, rolled a lane at a time. They have the same odds as
// the game's real tiles. No search may see the real ones, which also take two hashes each.
import { roll } from '../../../../core/random.ts';
import { EMPTY } from '../../rules/tile.ts';
import { countBits, lowestBit, nextRandomBits, select } from './bits.ts';
import { type Board, KEY, ROLLED } from './board.ts';
import {
  ALL_EMPTY,
  HIGH,
  LOCKED,
  LOW,
  MIDDLE,
  offsetOf,
  QUEUE,
  TILE_PLANES,
  UNROLLED,
  WORD,
} from './planes.ts';

const ANY_WORD = 2 ** 32;
const LOCK_DRAW = -1;

/** The tiles whose bits make a number that is no face. */
function pastLastFace(faces: number, low: number, middle: number, high: number): number {
  if (faces === 3) return low & middle;
  return high & (faces === 5 ? low | middle : middle);
}

/** Sets each of the lowest `count` bits with the given chance, in percent. */
function drawLocks(seed: number, count: number, chance: number): number {
  const threshold = Math.round((chance * 2 ** 16) / 100);
  let locks = 0;
  for (let left = count, bits = nextRandomBits(seed); left > 0; left--, bits = nextRandomBits(bits)) {
    // The difference is negative for a locked tile, and the shift takes its sign.
    locks = (locks << 1) | (((bits >>> 16) - threshold) >>> 31);
  }
  return locks;
}

function fillQueue(board: Board, column: number): void {
  const { planes, streams, lane, faces, lockChance, supply } = board;
  const key = streams[column + KEY] ?? 0;
  const rolled = streams[column + ROLLED] ?? 0;
  let low = 0;
  let middle = 0;
  let high = 0;
  // Random bits make all the faces at once, and those past the last face are drawn again.
  for (let draw = 0, undrawn = (1 << lane) - 1; undrawn !== 0; draw += 2) {
    const bits = roll(key + draw, rolled, ANY_WORD) | 0;
    low = select(undrawn, bits, low);
    middle = select(undrawn, bits >> 16, middle);
    if (faces > 4) high = select(undrawn, roll(key + draw + 1, rolled, ANY_WORD) | 0, high);
    undrawn &= pastLastFace(faces, low, middle, high);
  }
  let locked = lockChance > 0 ? drawLocks(roll(key + LOCK_DRAW, rolled, ANY_WORD) | 0, lane, lockChance) : 0;

  const supplied = column < supply.length ? supply[column] : undefined;
  for (let index = Math.min(supplied?.length ?? 0, rolled + lane) - 1; index >= rolled; index--) {
    const tile = supplied?.[index] ?? EMPTY;
    low = (low << 1) | ((tile >> LOW) & 1);
    middle = (middle << 1) | ((tile >> MIDDLE) & 1);
    high = (high << 1) | ((tile >> HIGH) & 1);
    locked = (locked << 1) | ((tile >> LOCKED) & 1);
  }

  const place = column * lane;
  const offset = offsetOf(place >> 5);
  const mask = ((1 << lane) - 1) << place;
  planes[offset + QUEUE + LOW] = select(mask, low << place, planes[offset + QUEUE + LOW] ?? 0);
  planes[offset + QUEUE + MIDDLE] = select(mask, middle << place, planes[offset + QUEUE + MIDDLE] ?? 0);
  planes[offset + QUEUE + HIGH] = select(mask, high << place, planes[offset + QUEUE + HIGH] ?? 0);
  planes[offset + QUEUE + LOCKED] = select(mask, locked << place, planes[offset + QUEUE + LOCKED] ?? 0);
  planes[offset + UNROLLED] = (planes[offset + UNROLLED] ?? 0) & ~mask;
  streams[column + ROLLED] = rolled + lane;
}

/** Fills the queues of a word's lanes whose bottom bits are given. */
export function fillQueues(board: Board, word: number, bottoms: number): void {
  const laneShift = lowestBit(board.lane);
  for (let rest = bottoms; rest !== 0; rest &= rest - 1) {
    const column = (word * WORD + lowestBit(rest)) >> laneShift;
    if (column < board.columns) fillQueue(board, column);
  }
}

/** Gives every column at least its next tile. */
export function fillEmptyQueues(board: Board): void {
  for (let word = 0; word < board.words; word++) {
    fillQueues(board, word, board.bottoms & (board.planes[offsetOf(word) + UNROLLED] ?? 0));
  }
}

/** Leaves only the first `kept` queued tiles of each column to come. Gaps follow them. */
export function endQueues(board: Board, kept: number): void {
  const { planes, words, bottoms } = board;
  const gaps = ~Math.imul(bottoms, (1 << kept) - 1);
  for (let word = 0; word < words; word++) {
    const queue = offsetOf(word) + QUEUE;
    for (let plane = queue; plane < queue + TILE_PLANES; plane++) planes[plane] = (planes[plane] ?? 0) | gaps;
  }
  board.deals = false;
}

/** Has the queued tiles rolled again, as they must be when the chance of a lock changes. */
export function resetQueues({ planes, streams, columns, lane, words, deals }: Board): void {
  if (!deals) return;
  for (let column = 0; column < columns; column++) {
    const place = column * lane;
    const queued = (~(planes[offsetOf(place >> 5) + UNROLLED] ?? 0) >> place) & ((1 << lane) - 1);
    streams[column + ROLLED] = (streams[column + ROLLED] ?? 0) - countBits(queued);
  }
  for (let word = 0; word < words; word++) planes[offsetOf(word) + UNROLLED] = ALL_EMPTY;
}
