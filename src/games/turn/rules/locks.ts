import { roll } from '../../../core/random.ts';
import { freeCells } from './grid.ts';
import type { State } from './state.ts';

/** The cells that a miss locks, drawn evenly from the free ones with one roll each. */
export function pickLocks(state: State): number[] {
  const free = freeCells(state);
  const picked: number[] = [];
  while (picked.length < state.locks && free.length > 0) {
    const index = roll(state.source.lockKey, state.lockRolls + picked.length, free.length);
    picked.push(...free.splice(index, 1));
  }
  return picked;
}
