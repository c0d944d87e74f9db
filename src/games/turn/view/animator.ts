import { columnOf, formatCell, rowOf, tileAt } from '../rules/grid.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { formatTile, isLocked, turned } from '../rules/tile.ts';
import { drawBadge, drawTiles, SHAKE_MS } from './draw-tiles.ts';
import { followTile } from './motion.ts';
import type { Scene } from './scene.ts';
import { type Cue, EFFECTS_MS, type Script, TURN_MS, type Wave } from './timeline.ts';
import { writeDeal, writeScript } from './build-timeline.ts';

/** Makes the very first frame after a tap show the tile on its way. */
const HEAD_START_MS = 10;
const LONGEST_REWIND_MS = 420;

interface Showing {
  script: Script;
  startedAt: number;
  /** Negative when a move is being taken back. */
  rate: number;
  /** The cues before this one have been played. */
  nextCue: number;
  /** True for a turn shown ahead of the engine's answer. It holds its last frame until that comes. */
  early?: boolean;
}

/** Gives the cell in which a tile ends up, or nothing if it does not last. */
export type TileTracker = (cell: number) => number | undefined;

/** Decides what a board shows at each moment. It has no clock: every call is told the time. */
export class Director {
  /** The cell whose next face is previewed. */
  pointed?: number;
  #state: State;
  #resting: Script;
  #showing?: Showing;
  /** Sparks and points, which finish even when the next move has begun. */
  trails: { waves: readonly Wave[]; startedAt: number }[] = [];
  #lastCascade?: { script: Script; startedAt: number; endsAt: number };
  readonly #shakes = new Map<number, number>();

  constructor(state: State) {
    this.#state = state;
    this.#resting = writeScript(state);
  }

  /** The state that the board shows once it has settled. */
  get state(): State {
    return this.#state;
  }

  get settled(): boolean {
    return !this.#showing;
  }

  deal(now: number): void {
    this.#showing = { script: writeDeal(this.#state), startedAt: now, rate: 1, nextCue: 0 };
  }

  /** Starts a turn without waiting for the engine. `play` carries on from it. */
  turnEarly(cell: number, now: number): void {
    const state = this.#state;
    const tile = formatTile(turned(tileAt(state, cell), state.faces));
    const script = writeScript(state, [{ type: 'turn', cell: formatCell(state, cell), tile }]);
    this.skip(now);
    this.#showing = { script, startedAt: now - HEAD_START_MS, rate: 1, nextCue: 0, early: true };
  }

  /** Puts back a tile whose early turn the engine did not confirm. */
  retract(): void {
    if (this.#showing?.early) this.#showing = undefined;
  }

  play(events: readonly TurnEvent[], after: State, now: number): void {
    const early = this.#showing?.early ? this.#showing : undefined;
    this.skip(now);
    const script = writeScript(this.#state, events);
    const startedAt = early ? Math.max(early.startedAt, now - TURN_MS) : now - HEAD_START_MS;
    this.#showing = { script, startedAt, rate: 1, nextCue: early?.nextCue ?? 0 };
    if (script.waves.length > 0) {
      this.#lastCascade = { script, startedAt, endsAt: startedAt + script.settles };
      this.trails.push({ waves: script.waves, startedAt });
    }
    this.#state = after;
    this.#resting = writeScript(after);
  }

  /** Runs backwards, and quickly, through the events of a move made from this director's state. */
  rewind(events: readonly TurnEvent[], now: number): void {
    const script = writeScript(this.#state, events);
    const rate = -Math.max(1.5, script.settles / LONGEST_REWIND_MS);
    this.#showing = { script, startedAt: now, rate, nextCue: script.cues.length };
  }

  shake(cell: number, now: number): void {
    this.#shakes.set(cell, now - HEAD_START_MS);
  }

  /** Brings the tiles to rest at once. Returns the cues that were passed over. */
  skip(now: number): Cue[] {
    const passed = this.#showing?.script.cues.slice(this.#showing.nextCue) ?? [];
    this.#showing = undefined;
    if (this.#lastCascade) this.#lastCascade.endsAt = Math.min(this.#lastCascade.endsAt, now);
    for (const trail of this.trails)
      trail.waves = trail.waves.filter(({ start }) => trail.startedAt + start <= now);
    return passed;
  }

  /** Follows tiles from where they were seen at `time`, if a cascade was under way then. */
  trackerAt(time: number, calm: boolean): TileTracker | undefined {
    const cascade = this.#lastCascade;
    if (!cascade || time >= cascade.endsAt) return undefined;
    const elapsed = Math.max(0, time - cascade.startedAt);
    return (cell) => {
      const place = { column: columnOf(this.#state, cell), row: rowOf(this.#state, cell) };
      return followTile(cascade.script, place, elapsed, calm);
    };
  }

  /** Drops what has ended. Returns the cues that have come due, and whether more frames are needed. */
  advance(now: number): { cues: Cue[]; moving: boolean } {
    this.trails = this.trails.filter(
      ({ waves, startedAt }) => now < startedAt + (waves.at(-1)?.start ?? -Infinity) + EFFECTS_MS,
    );
    for (const [cell, startedAt] of this.#shakes) if (now >= startedAt + SHAKE_MS) this.#shakes.delete(cell);
    const lingering = this.trails.length + this.#shakes.size > 0;

    const showing = this.#showing;
    if (!showing) return { cues: [], moving: lingering };
    const elapsed = (now - showing.startedAt) * Math.abs(showing.rate);
    const cues = showing.script.cues.slice(showing.nextCue).filter((cue) => cue.time <= elapsed);
    showing.nextCue += cues.length;
    const ended = elapsed >= showing.script.settles;
    if (ended && !showing.early) this.#showing = undefined;
    return { cues, moving: lingering || !ended };
  }

  draw(scene: Scene, now: number): void {
    const shakeOf = (cell: number): number => (now - (this.#shakes.get(cell) ?? now)) / SHAKE_MS;
    if (this.#showing) {
      const { script, startedAt, rate } = this.#showing;
      drawTiles(scene, script, (rate < 0 ? script.settles : 0) + (now - startedAt) * rate, shakeOf);
    } else {
      drawTiles(scene, this.#resting, 0, shakeOf);
      this.#drawPreview(scene);
    }
  }

  #drawPreview(scene: Scene): void {
    const state = this.#state;
    const cell = this.pointed ?? -1;
    const tile = state.tiles[cell];
    if (tile === undefined || isLocked(tile) || state.action !== 'turn') return;
    drawBadge(scene, { column: columnOf(state, cell), row: rowOf(state, cell) }, turned(tile, state.faces));
  }
}
