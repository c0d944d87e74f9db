import { type Grid, tileAt } from './grid.ts';
import { EMPTY, type Tile } from './tile.ts';

export interface Fall {
  tiles: Tile[];
  falls: { from: number; to: number }[];
  /** The cells that new tiles landed in. */
  arrivals: number[];
}

/** Removes the cleared cells, lets the tiles above fall, and tops each column up from `deal`. */
export function fall(grid: Grid, cleared: readonly number[], deal: (column: number) => Tile): Fall {
  const { rows, columns } = grid;
  const gone = new Set(cleared);
  const result: Fall = { tiles: [...grid.tiles], falls: [], arrivals: [] };
  for (let column = 0; column < columns; column++) {
    let to = (rows - 1) * columns + column;
    for (let from = to; from >= 0; from -= columns) {
      if (gone.has(from) || grid.tiles[from] === EMPTY) continue;
      if (from !== to) {
        result.tiles[to] = tileAt(grid, from);
        result.falls.push({ from, to });
      }
      to -= columns;
    }
    for (; to >= 0; to -= columns) {
      result.tiles[to] = deal(column);
      if (result.tiles[to] !== EMPTY) result.arrivals.push(to);
    }
  }
  return result;
}
