import { endOf } from '../../../render/easing.ts';
import { columnOf, freeCells, parseCell, rowOf } from '../rules/grid.ts';
import { showsNextTiles } from '../rules/modes.ts';
import { nextTiles } from '../rules/new-tiles.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { EMPTY, faceOf, isLocked, parseTile } from '../rules/tile.ts';
import { type Actor, type Beat, type Place, type Script, TURN_MS } from './timeline.ts';
import { tallyOf } from './tally.ts';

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

/** Later waves run faster, down to a limit that a 100-wave cascade needs. */
function paceOf(wave: number): number {
  return 0.2 + 0.8 * 0.88 ** (wave - 1);
}

class ScriptWriter {
  readonly script: Script;
  readonly #board: Actor[];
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
      from: this.#place(cell),
      enters: 0,
      slides: [],
    }));
    const next = showsNextTiles(state.mode)
      ? nextTiles(state).map((tile) => [{ start: -Infinity, tile }])
      : [];
    const actors = this.#board.filter(({ tile }) => tile !== EMPTY);
    this.script = { actors, waves: [], next, cues: [], settles: 0 };
  }

  write(event: TurnEvent): void {
    if (event.type === 'turn') this.#turn(event);
    else if (event.type === 'swap') this.#swap(event);
    else if (event.type === 'clear') this.#clear(event);
    else if (event.type === 'fall') this.#fall(event);
    else if (event.type === 'lock') this.#lock(event);
    else this.#cue(event);
  }

  #turn({ cell, tile }: EventOf<'turn'>): void {
    const to = parseTile(tile);
    this.#actorAt(cell).turn = { start: 0, duration: TURN_MS, to };
    this.#cue({ type: 'turn', face: faceOf(to) });
    this.script.settles = TURN_MS;
  }

  #swap({ cells }: EventOf<'swap'>): void {
    const first = this.#actorAt(cells[0]);
    const second = this.#actorAt(cells[1]);
    const firstCell = first.cell;
    this.#slide(first, second.cell, TURN_MS, 0);
    this.#slide(second, firstCell, TURN_MS, 0);
    this.#cue({ type: 'swap' });
    this.script.settles = TURN_MS;
  }

  #clear({ cells, wave, points }: EventOf<'clear'>): void {
    const start = this.script.settles;
    const actors = cells.map((cell) => this.#actorAt(cell));
    this.#pace = paceOf(wave);
    for (const actor of actors) actor.clear = { start, duration: CLEAR_MS * this.#pace };
    const tiles = actors.map(({ cell, tile, turn }) => ({
      ...this.#place(cell),
      face: faceOf(turn?.to ?? tile),
    }));
    this.script.waves.push({ start, number: wave, points, tiles });

    const { score, cleared } = this.#state;
    this.#state = { ...this.#state, score: score + points, cleared: cleared + cells.length };
    this.#cue({ type: 'clear', wave });
    this.#free -= actors.filter((actor) => !isLocked(actor.tile)).length;
    this.script.settles += CLEAR_HOLD_MS * this.#pace;
  }

  #fall({ falls, arrivals, next }: EventOf<'fall'>): void {
    const start = this.script.settles;
    const drops = falls.map(({ from, to }) => ({
      actor: this.#actorAt(from),
      to: parseCell(this.#state, to),
    }));

    // A column's new tiles wait in a stack above it. The lowest comes first, and its row tells the stack's height.
    const stackHeights = new Map<number, number>();
    for (const arrival of arrivals) {
      const to = parseCell(this.#state, arrival.cell);
      const { column, row } = this.#place(to);
      const height = stackHeights.get(column) ?? row + 1;
      stackHeights.set(column, height);
      const from = { column, row: row - height };
      const actor: Actor = { tile: parseTile(arrival.tile), cell: to, from, enters: start, slides: [] };
      if (!isLocked(actor.tile)) this.#free++;
      this.script.actors.push(actor);
      drops.push({ actor, to });
    }
    for (const column of stackHeights.keys()) {
      this.script.next[column]?.push({ start, tile: parseTile(next.charAt(column)) });
    }

    const bounce = BOUNCE_MS * this.#pace;
    let longest = 0;
    for (const { actor, to } of drops) {
      const distance = rowOf(this.#state, to) - (actor.slides.at(-1)?.to ?? actor.from).row;
      const duration = ONE_CELL_FALL_MS * this.#pace * Math.sqrt(distance);
      this.#slide(actor, to, duration, bounce);
      longest = Math.max(longest, duration);
    }
    this.script.settles += longest;
    this.#cue({ type: 'land' });
    this.script.settles += bounce;
  }

  #lock({ cells }: EventOf<'lock'>): void {
    let end = this.script.settles;
    for (const cell of cells) {
      this.script.settles += LOCK_GAP_MS;
      const lock = { start: this.script.settles, duration: LOCK_MS };
      this.#actorAt(cell).lock = lock;
      this.#free--;
      this.#cue({ type: 'lock' });
      end = endOf(lock);
    }
    this.script.settles = end;
  }

  #slide(actor: Actor, cell: number, duration: number, bounce: number): void {
    actor.slides.push({ start: this.script.settles, duration, bounce, to: this.#place(cell) });
    actor.cell = cell;
    this.#board[cell] = actor;
  }

  #cue(beat: Beat): void {
    this.script.cues.push({ ...beat, time: this.script.settles, tally: tallyOf(this.#state, this.#free) });
  }

  #actorAt(name: string): Actor {
    const actor = this.#board[parseCell(this.#state, name)];
    if (!actor) throw new RangeError(`${name} is off the board.`);
    return actor;
  }

  #place(cell: number): Place {
    return { column: columnOf(this.#state, cell), row: rowOf(this.#state, cell) };
  }
}

/** The animation of a move's events. Without events, it is the board at rest. */
export function writeScript(before: State, events: readonly TurnEvent[] = []): Script {
  const writer = new ScriptWriter(before);
  for (const event of events) writer.write(event);
  return writer.script;
}

/** A new board's tiles popping in, from the top left corner on. */
export function writeDeal(state: State): Script {
  const script = writeScript(state);
  for (const actor of script.actors) {
    const distance = (actor.from.column + actor.from.row) / (state.columns + state.rows);
    actor.appear = { start: distance * DEAL_SPREAD_MS, duration: DEAL_MS };
  }
  return { ...script, settles: DEAL_SPREAD_MS + DEAL_MS };
}
