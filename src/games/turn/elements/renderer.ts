import type { ReactiveElement } from 'lit';
import { BoardRenderer, type CanvasLayout, setCssLengths } from '../../../ui/board-renderer.ts';
import type { Change } from '../../../ui/game-controller.ts';
import type { ThemeName } from '../../../ui/theme.ts';
import { showsNextTiles } from '../rules/modes.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { type Art, drawArt } from '../view/art.ts';
import { Director, type TileTracker } from '../view/animator.ts';
import { fitLayout, type Layout, proportions } from '../view/layout.ts';
import { PALETTES, type Palette } from '../view/palette.ts';
import type { Cue } from '../view/timeline.ts';
import { deferred } from './load-deferred.ts';

/** In CSS pixels. A puzzle of a few tiles would otherwise fill the screen with them. */
const LARGEST_PUZZLE_CELL = 104;
/** Width over height. With no height of its own, a tall board would otherwise run to several screens. */
const NARROWEST_SHAPE = 2 / 3;

interface TurnLayout extends CanvasLayout, Layout {
  readonly art: Art;
  /** What the art was drawn for, so that it is kept while these stay the same. */
  readonly artKey: string;
  readonly palette: Palette;
}

export interface RendererListener {
  cue(cue: Cue): void;
  /** The tiles have come to rest on the game's state. */
  settle(state: State): void;
  /** Gives the theme's palette any colours of the page's. */
  tint(palette: Palette): Palette;
}

/** Draws a Turn board, and runs its animations against the clock. */
export class TurnRenderer extends BoardRenderer<TurnLayout> {
  protected readonly layoutSelector = '.area';
  readonly #listener: RendererListener;
  #director?: Director;
  #theme: ThemeName = 'dark';
  /** Until then the art leaves out the points' glyphs, which are the slowest part of it to draw. */
  #isInPlay = false;

  constructor(host: ReactiveElement, listener: RendererListener) {
    super(host);
    this.#listener = listener;
  }

  get settled(): boolean {
    return this.#director?.settled ?? true;
  }

  setTheme(theme: ThemeName): void {
    if (theme === this.#theme) return;
    this.#theme = theme;
    this.updateLayout();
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
      this.requestFrame();
      return;
    }
    this.#director = new Director(state);
    this.#director.pointed = previous?.pointed;
    if (step) this.#director.rewind(step.events, now);
    else if (previous && deals) this.#director.deal(now);
    this.#listener.settle(state);
    this.updateLayout();
  }

  /** Readies the art for a move. */
  warmUp(): void {
    this.#isInPlay = true;
    if (this.layout && this.isStale(this.layout)) this.requestFrame();
  }

  turnEarly(cell: number): void {
    this.surface.claimWebgl();
    this.#director?.turnEarly(cell, performance.now());
    this.requestFrame();
  }

  retract(): void {
    this.#director?.retract();
    this.requestFrame();
  }

  shake(cell: number): void {
    this.#director?.shake(cell, performance.now());
    this.requestFrame();
  }

  point(cell: number | undefined): void {
    if (!this.#director || this.#director.pointed === cell) return;
    this.#director.pointed = cell;
    this.requestFrame();
  }

  skip(): void {
    const director = this.#director;
    if (!director || director.settled) return;
    const passed = director.skip(performance.now());
    if (this.isVisible) {
      // A new level and the ending are shown even when their animation is skipped.
      for (const cue of passed) if (cue.type === 'level' || cue.type === 'end') this.#listener.cue(cue);
      this.requestFrame();
    }
    this.#listener.settle(director.state);
  }

  trackerAt(time: number): TileTracker | undefined {
    return this.#director?.trackerAt(time, this.reducedMotion);
  }

  /** A board that cannot be seen gets no frames, so its animation ends at once. */
  override requestFrame(): void {
    super.requestFrame();
    if (!this.isVisible) this.skip();
  }

  protected override isStale(layout: TurnLayout): boolean {
    return super.isStale(layout) || (this.#isInPlay && deferred !== undefined && !layout.art.glyphs);
  }

  protected measure(previous: TurnLayout | undefined): TurnLayout | undefined {
    const area = this.find(this.layoutSelector);
    const state = this.#director?.state;
    if (!area?.parentElement || !state) return undefined;
    const hasNextRow = showsNextTiles(state.mode);
    const [across, down] = proportions(state, hasNextRow);
    area.style.aspectRatio = String(Math.max(across / down, NARROWEST_SHAPE));
    if (area.clientWidth === 0 || area.clientHeight === 0) return undefined;

    const ratio = devicePixelRatio;
    const widest = state.mode === 'puzzle' ? state.columns * LARGEST_PUZZLE_CELL : Infinity;
    const areaHeight = area.clientHeight * ratio;
    const layout = fitLayout(state, hasNextRow, Math.min(area.clientWidth, widest) * ratio, areaHeight);
    setCssLengths(area.parentElement, { ...layout, headroom: areaHeight });

    const { cell } = layout;
    const palette = this.#listener.tint(PALETTES[this.#theme]);
    const addGlyphs = this.#isInPlay ? deferred?.addGlyphs : undefined;
    const artKey = [cell, ratio, state.faces, !addGlyphs].join();
    const art =
      previous?.artKey === artKey && previous.palette === palette
        ? previous.art
        : drawArt(cell, state.faces, palette, (builder) => addGlyphs?.(builder, cell, ratio, palette));
    return { ...layout, ratio, art, artKey, palette };
  }

  protected drawFrame(layout: TurnLayout, now: number): boolean {
    const director = this.#director;
    if (!director) return false;
    const wasSettled = director.settled;
    const { cues, moving } = director.advance(now);
    const scene = { quads: this.quads, art: layout.art, layout, calm: this.reducedMotion };
    director.draw(scene, now);
    for (const { waves, startedAt } of director.trails) deferred?.drawEffects(scene, waves, now - startedAt);
    this.paint(layout);
    for (const cue of cues) this.#listener.cue(cue);
    if (director.settled && !wasSettled) this.#listener.settle(director.state);
    return moving;
  }
}
