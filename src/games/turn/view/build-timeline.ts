import { endOf } from '../../../render/easing.ts';
import { freeCells, parseCell, rowOf } from '../rules/grid.ts';
import { showsNextTiles } from '../rules/modes.ts';
import { nextTiles } from '../rules/new-tiles.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { EMPTY, faceOf, isLocked, parseTile } from '../rules/tile.ts';
import { tallyOf } from './tally.ts';
import { type CueDetail, placeOf, type TileTrack, type Timeline, TURN_MS } from './timeline.ts';

const CLEAR_MS = 280;
/** Tiles start to fall while the cleared ones are still flying off. */
const CLEAR_HOLD_MS = 200;
const ONE_CELL_FALL_MS = 160;
const BOUNCE_MS = 110;
const LOCK_MS = 150;
const LOCK_GAP_MS = 75;
const DEAL_MS = 220;
const DEAL_SPREAD_MS = 240;

type EventOf<Type> = Extract<TurnEvent, { type: Type }>;

/** Scales a wave's times. Later waves run faster, so that a cascade of 100 does not drag. */
function paceOf(wave: number): number {
  return 0.2 + 0.8 * 0.88 ** (wave - 1);
}

/** Each event's animation starts at the timeline's `duration` so far, and extends it. */
class TimelineBuilder {
  readonly timeline: Timeline;
  /** The track of the tile in each cell, after the events so far. */
  readonly #board: TileTrack[];
  /** Only its size, score and count of cleared tiles are kept up to date. */
  #state: State;
  #free: number;
  #pace = 1;

  constructor(state: State) {
    this.#state = state;
    this.#free = freeCells(state).length;
    this.#board = state.tiles.map((tile, cell) => ({
      tile,
      cell,
      from: placeOf(this.#state, cell),
      enters: 0,
      slides: [],
    }));
    const next = showsNextTiles(state.mode)
      ? nextTiles(state).map((tile) => [{ start: -Infinity, tile }])
      : [];
    const tracks = this.#board.filter(({ tile }) => tile !== EMPTY);
    this.timeline = { tracks, waves: [], next, cues: [], duration: 0 };
  }

  add(event: TurnEvent): void {
    if (event.type === 'turn') this.#turn(event);
    else if (event.type === 'swap') this.#swap(event);
    else if (event.type === 'clear') this.#clear(event);
    else if (event.type === 'fall') this.#fall(event);
    else if (event.type === 'lock') this.#lock(event);
    else if (event.type === 'level' || event.type === 'end') this.#cue(event);
  }

  #turn({ cell, tile }: EventOf<'turn'>): void {
    const to = parseTile(tile);
    this.#trackAt(cell).turn = { start: 0, duration: TURN_MS, to };
    this.#cue({ type: 'turn', face: faceOf(to) });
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

  #clear({ cells, wave, points }: EventOf<'clear'>): void {
    const start = this.timeline.duration;
    const tracks = cells.map((cell) => this.#trackAt(cell));
    this.#pace = paceOf(wave);
    for (const track of tracks) track.clear = { start, duration: CLEAR_MS * this.#pace };
    const tiles = tracks.map(({ cell, tile, turn }) => ({
      ...placeOf(this.#state, cell),
      face: faceOf(turn?.to ?? tile),
    }));
    this.timeline.waves.push({ start, number: wave, points, tiles });

    const { score, cleared } = this.#state;
    this.#state = { ...this.#state, score: score + points, cleared: cleared + cells.length };
    this.#cue({ type: 'clear', wave });
    this.#free -= tracks.filter((track) => !isLocked(track.tile)).length;
    this.timeline.duration += CLEAR_HOLD_MS * this.#pace;
  }

  #fall({ falls, arrivals, next }: EventOf<'fall'>): void {
    const start = this.timeline.duration;
    const drops = falls.map(({ from, to }) => ({
      track: this.#trackAt(from),
      to: parseCell(this.#state, to),
    }));

    // A column's new tiles wait in a stack above it. The lowest comes first, and its row tells the stack's height.
    const stackHeights = new Map<number, number>();
    for (const arrival of arrivals) {
      const to = parseCell(this.#state, arrival.cell);
      const { column, row } = placeOf(this.#state, to);
      const height = stackHeights.get(column) ?? row + 1;
      stackHeights.set(column, height);
      const from = { column, row: row - height };
      const track: TileTrack = { tile: parseTile(arrival.tile), cell: to, from, enters: start, slides: [] };
      if (!isLocked(track.tile)) this.#free++;
      this.timeline.tracks.push(track);
      drops.push({ track, to });
    }
    for (const column of stackHeights.keys()) {
      this.timeline.next[column]?.push({ start, tile: parseTile(next.charAt(column)) });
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
