// Which moves are left, and so whether a game is over.
import { formatCell, tileAt } from './grid.ts';
import { candidateMoves, hasMirror, makesMatch, matchingMoves, type Position } from './moves.ts';
import type { State } from './state.ts';
import { isLocked } from './tile.ts';

export function hasMatchingMove(position: Position): boolean {
  for (const move of candidateMoves(position)) {
    if (makesMatch(position, move)) return true;
  }
  return false;
}

export function isOver(position: Position): boolean {
  return position.action === 'swap' ? !hasMatchingMove(position) : position.tiles.every(isLocked);
}

/** The moves that a player can make. A swap is listed once, its upper or left cell first. */
export function legalMoves(state: State): string[] {
  if (state.over || state.action === 'swap') return matchingMoves(state);
  const cells = [...state.tiles.keys()].filter(
    (cell) => hasMirror(state, cell) || !isLocked(tileAt(state, cell)),
  );
  return cells.map((cell) => formatCell(state, cell));
}
