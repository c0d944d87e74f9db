import { endOf } from '../../../render/easing.ts';
import { freeCells, type Grid, parseCell, rowOf } from '../rules/grid.ts';
import { longestRun } from '../rules/matches.ts';
import { showsNextTiles } from '../rules/modes.ts';
import { nextTiles } from '../rules/new-tiles.ts';
import type { Flight, State, TurnEvent } from '../rules/state.ts';
import { EMPTY, faceOf, isLocked, parseTile } from '../rules/tile.ts';
import { buildFlight, buildStageTrack, WIND_UP_MS } from './journey/build-flights.ts';
import { RIM } from './layout.ts';
import { tallyOf } from './tally.ts';
import {
  type CueDetail,
  EFFECTS_MS,
  type FlightTrack,
  placeOf,
  type TileTrack,
  type Timeline,
  TURN_MS,
} from './timeline.ts';

const CLEAR_MS = 280;
/** Tiles start to fall while the cleared ones are still flying off. */
const CLEAR_HOLD_MS = 200;
const ONE_CELL_FALL_MS = 160;
const BOUNCE_MS = 110;
const LOCK_MS = 150;
const LOCK_GAP_MS = 75;
/** The pause before the closing volley, and the time between its flights. */
const WIN_MS = 200;
const CLOSING_GAP_MS = 110;
const DEAL_MS = 220;
const DEAL_SPREAD_MS = 240;

type EventOf<Type> = Extract<TurnEvent, { type: Type }>;

/** Scales a wave's times. Later waves run faster, so that a cascade of 100 does not drag. */
function paceOf(wave: number): number {
  return 0.2 + 0.8 * 0.88 ** (wave - 1);
}

/** As much of a state as a picture shows. */
export type Still = Grid & Pick<State, 'stage'>;

function tracksAtRest(grid: Grid): TileTrack[] {
  return grid.tiles.map((tile, cell) => ({ tile, cell, from: placeOf(grid, cell), enters: 0, slides: [] }));
}

/** A board in which nothing moves, without its row of next tiles. */
export function buildStillTimeline(still: Still, board = tracksAtRest(still)): Timeline {
  const stage = still.stage && buildStageTrack(still, still.stage);
  const tracks = board.filter(({ tile }) => tile !== EMPTY);
  return { size: still, stage, tracks, waves: [], next: [], cues: [], duration: 0 };
}

/** Each event's animation starts at the timeline's `duration` so far, and extends it. */
class TimelineBuilder {
  readonly timeline: Timeline;
  /** The track of the tile in each cell, after the events so far. */
  readonly #board: TileTrack[];
  /** Only its size, score, goals and count of cleared tiles are kept up to date. */
  #state: State;
  #free: number;
  #pace = 1;

  constructor(state: State) {
    this.#state = state;
    this.#free = freeCells(state).length;
    this.#board = tracksAtRest(state);
    const next = showsNextTiles(state.mode)
      ? nextTiles(state).map((tile) => [{ start: -Infinity, tile }])
      : [];
    this.timeline = { ...buildStillTimeline(state, this.#board), next };
  }

  add(event: TurnEvent): void {
    if (event.type === 'turn' || event.type === 'gear') this.#turn(event);
    else if (event.type === 'flip') this.#flip(event);
    else if (event.type === 'bonus') this.#closingVolley(event);
    else if (event.type === 'swap') this.#swap(event);
    else if (event.type === 'clear') this.#clear(event);
    else if (event.type === 'fall') this.#fall(event);
    else if (event.type === 'lock') this.#lock(event);
    else this.#cue(event);
  }

  #turn({ type, cell, tile }: EventOf<'turn' | 'gear'>): void {
    const to = parseTile(tile);
    const track = this.#trackAt(cell);
    track.turn = { start: 0, duration: TURN_MS, to };
    this.timeline.stage?.turns.set(track.cell, type === 'turn' ? 1 : -1);
    if (type === 'turn') this.#cue({ type, face: faceOf(to) });
    this.timeline.duration = TURN_MS;
  }

  #flip({ cell }: EventOf<'flip'>): void {
    this.timeline.stage?.turns.set(parseCell(this.#state, cell), 1);
    this.#cue({ type: 'flip' });
    this.timeline.duration = TURN_MS;
  }

  #swap({ cells }: EventOf<'swap'>): void {
    const first = this.#trackAt(cells[0]);
    const second = this.#trackAt(cells[1]);
    const firstCell = first.cell;
    this.#slide(first, second.cell, TURN_MS, 0);
    this.#slide(second, firstCell, TURN_MS, 0);
    this.#cue({ type: 'swap' });
    this.timeline.duration = TURN_MS;
  }

  #clear({ cells, wave, points, flights = [] }: EventOf<'clear'>): void {
    const start = this.timeline.duration;
    const tracks = cells.map((cell) => this.#trackAt(cell));
    const grid = { ...this.#state, tiles: this.#board.map(() => EMPTY) };
    for (const { cell, tile, turn } of tracks) grid.tiles[cell] = turn?.to ?? tile;
    const run = Math.max(...tracks.map(({ cell }) => longestRun(grid, cell)));
    this.#pace = paceOf(wave);

    const { score, cleared } = this.#state;
    this.#state = { ...this.#state, score: score + points, cleared: cleared + cells.length };
    this.#cue({ type: 'clear', wave, run });
    this.#free -= tracks.filter((track) => !isLocked(track.tile)).length;
    const flown = flights.length > 0 ? this.#launch(flights) : [];
    for (const track of tracks) track.clear ??= { start, duration: CLEAR_MS * this.#pace };
    this.#addWave(start, wave, points, tracks, flown);
    this.timeline.duration = Math.max(this.timeline.duration, start + CLEAR_HOLD_MS * this.#pace);
  }

  #addWave(start: number, number: number, points: number, tracks: TileTrack[], flights: FlightTrack[]): void {
    const tiles = tracks.map(({ cell, tile, turn }) => ({
      ...placeOf(this.#state, cell),
      face: faceOf(turn?.to ?? tile),
    }));
    const arrivals = flights.map((flight) => flight.start + flight.length * flight.msPerCell);
    const end = Math.max(start, ...arrivals) + EFFECTS_MS;
    this.timeline.waves.push({ start, end, number, points, tiles, flights });
  }

  /** The timeline moves on to the last hit or sweep. Flights that do neither end while the tiles fall. */
  #launch(flights: Flight[]): FlightTrack[] {
    const { timeline } = this;
    const { stage: track } = timeline;
    if (!track) return [];
    const windUp = { start: timeline.duration, duration: WIND_UP_MS * this.#pace, kind: 'launches' } as const;
    for (const { path } of flights) this.#trackAt(path[0] ?? '').clear = windUp;
    timeline.duration = endOf(windUp);
    this.#cue({ type: 'launch', low: flights.some(({ low }) => low) });

    const built = flights.map((flight) => {
      const { tile, turn } = this.#trackAt(flight.path[0] ?? '');
      return buildFlight(
        this.#state,
        track.stage,
        flight,
        faceOf(turn?.to ?? tile),
        endOf(windUp),
        this.#pace,
      );
    });
    const sweeps = built.flatMap(({ sweeps }) => sweeps).sort((first, second) => first.time - second.time);
    for (const { cell, time } of sweeps) {
      const swept = this.#board[cell];
      if (swept) swept.clear ??= { start: time, duration: CLEAR_MS * this.#pace, kind: 'swept' };
    }
    for (const hit of built.flatMap(({ hits }) => hits).sort((first, second) => first.time - second.time)) {
      const goalsLeft = (this.#state.goalsLeft ?? 0) - 1;
      this.#state = { ...this.#state, goalsLeft };
      track.hits.push(hit);
      timeline.duration = hit.time;
      const count = track.stage.goals - goalsLeft;
      this.#cue({ type: 'hit', goal: hit.lamp ? 'lamp' : 'piece', count, isLast: goalsLeft === 0 });
    }
    const lastSweep = sweeps.at(-1);
    if (lastSweep)
      timeline.duration = Math.max(timeline.duration, lastSweep.time + CLEAR_HOLD_MS * this.#pace);
    return built.map(({ flight }) => flight);
  }

  /** Each flight is a wave of its own, so that a tap drops those still to come. */
  #closingVolley({ points, flights }: EventOf<'bonus'>): void {
    const { timeline } = this;
    const first = timeline.duration + WIN_MS;
    let end = first;
    this.#pace = 1;
    for (const [index, flight] of flights.entries()) {
      const start = first + index * CLOSING_GAP_MS;
      timeline.duration = start;
      const flown = this.#launch([flight]);
      const isLast = index === flights.length - 1;
      this.#addWave(start, 1, isLast ? points : 0, [this.#trackAt(flight.path[0] ?? '')], flown);
      end = Math.max(end, timeline.duration);
    }
    timeline.duration = end;
  }

  #fall({ falls, arrivals, next }: EventOf<'fall'>): void {
    const start = this.timeline.duration;
    const drops = falls.map(({ from, to }) => ({
      track: this.#trackAt(from),
      to: parseCell(this.#state, to),
    }));

    // A column's new tiles wait in a stack above it, the lowest first.
    const stackHeights = new Map<number, number>();
    for (const arrival of arrivals) {
      const to = parseCell(this.#state, arrival.cell);
      const { column } = placeOf(this.#state, to);
      const height = (stackHeights.get(column) ?? 0) + 1;
      stackHeights.set(column, height);
      const from = { column, row: -height - (this.timeline.stage ? RIM : 0) };
      const track: TileTrack = { tile: parseTile(arrival.tile), cell: to, from, enters: start, slides: [] };
      if (!isLocked(track.tile)) this.#free++;
      this.timeline.tracks.push(track);
      drops.push({ track, to });
    }
    for (const [column, shown] of this.timeline.next.entries()) {
      const tile = parseTile(next.charAt(column));
      if (stackHeights.has(column) || shown.at(-1)?.tile === EMPTY) shown.push({ start, tile });
    }

    const bounce = BOUNCE_MS * this.#pace;
    let longest = 0;
    for (const { track, to } of drops) {
      const distance = rowOf(this.#state, to) - (track.slides.at(-1)?.to ?? track.from).row;
      const duration = ONE_CELL_FALL_MS * this.#pace * Math.sqrt(distance);
      this.#slide(track, to, duration, bounce);
      longest = Math.max(longest, duration);
    }
    this.timeline.duration += longest;
    this.#cue({ type: 'land' });
    this.timeline.duration += bounce;
  }

  #lock({ cells }: EventOf<'lock'>): void {
    let end = this.timeline.duration;
    for (const cell of cells) {
      this.timeline.duration += LOCK_GAP_MS;
      const lock = { start: this.timeline.duration, duration: LOCK_MS };
      this.#trackAt(cell).lock = lock;
      this.#free--;
      this.#cue({ type: 'lock' });
      end = endOf(lock);
    }
    this.timeline.duration = end;
  }

  #slide(track: TileTrack, cell: number, duration: number, bounce: number): void {
    track.slides.push({ start: this.timeline.duration, duration, bounce, to: placeOf(this.#state, cell) });
    track.cell = cell;
    this.#board[cell] = track;
  }

  #cue(detail: CueDetail): void {
    this.timeline.cues.push({
      ...detail,
      time: this.timeline.duration,
      tally: tallyOf(this.#state, this.#free),
    });
  }

  #trackAt(name: string): TileTrack {
    const track = this.#board[parseCell(this.#state, name)];
    if (!track) throw new RangeError(`${name} is off the board.`);
    return track;
  }
}

/** The animation of a move's events. Without events, it is the board at rest. */
export function buildTimeline(before: State, events: readonly TurnEvent[] = []): Timeline {
  const builder = new TimelineBuilder(before);
  for (const event of events) builder.add(event);
  return builder.timeline;
}

/** A new board's tiles popping in, from the top left corner on. */
export function buildDealTimeline(state: State): Timeline {
  const timeline = buildTimeline(state);
  for (const track of timeline.tracks) {
    const distance = (track.from.column + track.from.row) / (state.columns + state.rows);
    track.appear = { start: distance * DEAL_SPREAD_MS, duration: DEAL_MS };
  }
  return { ...timeline, duration: DEAL_SPREAD_MS + DEAL_MS };
}
