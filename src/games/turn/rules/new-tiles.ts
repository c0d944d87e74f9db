import { roll } from '../../../core/random.ts';
import { columnOf } from './grid.ts';
import { HOLE, isMirror } from './journey/stage.ts';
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
  const percent = state.stage?.lockedPercent ?? lockPercent(state.level);
  return roll(key, firstRoll + 1, 100) < percent ? locked(face) : face;
}

/** Each column's next tile. A column of nothing but holes and mirrors never gets one. */
export function nextTiles(state: State): Tile[] {
  const hasRoom = (column: number): boolean =>
    state.stage?.pieces.some(
      (piece, cell) => columnOf(state, cell) === column && piece !== HOLE && !isMirror(piece),
    ) ?? true;
  return state.dealt.map((dealt, column) => (hasRoom(column) ? newTile(state, column, dealt) : EMPTY));
}
