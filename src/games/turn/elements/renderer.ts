import type { ReactiveElement } from 'lit';
import { BoardRenderer, type CanvasLayout, setCssLengths } from '../../../ui/board-renderer.ts';
import type { Change } from '../../../ui/game-controller.ts';
import type { ThemeName } from '../../../ui/theme.ts';
import { showsNextTiles } from '../rules/modes.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { Animator, type TileTracker } from '../view/animator.ts';
import { type Art, type CustomFaces, drawArt } from '../view/art.ts';
import { addStageArt } from '../view/journey/stage-art.ts';
import { fitLayout, type Layout, proportions } from '../view/layout.ts';
import { PALETTES, type Palette } from '../view/palette.ts';
import type { Cue } from '../view/timeline.ts';

/** In CSS pixels. A puzzle or a stage of a few tiles would otherwise fill the screen with them. */
const LARGEST_CELL = 104;
/** Width over height. With no height of its own, a tall board would otherwise run to several screens. */
const NARROWEST_SHAPE = 2 / 3;

interface TurnLayout extends CanvasLayout, Layout {
  readonly art: Art;
  /** What the art was drawn for, so that it is kept while these stay the same. */
  readonly artKey: string;
  readonly palette: Palette;
}

type Effects = Pick<typeof import('../view/effects.ts'), 'addGlyphs' | 'drawEffects'> &
  Pick<typeof import('../view/journey/pieces.ts'), 'addPieceArt'>;

interface RendererListener {
  onCue(cue: Cue): void;
  /** The tiles have come to rest on the game's state. */
  onSettle(state: State): void;
}

/** Draws a Turn board, and runs its animations against the clock. */
export class TurnRenderer extends BoardRenderer<TurnLayout> {
  protected readonly layoutSelector = '.area';
  /** An add-on replaces it with one that puts in the page's own colours. */
  readPalette = (base: Palette): Palette => base;
  #animator?: Animator;
  #theme: ThemeName = 'dark';
  #effects?: Effects;
  #customFaces?: CustomFaces;

  constructor(
    host: ReactiveElement,
    private readonly listener: RendererListener,
  ) {
    super(host);
  }

  get settled(): boolean {
    return this.#animator?.settled ?? true;
  }

  setTheme(theme: ThemeName): void {
    if (theme === this.#theme) return;
    this.#theme = theme;
    this.updateLayout();
  }

  setCustomFaces(customFaces: CustomFaces): void {
    this.#customFaces = customFaces;
    // Its art would otherwise be kept.
    this.layout = undefined;
    this.updateLayout();
  }

  /** Animates a change to the game. With `popsIn`, the tiles of a game that replaces another pop in. */
  show({ cause, step }: Change<State, TurnEvent>, state: State, popsIn: boolean): void {
    const previous = this.#animator;
    if (previous?.state === state) return;
    const now = performance.now();
    if (previous && step && cause !== 'undo') {
      this.surface.claimWebgl();
      previous.play(step.events, state, now);
      this.requestFrame();
      return;
    }
    this.#animator = new Animator(state);
    this.#animator.hovered = previous?.hovered;
    if (step) this.#animator.rewind(step.events, now);
    else if (previous && popsIn) this.#animator.deal(now);
    this.listener.onSettle(state);
    this.updateLayout();
  }

  /** Turns on sparks, flights, floating points and pieces. Their glyphs are slow to rasterise, so call it only when a move is near. */
  enableEffects(effects: Effects): void {
    this.#effects = effects;
    if (this.layout && this.isStale(this.layout)) this.requestFrame();
  }

  turnEarly(cell: number): void {
    this.surface.claimWebgl();
    this.#animator?.turnEarly(cell, performance.now());
    this.requestFrame();
  }

  cancelEarlyTurn(): void {
    this.#animator?.cancelEarlyTurn();
    this.requestFrame();
  }

  shake(cell: number): void {
    this.#animator?.shake(cell, performance.now());
    this.requestFrame();
  }

  hover(cell: number | undefined): void {
    if (!this.#animator || this.#animator.hovered === cell) return;
    this.#animator.hovered = cell;
    this.requestFrame();
  }

  /** Brings the tiles to rest at once. */
  skip(): void {
    const animator = this.#animator;
    if (!animator || animator.settled) return;
    const passed = animator.skip(performance.now());
    if (this.isVisible) {
      // A new level and the ending are shown even when their animation is skipped.
      for (const cue of passed) if (cue.type === 'level' || cue.type === 'end') this.listener.onCue(cue);
      this.requestFrame();
    }
    this.listener.onSettle(animator.state);
  }

  trackerAt(time: number): TileTracker | undefined {
    return this.#animator?.trackerAt(time, this.reducedMotion);
  }

  /** A board that cannot be seen gets no frames, so its animation ends at once. */
  override requestFrame(): void {
    super.requestFrame();
    if (!this.isVisible) this.skip();
  }

  protected override isStale(layout: TurnLayout): boolean {
    return super.isStale(layout) || (this.#effects !== undefined && !layout.art.glyphs);
  }

  protected measure(previous: TurnLayout | undefined): TurnLayout | undefined {
    const area = this.find(this.layoutSelector);
    const state = this.#animator?.state;
    if (!area?.parentElement || !state) return undefined;
    const hasNextRow = showsNextTiles(state.mode);
    const [across, down] = proportions(state, hasNextRow);
    area.style.aspectRatio = String(Math.max(across / down, NARROWEST_SHAPE));
    if (area.clientWidth === 0 || area.clientHeight === 0) return undefined;

    const ratio = devicePixelRatio;
    const widest = state.mode === 'puzzle' || state.stage ? state.columns * LARGEST_CELL : Infinity;
    const areaHeight = area.clientHeight * ratio;
    const layout = fitLayout(state, hasNextRow, Math.min(area.clientWidth, widest) * ratio, areaHeight);
    setCssLengths(area.parentElement, { ...layout, areaHeight });

    const { cell } = layout;
    const palette = this.readPalette(PALETTES[this.#theme]);
    const effects = this.#effects;
    const artKey = [cell, ratio, state.faces, !state.stage, !effects].join();
    const addMore: Parameters<typeof drawArt>[3] = (add, builder) => ({
      glyphs: effects?.addGlyphs(builder, cell, ratio, palette),
      ...(state.stage && { stage: addStageArt(add, palette), pieces: effects?.addPieceArt(add, palette) }),
    });
    const isSameArt = previous?.artKey === artKey && previous.palette === palette;
    const art = isSameArt ? previous.art : drawArt(cell, state.faces, palette, addMore, this.#customFaces);
    return { ...layout, ratio, art, artKey, palette };
  }

  protected drawFrame(layout: TurnLayout, now: number): boolean {
    const animator = this.#animator;
    if (!animator) return false;
    const wasSettled = animator.settled;
    const { cues, moving } = animator.advance(now);
    const scene = { quads: this.quads, art: layout.art, layout, reducedMotion: this.reducedMotion };
    animator.draw(scene, now);
    for (const { waves, startedAt } of animator.effects)
      this.#effects?.drawEffects(scene, waves, now - startedAt);
    this.paint(layout);
    for (const cue of cues) this.listener.onCue(cue);
    if (animator.settled && !wasSettled) this.listener.onSettle(animator.state);
    return moving;
  }
}
