// What a move does: tiles turn or swap, matches clear, tiles fall, and a miss locks tiles.

import { coded } from '../../../core/coded-message.ts';
import { roll } from '../../../core/random.ts';
import { type Outcome, refuse } from '../../../core/rules.ts';
import { dropColumn } from '../../../match3/falling.ts';
import { formatCell, freeCells, tileAt } from './grid.ts';
import { calmTiles } from './journey/deal.ts';
import { closingVolley, launch } from './journey/flights.ts';
import { flipped, holdsTile, type Stage } from './journey/stage.ts';
import { matchedCells } from './matches.ts';
import { levelAfter, STOP, turnLimit, wavePoints } from './modes.ts';
import { formatMove, gearedTo, hasMirror, type Move, moved } from './moves.ts';
import { isOver } from './moves-left.ts';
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

/** Removes the cleared cells, lets the tiles above fall past any pieces, and tops each column up from `deal`. */
function fall(state: State, cleared: readonly number[], deal: (column: number) => Tile): Fall {
  const { rows, columns, stage } = state;
  const tiles = [...state.tiles];
  const result: Fall = { tiles, falls: [], arrivals: [] };
  for (const cell of cleared) tiles[cell] = EMPTY;
  for (let column = 0; column < columns; column++) {
    const places: number[] = [];
    for (let cell = (rows - 1) * columns + column; cell >= 0; cell -= columns) {
      if (!stage || holdsTile(stage.pieces[cell])) places.push(cell);
    }
    const landed = dropColumn(tiles, places, EMPTY, (from, to) => result.falls.push({ from, to }));
    for (const cell of places.slice(landed)) {
      tiles[cell] = deal(column);
      if (tiles[cell] !== EMPTY) result.arrivals.push(cell);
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

/** `shown` is how many tiles each column had been dealt when the move began, and so which one it showed as its next. */
function refill(before: State, cleared: number[], shown: readonly number[], events: TurnEvent[]): State {
  const dealt = [...before.dealt];
  const unseen: boolean[] = [];
  const { tiles, falls, arrivals } = fall(before, cleared, (column) => {
    const count = dealt[column] ?? 0;
    dealt[column] = count + 1;
    unseen.push(count !== shown[column]);
    return newTile(before, column, count);
  });
  let state = { ...before, tiles, dealt };
  let next = nextTiles(state);
  if (state.stage) {
    const toCalm = arrivals.filter((_, index) => unseen[index]);
    state = { ...state, tiles: calmTiles(state, toCalm) };
    // A tile that is shown must land as it is, so no more are shown until the cascade is over.
    if (matchedCells(state).length > 0)
      next = next.map((tile, column) => (dealt[column] === shown[column] ? tile : EMPTY));
  }

  const name = (cell: number): string => formatCell(state, cell);
  events.push({
    type: 'fall',
    falls: falls.map(({ from, to }) => ({ from: name(from), to: name(to) })),
    arrivals: arrivals.map((cell) => ({ cell: name(cell), tile: formatTile(tileAt(state, cell)) })),
    next: next.map(formatTile).join(''),
  });
  return state;
}

function cascade(before: State, firstCells: number[], events: TurnEvent[]): State {
  let state = before;
  for (let matched = firstCells, wave = 1; matched.length > 0; matched = matchedCells(state), wave++) {
    const flown = state.stage && launch(state, state.stage, matched, wave);
    const cells = flown?.cells ?? matched;
    const points = wavePoints(cells.length, wave);
    const names = cells.map((cell) => formatCell(before, cell));
    events.push({ type: 'clear', cells: names, wave, points, ...(flown && { flights: flown.flights }) });

    state = {
      ...(flown?.state ?? state),
      score: state.score + points,
      cleared: state.cleared + cells.length,
    };
    state = refill(state, cells, before.dealt, events);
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

function flipMirror(state: State, stage: Stage, cell: number, events: TurnEvent[]): State {
  events.push({ type: 'flip', cell: formatCell(state, cell) });
  const pieces = stage.pieces.map((piece, index) => (index === cell ? flipped(piece) : piece));
  return { ...state, stage: { ...stage, pieces } };
}

function moveTiles(before: State, move: Move, events: TurnEvent[]): State {
  const [first, second] = move;
  const state = { ...before, tiles: moved(before, move).tiles };
  const name = (cell: number): string => formatCell(state, cell);
  const turnOf = (cell: number) => ({ cell: name(cell), tile: formatTile(tileAt(state, cell)) });
  if (second === undefined) events.push({ type: 'turn', ...turnOf(first) });
  else events.push({ type: 'swap', cells: [name(first), name(second)] });
  for (const cell of gearedTo(state, first)) events.push({ type: 'gear', ...turnOf(cell) });

  const matched = matchedCells(state);
  return matched.length > 0 ? cascade(state, matched, events) : miss(state, events);
}

/** Plays a move such as `c5` or `c5-d5`. The given state is left as it was. */
export function apply(before: State, text: string): Outcome<State, TurnEvent> {
  if (before.over) return refuse(coded('game-over', 'The game is over.'));
  if (before.mode === 'blitz' && String(text).trim().toLowerCase() === STOP) {
    return { ok: true, state: { ...before, over: true }, events: [{ type: 'end' }], move: STOP };
  }
  const parsed = parseMove(before, text);
  if ('reason' in parsed) return refuse(parsed.reason);

  const { move } = parsed;
  const begun = { ...before, turns: before.turns + 1 };
  const events: TurnEvent[] = [];
  let state =
    begun.stage && hasMirror(begun, move[0])
      ? flipMirror(begun, begun.stage, move[0], events)
      : moveTiles(begun, move, events);
  if (state.stage && state.goalsLeft === 0)
    state = { ...closingVolley(state, state.stage, events), won: true };

  const over = state.won || isOver(state) || state.turns >= turnLimit(state);
  if (over) events.push({ type: 'end' });
  return { ok: true, state: { ...state, over }, events, move: formatMove(before, move) };
}
