import { Quads } from '../../render/quads.ts';
import { Surface } from '../../render/surface.ts';
import { showsNextTiles } from '../rules/modes.ts';
import type { State } from '../rules/state.ts';
import { type Art, drawArt } from '../view/art.ts';
import { fitLayout, type Layout, proportions } from '../view/layout.ts';
import type { Palette } from '../view/palette.ts';
import type { Scene } from '../view/scene.ts';

/** The points' text size: a share of the cell, held between two sizes in CSS pixels. */
const FONT_SHARE = 0.6;
const SMALLEST_FONT = 20;
const LARGEST_FONT = 56;
/** In CSS pixels. A puzzle of a few tiles would otherwise fill the screen with them. */
const LARGEST_PUZZLE_CELL = 104;
/** Width over height. With no height of its own, a tall board would otherwise run to several screens. */
const NARROWEST_SHAPE = 2 / 3;

/** Fits a board's canvas and art to its box, one pixel per device pixel. */
export class Easel {
  readonly surface = new Surface();
  readonly #quads = new Quads();
  #fitted?: { layout: Layout; art: Art; artKey: string; palette: Palette; ratio: number };

  /** False while the box has no size. */
  get isUp(): boolean {
    return this.#fitted !== undefined;
  }

  /** Not every browser announces a new pixel ratio. */
  get isStale(): boolean {
    return this.isUp && this.#fitted?.ratio !== devicePixelRatio;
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

    const wantedFont = Math.min(
      Math.max(layout.cell * FONT_SHARE, SMALLEST_FONT * ratio),
      LARGEST_FONT * ratio,
    );
    const font = Math.min(wantedFont, 1.5 * layout.cell);
    const artKey = [layout.cell, font, state.faces].join();
    const kept =
      this.#fitted?.artKey === artKey && this.#fitted.palette === palette ? this.#fitted.art : undefined;
    this.#fitted = {
      layout,
      ratio,
      artKey,
      palette,
      art: kept ?? drawArt(layout.cell, font, state.faces, palette),
    };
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
