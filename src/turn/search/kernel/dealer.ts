import { roll } from '../../../core/random.ts';
import { LONGEST_SIDE } from '../../rules/parse-board.ts';
import type { Source, State } from '../../rules/state.ts';
import { EMPTY, locked, type Tile } from '../../rules/tile.ts';

/** Where new tiles and locks come from. Loaded from a state, it deals just what the plain rules would. */
export interface Dealer {
  supply: Source['supply'];
  readonly columnKeys: Int32Array;
  /** How many new tiles each column has had. */
  readonly dealt: Int32Array;
  /** How many each column may have in all. After that it gets gaps, as a puzzle does from the start. */
  readonly limits: Int32Array;
  lockKey: number;
  lockRolls: number;
}

export const NO_LIMIT = 2 ** 30 - 1;

export function createDealer(): Dealer {
  return {
    supply: [],
    columnKeys: new Int32Array(LONGEST_SIDE),
    dealt: new Int32Array(LONGEST_SIDE),
    limits: new Int32Array(LONGEST_SIDE),
    lockKey: 0,
    lockRolls: 0,
  };
}

export function loadDealer(dealer: Dealer, state: State): void {
  for (let column = 0; column < state.columns; column++) {
    dealer.columnKeys[column] = state.source.columnKeys[column] ?? 0;
    dealer.dealt[column] = state.dealt[column] ?? 0;
    dealer.limits[column] = state.mode === 'puzzle' ? 0 : NO_LIMIT;
  }
  dealer.supply = state.source.supply;
  dealer.lockKey = state.source.lockKey;
  dealer.lockRolls = state.lockRolls;
}

export function copyDealer(target: Dealer, source: Dealer, columns: number): void {
  for (let column = 0; column < columns; column++) {
    target.columnKeys[column] = source.columnKeys[column] ?? 0;
    target.dealt[column] = source.dealt[column] ?? 0;
    target.limits[column] = source.limits[column] ?? 0;
  }
  target.supply = source.supply;
  target.lockKey = source.lockKey;
  target.lockRolls = source.lockRolls;
}

/** Takes a column's next tile: from its supply first, then from its own stream. */
export function deal(dealer: Dealer, column: number, faces: number, lockPercent: number): Tile {
  let index = dealer.dealt[column] ?? 0;
  if (index >= (dealer.limits[column] ?? 0)) return EMPTY;
  dealer.dealt[column] = index + 1;

  if (column < dealer.supply.length) {
    const supply = dealer.supply[column] ?? [];
    if (index < supply.length) return supply[index] ?? EMPTY;
    index -= supply.length;
  }
  const key = dealer.columnKeys[column] ?? 0;
  const face = roll(key, 2 * index, faces);
  return lockPercent > 0 && roll(key, 2 * index + 1, 100) < lockPercent ? locked(face) : face;
}
