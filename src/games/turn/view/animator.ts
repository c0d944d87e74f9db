import { formatCell, tileAt } from '../rules/grid.ts';
import { gearedTo } from '../rules/moves.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { formatTile, isLocked, turned, turnedBack } from '../rules/tile.ts';
import type { Scene } from './art.ts';
import { buildDealTimeline, buildTimeline } from './build-timeline.ts';
import { drawTiles, drawTurnPreview, SHAKE_MS } from './draw-tiles.ts';
import { type Cue, followTile, placeOf, type Timeline, TURN_MS, type Wave } from './timeline.ts';

/** Animations start this far in, so that the first frame after a tap already shows movement. */
const HEAD_START_MS = 10;
const LONGEST_REWIND_MS = 420;

interface Playback {
  timeline: Timeline;
  startedAt: number;
  /** Negative when a move is being taken back. */
  rate: number;
  /** The cues before this one have been played. */
  nextCue: number;
  /** True for a turn shown ahead of the engine's answer. It holds its last frame until that comes. */
  early?: boolean;
}

/** Gives the cell in which the tile at a cell ends up, or nothing if it clears. */
export type TileTracker = (cell: number) => number | undefined;

/** Decides what a board shows at each moment. It has no clock: every call is told the time. */
export class Animator {
  /** The cell under the mouse or with keyboard focus, whose next face is previewed. */
  hovered?: number;
  /** Sparks and points, which finish even when the next move has begun. */
  effects: { waves: readonly Wave[]; startedAt: number }[] = [];
  #state: State;
  #atRest: Timeline;
  #playback?: Playback;
  /** Kept after it ends, since a tap that was made during it may be handled later. */
  #lastCascade?: { timeline: Timeline; startedAt: number; endsAt: number };
  /** When each shaking cell started. */
  readonly #shakes = new Map<number, number>();

  constructor(state: State) {
    this.#state = state;
    this.#atRest = buildTimeline(state);
  }

  /** The state that the board shows once it has settled. */
  get state(): State {
    return this.#state;
  }

  get settled(): boolean {
    return !this.#playback;
  }

  /** Makes the tiles of a new game pop in. */
  deal(now: number): void {
    this.#playback = { timeline: buildDealTimeline(this.#state), startedAt: now, rate: 1, nextCue: 0 };
  }

  /** Starts a turn without waiting for the engine. `play` carries on from it. */
  turnEarly(cell: number, now: number): void {
    const state = this.#state;
    // A mirror's cell has no tile.
    if (isLocked(tileAt(state, cell))) return;
    const tile = formatTile(turned(tileAt(state, cell), state.faces));
    const timeline = buildTimeline(state, [{ type: 'turn', cell: formatCell(state, cell), tile }]);
    this.skip(now);
    this.#playback = { timeline, startedAt: now - HEAD_START_MS, rate: 1, nextCue: 0, early: true };
  }

  /** Puts back a tile whose early turn the engine did not confirm. */
  cancelEarlyTurn(): void {
    if (this.#playback?.early) this.#playback = undefined;
  }

  play(events: readonly TurnEvent[], after: State, now: number): void {
    const early = this.#playback?.early ? this.#playback : undefined;
    this.skip(now);
    const timeline = buildTimeline(this.#state, events);
    const startedAt = early ? Math.max(early.startedAt, now - TURN_MS) : now - HEAD_START_MS;
    this.#playback = { timeline, startedAt, rate: 1, nextCue: early?.nextCue ?? 0 };
    if (timeline.waves.length > 0) {
      this.#lastCascade = { timeline, startedAt, endsAt: startedAt + timeline.duration };
      this.effects.push({ waves: timeline.waves, startedAt });
    }
    this.#state = after;
    this.#atRest = buildTimeline(after);
  }

  /** Runs backwards, and quickly, through the events of a move made from this animator's state. */
  rewind(events: readonly TurnEvent[], now: number): void {
    const timeline = buildTimeline(this.#state, events);
    const rate = -Math.max(1.5, timeline.duration / LONGEST_REWIND_MS);
    this.#playback = { timeline, startedAt: now, rate, nextCue: timeline.cues.length };
  }

  shake(cell: number, now: number): void {
    this.#shakes.set(cell, now - HEAD_START_MS);
  }

  /** Brings the tiles to rest at once. Returns the cues that were passed over. */
  skip(now: number): Cue[] {
    const passed = this.#playback?.timeline.cues.slice(this.#playback.nextCue) ?? [];
    this.#playback = undefined;
    if (this.#lastCascade) this.#lastCascade.endsAt = Math.min(this.#lastCascade.endsAt, now);
    for (const effect of this.effects)
      effect.waves = effect.waves.filter(({ start }) => effect.startedAt + start <= now);
    return passed;
  }

  /** Follows tiles from where they were seen at `time`, if a cascade was under way then. */
  trackerAt(time: number, reducedMotion: boolean): TileTracker | undefined {
    const cascade = this.#lastCascade;
    if (!cascade || time >= cascade.endsAt) return undefined;
    const elapsed = Math.max(0, time - cascade.startedAt);
    return (cell) => followTile(cascade.timeline, placeOf(this.#state, cell), elapsed, reducedMotion);
  }

  /** Drops what has ended. Returns the cues that have come due, and whether more frames are needed. */
  advance(now: number): { cues: Cue[]; moving: boolean } {
    this.effects = this.effects.filter(({ waves, startedAt }) =>
      waves.some(({ end }) => now < startedAt + end),
    );
    for (const [cell, startedAt] of this.#shakes) if (now >= startedAt + SHAKE_MS) this.#shakes.delete(cell);
    const hasEffects = this.effects.length + this.#shakes.size > 0;

    const playback = this.#playback;
    if (!playback) return { cues: [], moving: hasEffects };
    const elapsed = (now - playback.startedAt) * Math.abs(playback.rate);
    const cues = playback.timeline.cues.slice(playback.nextCue).filter((cue) => cue.time <= elapsed);
    playback.nextCue += cues.length;
    const ended = elapsed >= playback.timeline.duration;
    if (ended && !playback.early) this.#playback = undefined;
    return { cues, moving: hasEffects || !ended };
  }

  draw(scene: Scene, now: number): void {
    const shakeOf = (cell: number): number => (now - (this.#shakes.get(cell) ?? now)) / SHAKE_MS;
    if (this.#playback) {
      const { timeline, startedAt, rate } = this.#playback;
      drawTiles(scene, timeline, (rate < 0 ? timeline.duration : 0) + (now - startedAt) * rate, shakeOf);
    } else {
      drawTiles(scene, this.#atRest, 0, shakeOf);
      this.#drawHovered(scene);
    }
  }

  #drawHovered(scene: Scene): void {
    const state = this.#state;
    const cell = this.hovered ?? -1;
    const tile = state.tiles[cell];
    if (tile === undefined || isLocked(tile) || state.action !== 'turn') return;
    drawTurnPreview(scene, placeOf(state, cell), turned(tile, state.faces));
    for (const geared of gearedTo(state, cell))
      drawTurnPreview(scene, placeOf(state, geared), turnedBack(tileAt(state, geared), state.faces));
  }
}
