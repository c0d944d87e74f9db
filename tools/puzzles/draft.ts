import { columnOf, type Grid } from '../../src/games/turn/rules/grid.ts';
import { matchedCells } from '../../src/games/turn/rules/matches.ts';
import { SHORTEST_SIDE } from '../../src/games/turn/rules/parse-board.ts';
import { EMPTY, faceOf, isLocked, locked } from '../../src/games/turn/rules/tile.ts';

/** A tile that keeps its identity while others are pushed in beneath it. */
export interface Piece {
  face: number;
  free: boolean;
}

/** A board being built: each column's pieces, from the bottom up. */
export type Draft = readonly (readonly Piece[])[];

export function toDraft(grid: Grid): Draft {
  const draft = Array.from({ length: grid.columns }, (): Piece[] => []);
  for (const [cell, tile] of grid.tiles.entries()) {
    if (tile !== EMPTY) draft[columnOf(grid, cell)]?.unshift({ face: faceOf(tile), free: !isLocked(tile) });
  }
  return draft;
}

function layOut(draft: Draft): (Piece | undefined)[][] {
  const rows = Math.max(SHORTEST_SIDE, ...draft.map((column) => column.length));
  return Array.from({ length: rows }, (_, row) => draft.map((column) => column[rows - 1 - row]));
}

export function toGrid(draft: Draft): Grid {
  const rows = layOut(draft);
  const tiles: number[] = [];
  for (const row of rows) {
    for (const piece of row) tiles.push(piece ? (piece.free ? piece.face : locked(piece.face)) : EMPTY);
  }
  return { rows: rows.length, columns: draft.length, tiles };
}

export function countMatched(draft: Draft): number {
  return matchedCells(toGrid(draft)).length;
}

/** The board without the empty columns at its sides, or nothing if it is split or too narrow. */
export function trim(grid: Grid): Grid | undefined {
  const draft = toDraft(grid);
  const isUsed = (column: readonly Piece[]): boolean => column.length > 0;
  const inner = draft.slice(draft.findIndex(isUsed), draft.findLastIndex(isUsed) + 1);
  return inner.length >= SHORTEST_SIDE && inner.every(isUsed) ? toGrid(inner) : undefined;
}
