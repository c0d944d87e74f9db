// Keeps a search from seeing the tiles and locks that the player cannot see.
import { roll } from '../../../../core/random.ts';
import { LONGEST_SIDE } from '../../rules/grid.ts';
import { showsNextTiles, TILES_PER_LEVEL } from '../../rules/modes.ts';
import { nextTiles } from '../../rules/new-tiles.ts';
import type { State } from '../../rules/state.ts';
import { type Board, copyBoard, KEY, loadBoard } from './board.ts';
import { endQueues, fillEmptyQueues } from './tile-queues.ts';

const KEYS = 2 ** 30;

/** A board with nothing of the state but what the player sees: the shown next tiles are its only supply. */
export function loadVisible(state: State): Board {
  const supply = showsNextTiles(state.mode) ? nextTiles(state).map((tile) => [tile]) : [];
  return loadBoard({
    ...state,
    cleared: (state.level - 1) * TILES_PER_LEVEL,
    source: { supply, columnKeys: [], lockKey: 0 },
    dealt: [],
    lockRolls: 0,
  });
}

/** Makes `target` a visible board with random hidden tiles. The same `sample` always gives the same tiles. */
export function sampleFuture(target: Board, visible: Board, sample: number): void {
  copyBoard(target, visible);
  target.lockKey = roll(sample, LONGEST_SIDE, KEYS);
  for (let column = 0; column < target.columns; column++)
    target.streams[column + KEY] = roll(sample, column, KEYS);
  // Filled here, the tiles are rolled once for all the copies.
  fillEmptyQueues(target);
}

/** Makes `target` a board as its player would see it: gaps fall in where the new tiles are not yet shown. */
export function hideUnseen(target: Board, board: Board): void {
  const shown = showsNextTiles(board.mode) ? 1 : 0;
  copyBoard(target, board);
  if (shown > 0) fillEmptyQueues(target);
  endQueues(target, shown);
}
