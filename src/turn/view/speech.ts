// What a screen reader is told.
import { nextTiles } from '../rules/chance.ts';
import { columnName, countTiles, formatCell, freeCells, type Grid, tileAt } from '../rules/grid.ts';
import { isWon, turnLimit } from '../rules/modes.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { EMPTY, faceOf, isLocked, parseTile, type Tile } from '../rules/tile.ts';
import { FACE_SHAPES, forFace } from './shapes.ts';

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function describeTile(tile: Tile): string {
  if (tile === EMPTY) return 'empty';
  return forFace(FACE_SHAPES, faceOf(tile)).name + (isLocked(tile) ? ', locked' : '');
}

export function describeCell(state: Grid, cell: number): string {
  return `${formatCell(state, cell)}, ${describeTile(tileAt(state, cell))}`;
}

export function describeNextTiles(state: State): string {
  const tiles = nextTiles(state).map((tile, column) => `${columnName(column)}: ${describeTile(tile)}`);
  return `Next tiles. ${tiles.join('; ')}.`;
}

export function describeBoard(state: State): string {
  const how =
    state.action === 'swap'
      ? 'Choose two neighbours to swap them'
      : 'Choose a tile to turn it to its next face';
  const order = FACE_SHAPES.slice(0, state.faces).map((shape) => shape.name);
  return `${how}. Faces: ${order.join(', ')}. Three alike in a row or column clear.`;
}

/** A headline, and the reason that the game is over. */
export function describeEnding(state: State): [string, string] {
  if (state.mode === 'puzzle') return isWon(state) ? ['Solved', ''] : ['Stuck', 'Every tile left is locked.'];
  if (state.action === 'swap') return ['Game over', 'No swap matches.'];
  if (!isWon(state)) return ['Game over', 'Every tile is locked.'];
  return [state.mode === 'blitz' ? 'Time’s up' : 'Daily done', ''];
}

function describeScore(state: State): string {
  const ending = state.over ? `${describeEnding(state)[0]}. ` : '';
  if (state.mode === 'puzzle') return `${ending}${counted(countTiles(state), 'tile')} left.`;
  const left = state.mode === 'daily' && !state.over ? ` ${turnLimit(state.mode) - state.turns} to go.` : '';
  return `${ending}${state.over ? 'Final score' : 'Score'} ${formatNumber(state.score)}.${left}`;
}

/** One short announcement for all that a move did. */
function describeMove(events: readonly TurnEvent[], before: State, after: State): string {
  const parts: string[] = [];
  const waves = events.filter((event) => event.type === 'clear').length;
  if (waves > 0) {
    const tiles = counted(after.cleared - before.cleared, 'tile');
    const inWaves = waves > 1 ? ` in ${waves} waves` : '';
    parts.push(`Cleared ${tiles}${inWaves} for ${formatNumber(after.score - before.score)}.`);
  }
  for (const event of events) {
    if (event.type === 'turn' && waves === 0) {
      parts.push(`${event.cell} now ${describeTile(parseTile(event.tile))}. No match.`);
    }
    if (event.type === 'lock')
      parts.push(`Locked ${event.cells.join(', ')}. ${freeCells(after).length} free.`);
    if (event.type === 'level') parts.push(`Level ${event.level}.`);
  }
  if (waves > 0 || after.over) parts.push(describeScore(after));
  return parts.join(' ');
}

export function describeHint({ move, matches }: { move: string; matches: boolean }): string {
  return `Hint: ${move}${matches ? '' : ', to prepare a match'}.`;
}

export function describeChange(
  { cause, step }: { cause: string; step?: { move: string; events: TurnEvent[]; before: State } },
  state: State,
): string {
  if (cause === 'restart') return 'New game.';
  if (!step) return `${state.mode} game, ${counted(state.turns, 'turn')} played. ${describeScore(state)}`;
  if (cause === 'undo') return `Took back ${step.move}. ${describeScore(state)}`;
  return describeMove(step.events, step.before, state);
}
