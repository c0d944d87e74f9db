import { areNeighbours, formatCell, tileAt } from '../rules/grid.ts';
import { formatMove, type Move, makesMatch } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { EMPTY, isLocked } from '../rules/tile.ts';
import type { TileTracker } from '../view/animator.ts';
import type { Say } from '../view/english.ts';

/** What a tap or a drag comes to. */
export type Intent =
  | { type: 'play'; cells: Move; move: string }
  | { type: 'select'; cell: number | undefined }
  | { type: 'refuse'; cells: Move; reason: Parameters<Say> }
  | { type: 'skip' };

export const DOUBLE_TAP_MS = 400;

const SKIP: Intent = { type: 'skip' };

function play(state: State, cells: Move): Intent {
  return { type: 'play', cells, move: formatMove(state, cells) };
}

function refuseLocked(state: State, cells: Move): Intent | undefined {
  const cell = cells.find((candidate) => isLocked(tileAt(state, candidate)));
  if (cell === undefined) return undefined;
  if (tileAt(state, cell) === EMPTY) return SKIP;
  return { type: 'refuse', cells: [cell], reason: ['saidLocked', { cell: formatCell(state, cell) }] };
}

function readSwap(state: State, cells: readonly [number, number]): Intent {
  if (!areNeighbours(state, ...cells)) return SKIP;
  const noMatch: Intent = { type: 'refuse', cells, reason: ['saidNoMatch'] };
  return refuseLocked(state, cells) ?? (makesMatch(state, cells) ? play(state, cells) : noMatch);
}

function readCalmTap(state: State, cell: number, selected: number | undefined): Intent {
  const refusal = refuseLocked(state, [cell]);
  if (refusal) return refusal;
  if (state.action === 'turn') return play(state, [cell]);
  if (selected !== undefined && areNeighbours(state, selected, cell))
    return readSwap(state, [selected, cell]);
  return { type: 'select', cell: cell === selected ? undefined : cell };
}

/** The player could not see where things would land, so whatever would cost them only skips. */
function unpunished(state: State, intent: Intent): Intent {
  const harmless = intent.type === 'select' || (intent.type === 'play' && makesMatch(state, intent.cells));
  return harmless ? intent : SKIP;
}

/** `tracker` is given when the tap came during a cascade. */
export function readTap(
  state: State,
  cell: number,
  selected: number | undefined,
  tracker?: TileTracker,
): Intent {
  if (state.over) return SKIP;
  if (!tracker) return readCalmTap(state, cell, selected);
  const landed = tracker(cell);
  return landed === undefined ? SKIP : unpunished(state, readCalmTap(state, landed, selected));
}

export function readDrag(state: State, from: number, to: number, tracker?: TileTracker): Intent {
  if (state.over) return SKIP;
  if (!tracker) return readSwap(state, [from, to]);
  const first = tracker(from);
  const second = tracker(to);
  return first === undefined || second === undefined
    ? SKIP
    : unpunished(state, readSwap(state, [first, second]));
}
