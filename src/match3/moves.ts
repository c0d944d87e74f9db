// Lists the moves that would make a match.

import { type FlatBoard, longestRunWith, SHORTEST_MATCH } from './runs.ts';

export const GAP = -1;
export const HOLE = -2;

/** A board whose tiles are kinds, or else `GAP` or `HOLE`. */
export interface Board extends FlatBoard {
  readonly kinds: number;
  readonly tiles: number[];
}

/** Whether a cell has a tile that may be turned or swapped. */
type IsFree = (cell: number) => boolean;

/** Whether `cell` would be in a match if it held `kind`. Left out, that is the kind it holds now. */
export function wouldMatch(board: Board, cell: number, kind = board.tiles[cell] as number): boolean {
  return longestRunWith(board, cell, kind) >= SHORTEST_MATCH;
}

export function exchange<Item>(items: Item[], first: number, second: number): void {
  [items[first], items[second]] = [items[second] as Item, items[first] as Item];
}

export function findTurns(board: Board, isFree: IsFree): number[] {
  const { tiles, kinds } = board;
  const turns: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (wouldMatch(board, cell, ((tiles[cell] as number) + 1) % kinds) && isFree(cell)) turns.push(cell);
  }
  return turns;
}

export function findSwaps(board: Board, isFree: IsFree): [number, number][] {
  const { tiles, columns } = board;
  const swaps: [number, number][] = [];
  const trySwap = (cell: number, other: number): void => {
    if (tiles[cell] === tiles[other] || !isFree(cell) || !isFree(other)) return;
    exchange(tiles, cell, other);
    if (wouldMatch(board, cell) || wouldMatch(board, other)) swaps.push([cell, other]);
    exchange(tiles, cell, other);
  };
  for (let cell = 0; cell < tiles.length; cell++) {
    if ((cell + 1) % columns > 0) trySwap(cell, cell + 1);
    if (cell + columns < tiles.length) trySwap(cell, cell + columns);
  }
  return swaps;
}
