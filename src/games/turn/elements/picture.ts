import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { createCanvasPainter } from '../../../render/canvas-painter.ts';
import { Quads } from '../../../render/quads.ts';
import { setCssLengths } from '../../../ui/board-renderer.ts';
import gridCss from '../../../ui/cell-grid.css?inline';
import { CellGrid } from '../../../ui/cell-grid.ts';
import { elementStyles } from '../../../ui/element.ts';
import { OnScreen } from '../../../ui/on-screen.ts';
import { translator } from '../../../ui/phrases.ts';
import { ThemeController, type ThemeName } from '../../../ui/theme.ts';
import { watchViewport } from '../../../ui/viewport.ts';
import { Wording } from '../../../ui/wording.ts';
import { formatCell } from '../rules/grid.ts';
import type { Stage } from '../rules/journey/stage.ts';
import { FACE_LETTERS, parseTile } from '../rules/tile.ts';
import { type Art, drawArt } from '../view/art.ts';
import { buildStillTimeline, type Still } from '../view/build-timeline.ts';
import { describeCell } from '../view/descriptions.ts';
import { drawTiles } from '../view/draw-tiles.ts';
import { ENGLISH } from '../view/english.ts';
import { addPieceArt } from '../view/journey/pieces.ts';
import { addStageArt } from '../view/journey/stage-art.ts';
import { fitLayout } from '../view/layout.ts';
import { PALETTES } from '../view/palette.ts';
import pictureCss from './picture.css?inline';

const ART_CACHE_SIZE = 12;
/** A grid of pictures has a few cell sizes, so they share their art. */
const artCache = new Map<string, Art>();
const quads = new Quads();

function artFor(cell: number, theme: ThemeName, isStage: boolean): Art {
  const key = [cell, theme, isStage].join();
  const palette = PALETTES[theme];
  const art =
    artCache.get(key) ??
    drawArt(cell, FACE_LETTERS.length, palette, (add) =>
      isStage ? { stage: addStageArt(add, palette), pieces: addPieceArt(add, palette) } : {},
    );
  if (artCache.size >= ART_CACHE_SIZE) artCache.clear();
  artCache.set(key, art);
  return art;
}

/** A still picture of any board, legal or not, that fits its box. It holds pixels only while it is on screen. */
@customElement('turn-picture')
export class TurnPicture extends LitElement {
  static override styles = elementStyles('turn', gridCss, pictureCss);

  /** As `formatBoard` writes it. */
  @property() position = '';
  /** A Journey state's `stage`, whose lamps and pieces are drawn too. */
  @property({ attribute: false }) stage?: Stage;
  @property() theme?: string;
  /** Makes each cell a button. */
  @property({ attribute: false }) onPick?: (cell: number) => void;
  /** What a screen reader says of those buttons. */
  @property() label = '';
  @property() instructions = '';

  readonly #themes = new ThemeController(this);
  readonly #wording = new Wording(this, 'turn', () => ENGLISH);
  readonly #painter = createCanvasPainter();
  readonly #cells = new CellGrid(this, { activate: (cell) => this.onPick?.(cell) });
  readonly #onScreen = new OnScreen(this, () => this.#draw());
  #unwatch?: () => void;

  get #grid(): Still {
    const rows = this.position.split('/');
    const tiles = [...rows.join('')].map(parseTile);
    return { rows: rows.length, columns: rows[0]?.length ?? 0, tiles, stage: this.stage };
  }

  protected override render(): TemplateResult {
    const grid = this.#grid;
    const cells = (): TemplateResult =>
      this.#cells.render({
        ...grid,
        label: this.label,
        instructions: this.instructions,
        draggable: false,
        cell: (cell) => ({
          name: formatCell(grid, cell),
          label: describeCell(translator(this.#wording.phrases), grid, cell),
          disabled: false,
        }),
      });
    return html`<div class="frame" data-theme=${this.#themes.resolve(this.theme)}>
      ${this.onPick ? cells() : nothing}
      <div aria-hidden="true">${this.#painter.canvas}</div>
    </div>`;
  }

  protected override updated(): void {
    this.#draw();
  }

  #draw(): void {
    const { canvas } = this.#painter;
    if (!this.#onScreen.isVisible) {
      this.#unwatch?.();
      this.#unwatch = undefined;
      this.#painter.dispose();
      return;
    }
    this.#unwatch ??= watchViewport([this], () => this.#draw());
    if (!this.position) return;
    const grid = this.#grid;
    const ratio = devicePixelRatio;
    const layout = fitLayout(grid, false, this.clientWidth * ratio, this.clientHeight * ratio);
    setCssLengths(this, { ...layout });

    const scene = {
      quads,
      art: artFor(layout.cell, this.#themes.resolve(this.theme), this.stage !== undefined),
      layout,
      reducedMotion: true,
    };
    quads.clear();
    drawTiles(scene, buildStillTimeline(grid), 0, () => 0);
    canvas.width = layout.width;
    canvas.height = layout.height;
    this.#painter.paint(quads, scene.art.atlas);
  }
}
