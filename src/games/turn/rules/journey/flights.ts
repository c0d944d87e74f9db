// What matched tiles do in Journey: they fly, hit goals and, in a volley, sweep their paths.
import { roll } from '../../../../core/random.ts';
import { formatCell, tileAt } from '../grid.ts';
import { longestRun } from '../matches.ts';
import type { Flight, State, TurnEvent } from '../state.ts';
import { EMPTY, faceOf, formatTile } from '../tile.ts';
import { countGoals } from './goals.ts';
import { CRATE, FLOOR, SHIELDS, type Stage } from './stage.ts';
import { type Trace, traceFlight } from './trace.ts';

export const SHORTEST_VOLLEY = 4;

/**
 * On a large board, volleys can set each other off without end. This wave of a move clears the whole board, and the
 * calm tiles that fill it again match nothing.
 */
export const BOARD_CLEARING_WAVE = 30;

const POINTS_PER_TURN_LEFT = 100;
const MOST_CLOSING_FLIGHTS = 12;

function describeFlight(state: State, { path, face, end }: Trace, low: boolean): Flight {
  return { path: path.map((cell) => formatCell(state, cell)), tile: formatTile(face), low, end, breaks: [] };
}

interface Launch {
  /** With the goals brought up to date, and the tiles as they were. */
  state: State;
  /** The matched cells and the swept ones, row by row. */
  cells: number[];
  flights: Flight[];
}

/** A wave's tiles all fly at once, so a shield that one of them breaks still stops the others. */
export function launch(state: State, stage: Stage, matched: readonly number[], wave: number): Launch {
  const pieces = [...stage.pieces];
  const lamps = stage.lamps.map((lamp) => ({ ...lamp }));
  const cleared = new Set(wave >= BOARD_CLEARING_WAVE ? state.tiles.keys() : matched);

  function fly(trace: Trace): Flight {
    const { path, face, end } = trace;
    const [first = 0] = path;
    const last = path.at(-1);
    const flight = describeFlight(state, trace, longestRun(state, first) >= SHORTEST_VOLLEY);
    for (const cell of path) {
      if (flight.low) cleared.add(cell);
      const isBroken = pieces[cell] === CRATE ? flight.low : pieces[cell] === SHIELDS[face];
      if (!isBroken) continue;
      pieces[cell] = FLOOR;
      flight.breaks.push(formatCell(state, cell));
    }
    const lamp = lamps.find((each) => each.cell === last && each.face === face);
    if (end !== 'rim' || !lamp?.left) return flight;
    lamp.left--;
    return { ...flight, end: 'lamp' };
  }

  // The shortest flight arrives first, and so is the one that counts.
  const flights = matched
    .map((cell) => traceFlight(state, stage.pieces, cell, faceOf(tileAt(state, cell))))
    .sort((first, second) => first.path.length - second.path.length)
    .map(fly);
  const after = { ...stage, pieces, lamps };
  return {
    state: { ...state, stage: after, goalsLeft: countGoals(after) },
    cells: [...state.tiles.keys()].filter((cell) => cleared.has(cell) && state.tiles[cell] !== EMPTY),
    flights,
  };
}

/** Spends the turns left after a win. For each, a random tile flies low. The game is over, so nothing falls. */
export function closingVolley(state: State, stage: Stage, events: TurnEvent[]): State {
  const turnsLeft = stage.turns - state.turns;
  const tiles = [...state.tiles];
  const flights: Flight[] = [];
  while (flights.length < Math.min(turnsLeft, MOST_CLOSING_FLIGHTS)) {
    const filled = [...tiles.keys()].filter((cell) => tiles[cell] !== EMPTY);
    const from = filled[roll(state.source.lockKey, state.lockRolls + flights.length, filled.length)];
    if (from === undefined) break;
    const trace = traceFlight(state, stage.pieces, from, faceOf(tileAt(state, from)));
    for (const cell of trace.path) tiles[cell] = EMPTY;
    flights.push(describeFlight(state, trace, true));
  }
  if (flights.length === 0) return state;

  const points = POINTS_PER_TURN_LEFT * turnsLeft;
  const swept = [...tiles.keys()].filter((cell) => tiles[cell] !== state.tiles[cell]);
  events.push({ type: 'bonus', cells: swept.map((cell) => formatCell(state, cell)), points, flights });
  return { ...state, tiles, score: state.score + points };
}
