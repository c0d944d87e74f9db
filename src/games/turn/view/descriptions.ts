// The board's labels for screen readers.
import { columnName, formatCell, type Grid, tileAt } from '../rules/grid.ts';
import { GEAR, holdsTile } from '../rules/journey/stage.ts';
import { nextTiles } from '../rules/new-tiles.ts';
import type { State } from '../rules/state.ts';
import { EMPTY, faceOf, isLocked, type Tile } from '../rules/tile.ts';
import type { Say } from './english.ts';
import { describeGoals, describePiece } from './journey/descriptions.ts';
import { FACE_SHAPES, forFace } from './shapes.ts';

export function describeTile(say: Say, tile: Tile): string {
  if (tile === EMPTY) return say('empty');
  const face = say(forFace(FACE_SHAPES, faceOf(tile)).name);
  return isLocked(tile) ? say('locked', { face }) : face;
}

export function describeCell(say: Say, state: Grid & Pick<State, 'stage'>, cell: number): string {
  const name = formatCell(state, cell);
  const piece = state.stage?.pieces[cell];
  if (piece && !holdsTile(piece)) return `${name}, ${describePiece(say, piece)}`;
  const face = describeTile(say, tileAt(state, cell));
  return `${name}, ${piece === GEAR ? say('geared', { face }) : face}`;
}

export function describeNextTiles(say: Say, state: State): string {
  const tiles = nextTiles(state).map((tile, column) => `${columnName(column)}: ${describeTile(say, tile)}`);
  return say('nextTiles', { tiles: tiles.join('; ') });
}

export function describeBoard(say: Say, state: State): string {
  const order = FACE_SHAPES.slice(0, state.faces).map((shape) => say(shape.name));
  const how = say(state.action === 'swap' ? 'howToSwap' : 'howToTurn');
  const rules = `${how} ${say('howToClear', { faces: order.join(', ') })}`;
  return state.stage ? `${rules} ${say('howToAim')} ${describeGoals(say, state, state.stage)}` : rules;
}
