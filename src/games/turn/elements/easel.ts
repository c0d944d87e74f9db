import { Quads } from '../../../render/quads.ts';
import { Surface } from '../../../render/surface.ts';
import { showsNextTiles } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import { type Art, drawArt } from '../view/art.ts';
import { fitLayout, type Layout, proportions } from '../view/layout.ts';
import type { Palette } from '../view/palette.ts';
import type { Scene } from '../view/scene.ts';
import { deferred } from './load-deferred.ts';

/** In CSS pixels. A puzzle of a few tiles would otherwise fill the screen with them. */
const LARGEST_PUZZLE_CELL = 104;
/** Width over height. With no height of its own, a tall board would otherwise run to several screens. */
const NARROWEST_SHAPE = 2 / 3;

/** Fits a board's canvas and art to its box, one pixel per device pixel. */
export class Easel {
  readonly surface = new Surface();
  /** Until then the art leaves out the points' glyphs, which are the slowest part of it to draw. */
  isInPlay = false;
  readonly #quads = new Quads();
  #fitted?: { layout: Layout; art: Art; artKey: string; palette: Palette; ratio: number };

  /** False while the box has no size. */
  get isUp(): boolean {
    return this.#fitted !== undefined;
  }

  /** Not every browser announces a new pixel ratio. */
  get isStale(): boolean {
    if (!this.#fitted) return false;
    const lacksGlyphs = this.isInPlay && deferred !== undefined && !this.#fitted.art.glyphs;
    return lacksGlyphs || this.#fitted.ratio !== devicePixelRatio;
  }

  /** Also tells the CSS where the cells are, so that the controls lie exactly over them. */
  fit(box: HTMLElement, state: State, palette: Palette): void {
    const hasNextRow = showsNextTiles(state.mode);
    const [across, down] = proportions(state, hasNextRow);
    box.style.aspectRatio = String(Math.max(across / down, NARROWEST_SHAPE));
    if (box.clientWidth === 0 || box.clientHeight === 0) {
      this.takeDown();
      return;
    }
    const ratio = devicePixelRatio;
    const widest = state.mode === 'puzzle' ? state.columns * LARGEST_PUZZLE_CELL : Infinity;
    const layout = fitLayout(
      state,
      hasNextRow,
      Math.min(box.clientWidth, widest) * ratio,
      box.clientHeight * ratio,
    );
    for (const [name, pixels] of Object.entries({ ...layout, headroom: box.clientHeight * ratio }))
      box.parentElement?.style.setProperty(`--_${name}`, `${pixels / ratio}px`);

    const { cell } = layout;
    const addGlyphs = this.isInPlay ? deferred?.addGlyphs : undefined;
    const artKey = [cell, ratio, state.faces, !addGlyphs].join();
    const kept =
      this.#fitted?.artKey === artKey && this.#fitted.palette === palette ? this.#fitted.art : undefined;
    const art =
      kept ?? drawArt(cell, state.faces, palette, (builder) => addGlyphs?.(builder, cell, ratio, palette));
    this.#fitted = { layout, ratio, artKey, palette, art };
  }

  paint(calm: boolean, draw: (scene: Scene) => void): void {
    if (!this.#fitted) return;
    const { layout, art } = this.#fitted;
    const quads = this.#quads;
    quads.clear();
    draw({ quads, art, layout, calm });
    this.surface.paint({ quads, atlas: art.atlas, width: layout.width, height: layout.height });
  }

  takeDown(): void {
    this.#fitted = undefined;
    this.surface.release();
  }
}
