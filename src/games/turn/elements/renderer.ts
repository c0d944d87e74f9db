import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { FrameLoop } from '../../../render/frame-loop.ts';
import type { Surface } from '../../../render/surface.ts';
import type { Change } from '../../../ui/game-controller.ts';
import type { ThemeName } from '../../../ui/theme.ts';
import { watchViewport } from '../../../ui/viewport.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { Director, type TileTracker } from '../view/director.ts';
import { PALETTES, type Palette } from '../view/palette.ts';
import type { Cue } from '../view/script.ts';
import { Easel } from './easel.ts';
import { deferred } from './load-deferred.ts';

export interface StageListener {
  cue(cue: Cue): void;
  /** The tiles have come to rest on the game's state. */
  settle(state: State): void;
  /** Gives the theme's palette any colours of the page's. */
  tint(palette: Palette): Palette;
}

/** Runs a board's animation against the clock, and only while it can be seen. */
export class Stage implements ReactiveController {
  readonly #listener: StageListener;
  readonly #easel = new Easel();
  readonly #loop = new FrameLoop((now) => this.#frame(now));
  readonly #reducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  #director?: Director;
  #box?: HTMLElement;
  #theme: ThemeName = 'dark';
  #unwatch?: () => void;
  #wasHidden = false;
  /** Read when an animation starts, since a media query is evaluated again at every reading. */
  #calm = false;

  constructor(host: ReactiveControllerHost, listener: StageListener) {
    this.#listener = listener;
    host.addController(this);
  }

  get surface(): Surface {
    return this.#easel.surface;
  }

  get settled(): boolean {
    return this.#director?.settled ?? true;
  }

  /** Call after every render: the box exists only from the first, and the theme may have changed. */
  place(box: HTMLElement, theme: ThemeName): void {
    if (box === this.#box && theme === this.#theme) return;
    this.#box = box;
    this.#theme = theme;
    this.hostConnected();
  }

  hostConnected(): void {
    if (this.#box?.isConnected) this.#unwatch ??= watchViewport([this.#box], () => this.refit());
    this.refit();
  }

  hostDisconnected(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    // An element that is only being moved is back by then, and keeps its context.
    queueMicrotask(() => this.refit());
  }

  /** `deals` is whether a game that replaces another pops in. */
  show({ cause, step }: Change<State, TurnEvent>, state: State, deals: boolean): void {
    const previous = this.#director;
    if (previous?.state === state) return;
    const now = performance.now();
    if (previous && step && cause !== 'undo') {
      this.warmUp();
      this.surface.claimWebgl();
      previous.play(step.events, state, now);
      this.#wake();
      return;
    }
    this.#director = new Director(state);
    this.#director.pointed = previous?.pointed;
    if (step) this.#director.rewind(step.events, now);
    else if (previous && deals) this.#director.deal(now);
    this.#listener.settle(state);
    this.refit();
  }

  /** Readies the art for a move. */
  warmUp(): void {
    this.#easel.isInPlay = true;
    if (this.#easel.isStale) this.#wake();
  }

  turnEarly(cell: number): void {
    this.surface.claimWebgl();
    this.#director?.turnEarly(cell, performance.now());
    this.#wake();
  }

  retract(): void {
    this.#director?.retract();
    this.#wake();
  }

  shake(cell: number): void {
    this.#director?.shake(cell, performance.now());
    this.#wake();
  }

  point(cell: number | undefined): void {
    if (!this.#director || this.#director.pointed === cell) return;
    this.#director.pointed = cell;
    this.#wake();
  }

  skip(): void {
    const director = this.#director;
    if (!director || director.settled) return;
    const passed = director.skip(performance.now());
    if (this.#visible) {
      // A new level is news even to a player in a hurry.
      for (const cue of passed) if (cue.type === 'level' || cue.type === 'end') this.#listener.cue(cue);
      this.#loop.requestFrame();
    }
    this.#listener.settle(director.state);
  }

  trackerAt(time: number): TileTracker | undefined {
    return this.#director?.trackerAt(time, this.#calm);
  }

  get #visible(): boolean {
    return this.#easel.isUp && !document.hidden;
  }

  #wake(): void {
    this.#calm = this.#reducedMotion?.matches ?? false;
    if (this.#visible) {
      this.#loop.requestFrame();
    } else {
      this.#loop.stop();
      this.skip();
    }
  }

  /** Draws the board again, at its box's size and in its colours. */
  refit(): void {
    if (!this.#director) return;
    this.#fit(this.#director.state);
    if (this.#wasHidden && !document.hidden) this.surface.retryWebgl();
    this.#wasHidden = document.hidden;
    this.#wake();
    // Waiting for the next frame would show one frame of a stretched canvas.
    if (this.#visible) this.#loop.drawNow();
  }

  #fit(state: State): void {
    if (this.#box) this.#easel.fit(this.#box, state, this.#listener.tint(PALETTES[this.#theme]));
  }

  #frame(now: number): boolean {
    const director = this.#director;
    if (!director) return false;
    if (this.#easel.isStale) this.#fit(director.state);
    const wasSettled = director.settled;
    const { cues, moving } = director.advance(now);
    this.#easel.paint(this.#calm, (scene) => {
      director.draw(scene, now);
      for (const { waves, startedAt } of director.trails)
        deferred?.drawEffects(scene, waves, now - startedAt);
    });
    for (const cue of cues) this.#listener.cue(cue);
    if (director.settled && !wasSettled) this.#listener.settle(director.state);
    return moving;
  }
}
