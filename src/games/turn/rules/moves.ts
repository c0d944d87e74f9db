import { areNeighbours, formatCell, freeCells, type Grid, neighbourOf, type Size, tileAt } from './grid.ts';
import { GEAR, isMirror } from './journey/stage.ts';
import { isMatched } from './matches.ts';
import type { State } from './state.ts';
import { DOWN, isLocked, LEFT, RIGHT, turned, turnedBack, UP } from './tile.ts';

/** One cell to turn or flip, or two to swap. */
export type Move = readonly [number] | readonly [number, number];

/** As much of a state as decides which moves there are. */
export type Position = Grid & Pick<State, 'faces' | 'action' | 'stage'>;

export function formatMove(size: Size, move: Move): string {
  return move.map((cell) => formatCell(size, cell)).join('-');
}

export function hasMirror({ stage }: Position, cell: number): boolean {
  return isMirror(stage?.pieces[cell]);
}

/** The cells whose tiles turn back when the tile in `cell` is turned. A gear cannot turn a locked tile. */
export function gearedTo(position: Position, cell: number): number[] {
  const pieces = position.stage?.pieces;
  if (pieces?.[cell] !== GEAR) return [];
  const neighbours = [UP, RIGHT, DOWN, LEFT].flatMap((face) => neighbourOf(position, cell, face) ?? []);
  return neighbours.filter((other) => pieces[other] === GEAR && !isLocked(tileAt(position, other)));
}

/** The board just after the move, before anything clears or locks. */
export function moved(position: Position, [first, second]: Move): Grid {
  const tiles = [...position.tiles];
  if (second !== undefined) {
    tiles[first] = tileAt(position, second);
    tiles[second] = tileAt(position, first);
  } else if (!hasMirror(position, first)) {
    tiles[first] = turned(tileAt(position, first), position.faces);
    for (const cell of gearedTo(position, first))
      tiles[cell] = turnedBack(tileAt(position, cell), position.faces);
  }
  return { rows: position.rows, columns: position.columns, tiles };
}

export function makesMatch(position: Position, move: Move): boolean {
  const grid = moved(position, move);
  return [...move, ...gearedTo(position, move[0])].some((cell) => isMatched(grid, cell));
}

/** Every turn or swap of unlocked tiles, whether or not it matches. */
export function* candidateMoves(position: Position): Generator<Move> {
  for (const cell of freeCells(position)) {
    if (position.action === 'turn') {
      yield [cell];
      continue;
    }
    for (const other of [cell + 1, cell + position.columns]) {
      const tile = position.tiles[other];
      if (tile !== undefined && !isLocked(tile) && areNeighbours(position, cell, other)) yield [cell, other];
    }
  }
}

/** The moves that would clear tiles. */
export function matchingMoves(state: State): string[] {
  if (state.over) return [];
  const moves = [...candidateMoves(state)].filter((move) => makesMatch(state, move));
  return moves.map((move) => formatMove(state, move));
}
