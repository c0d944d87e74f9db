import { roll } from '../../../core/random.ts';
import { lockPercent } from './modes.ts';
import type { State } from './state.ts';
import { EMPTY, locked, type Tile } from './tile.ts';

/** The tile that a column gets after `dealt` others: from its supply first, then from its own stream. */
export function newTile(state: State, column: number, dealt: number): Tile {
  if (state.mode === 'puzzle') return EMPTY;
  const supply = state.source.supply[column] ?? [];
  const supplied = supply[dealt];
  if (supplied !== undefined) return supplied;

  // Every tile takes two rolls at every level, so that its face never depends on how the game went.
  const key = state.source.columnKeys[column] ?? 0;
  const firstRoll = 2 * (dealt - supply.length);
  const face = roll(key, firstRoll, state.faces);
  return roll(key, firstRoll + 1, 100) < lockPercent(state.level) ? locked(face) : face;
}

/** Each column's next tile. */
export function nextTiles(state: State): Tile[] {
  return state.dealt.map((dealt, column) => newTile(state, column, dealt));
}
