// What a move does: tiles turn or swap, matches clear, tiles fall, and a miss locks tiles.

import { roll } from '../../../core/random.ts';
import type { Outcome } from '../../../core/rules.ts';
import { formatCell, freeCells, type Grid, tileAt } from './grid.ts';
import { matchedCells } from './matches.ts';
import { levelAfter, STOP, turnLimit, wavePoints } from './modes.ts';
import { formatMove, isOver, moved } from './moves.ts';
import { newTile, nextTiles } from './new-tiles.ts';
import { parseMove } from './parse-move.ts';
import type { State, TurnEvent } from './state.ts';
import { EMPTY, formatTile, locked, type Tile } from './tile.ts';

interface Fall {
  tiles: Tile[];
  falls: { from: number; to: number }[];
  /** The cells that new tiles landed in. */
  arrivals: number[];
}

/** Removes the cleared cells, lets the tiles above fall, and tops each column up from `deal`. */
function fall(grid: Grid, cleared: readonly number[], deal: (column: number) => Tile): Fall {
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

/** The cells that a miss locks, drawn evenly from the free ones with one roll each. */
function pickLocks(state: State): number[] {
  const free = freeCells(state);
  const picked: number[] = [];
  while (picked.length < state.locks && free.length > 0) {
    const index = roll(state.source.lockKey, state.lockRolls + picked.length, free.length);
    picked.push(...free.splice(index, 1));
  }
  return picked;
}

function clearWave(before: State, cells: number[], wave: number, events: TurnEvent[]): State {
  const dealt = [...before.dealt];
  const { tiles, falls, arrivals } = fall(before, cells, (column) => {
    const count = dealt[column] ?? 0;
    dealt[column] = count + 1;
    return newTile(before, column, count);
  });
  const points = wavePoints(cells.length, wave);
  const state = {
    ...before,
    tiles,
    dealt,
    score: before.score + points,
    cleared: before.cleared + cells.length,
  };

  const name = (cell: number): string => formatCell(state, cell);
  events.push(
    { type: 'clear', cells: cells.map(name), wave, points },
    {
      type: 'fall',
      falls: falls.map(({ from, to }) => ({ from: name(from), to: name(to) })),
      arrivals: arrivals.map((cell) => ({ cell: name(cell), tile: formatTile(tileAt(state, cell)) })),
      next: nextTiles(state).map(formatTile).join(''),
    },
  );
  return state;
}

function cascade(before: State, firstCells: number[], events: TurnEvent[]): State {
  let state = before;
  for (let cells = firstCells, wave = 1; cells.length > 0; cells = matchedCells(state), wave++) {
    state = clearWave(state, cells, wave, events);
  }
  // The level rises only now, since new tiles lock by the level at which the move began.
  const level = levelAfter(state.mode, state.cleared);
  if (level > before.level) events.push({ type: 'level', level });
  return { ...state, level };
}

function miss(state: State, events: TurnEvent[]): State {
  const cells = pickLocks(state);
  if (cells.length > 0) events.push({ type: 'lock', cells: cells.map((cell) => formatCell(state, cell)) });
  return {
    ...state,
    tiles: state.tiles.map((tile, cell) => (cells.includes(cell) ? locked(tile) : tile)),
    lockRolls: state.lockRolls + cells.length,
  };
}

/** Plays a move such as `c5` or `c5-d5`. The given state is left as it was. */
export function apply(before: State, text: string): Outcome<State, TurnEvent> {
  if (before.over) return { ok: false, reason: 'The game is over.' };
  if (before.mode === 'blitz' && String(text).trim().toLowerCase() === STOP) {
    return { ok: true, state: { ...before, over: true }, events: [{ type: 'end' }], move: STOP };
  }
  const parsed = parseMove(before, text);
  if ('reason' in parsed) return { ok: false, reason: parsed.reason };

  const [first, second] = parsed.move;
  const begun = { ...before, tiles: moved(before, parsed.move).tiles, turns: before.turns + 1 };
  const events: TurnEvent[] = [
    second === undefined
      ? { type: 'turn', cell: formatCell(begun, first), tile: formatTile(tileAt(begun, first)) }
      : { type: 'swap', cells: [formatCell(begun, first), formatCell(begun, second)] },
  ];
  const matched = matchedCells(begun);
  const settled = matched.length > 0 ? cascade(begun, matched, events) : miss(begun, events);

  const over = isOver(settled) || settled.turns >= turnLimit(settled.mode);
  if (over) events.push({ type: 'end' });
  return { ok: true, state: { ...settled, over }, events, move: formatMove(before, parsed.move) };
}
