// Tiles that the player has not seen arrive calm: they point a way that makes no match.
import { codedError } from '../../../../core/coded-message.ts';
import { roll, streamKey } from '../../../../core/random.ts';
import { formatCell, type Grid, tileAt } from '../grid.ts';
import { isMatched, matchedCells } from '../matches.ts';
import { STANDARD } from '../modes.ts';
import { hasMatchingMove } from '../moves-left.ts';
import { EMPTY, isLocked, locked, type Tile, turned } from '../tile.ts';
import { holdsTile, type Stage } from './stage.ts';

const MOST_DEALS = 100;

/**
 * Turns the tile in each of `cells` until it matches nothing. One face is always left for a falling tile, which has
 * nothing above it yet, provided that each column's cells are listed from the bottom up.
 */
export function calmTiles(grid: Grid, cells: readonly number[]): Tile[] {
  const tiles = [...grid.tiles];
  const calm = { rows: grid.rows, columns: grid.columns, tiles };
  for (const cell of cells) tiles[cell] = EMPTY;
  for (const cell of cells) {
    const dealt = tileAt(grid, cell);
    tiles[cell] = dealt;
    for (let turns = 1; turns < STANDARD.faces && isMatched(calm, cell); turns++) {
      const next = turned(tileAt(calm, cell), STANDARD.faces);
      tiles[cell] = isLocked(dealt) ? locked(next) : next;
    }
  }
  return tiles;
}

/** Fills the cells that a stage leaves to chance, with no match and, if the stage allows it, with a matching move. */
export function dealStage(seed: string, given: Grid, stage: Stage): Grid {
  const key = streamKey(seed, 'board');
  const open = [...given.tiles.keys()].filter(
    (cell) => given.tiles[cell] === EMPTY && holdsTile(stage.pieces[cell]),
  );
  let rolls = 0;
  let withoutMove: Grid | undefined;
  let matched: number[] = [];
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const tiles = [...given.tiles];
    for (const cell of open) tiles[cell] = roll(key, rolls++, STANDARD.faces);
    const grid = { ...given, tiles: calmTiles({ ...given, tiles }, open) };
    matched = matchedCells(grid);
    if (matched.length > 0) continue;
    if (hasMatchingMove({ ...STANDARD, ...grid, stage })) return grid;
    withoutMove = grid;
  }
  if (withoutMove) return withoutMove;
  const cell = matched.find((each) => open.includes(each)) ?? 0;
  throw codedError(
    'stage-forced-match',
    'stage starts with a match at {cell}, whichever way that tile points.',
    { cell: formatCell(given, cell) },
  );
}
