import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../../../app/text.ts';
import gridCss from '../../../../ui/cell-grid.css?inline';
import { CellGrid } from '../../../../ui/cell-grid.ts';
import { elementStyles, StyledElement } from '../../../../ui/element.ts';
import { translator } from '../../../../ui/phrases.ts';
import { ThemeController } from '../../../../ui/theme.ts';
import { Wording } from '../../../../ui/wording.ts';
import { CELLS, columnOf, DOWN, EMPTY, formatCell, rowOf, SIZE, withTiles } from '../../rules/grid.ts';
import type { Spaces } from '../../rules/play.ts';
import type { Placed, Turn } from '../../rules/state.ts';
import { tileSetOf } from '../../rules/tile-sets/index.ts';
import { drawArrow, drawBody, drawFace, drawRing, drawSpace } from '../../view/art.ts';
import { type Cursor, formatCellName } from '../../view/cells.ts';
import { describeCells, describeLaid, lastTiles, premiumLabels } from '../../view/descriptions.ts';
import { ENGLISH, type Say } from '../../view/english.ts';
import { PALETTES } from '../../view/palette.ts';
import boardCss from './recorder-board.css?inline';

const FONT = 'system-ui, sans-serif';
const LINES = [...Array(SIZE).keys()];

export interface BoardContents extends Spaces {
  readonly log: readonly Turn[];
  /** The tiles of the move that is being typed. */
  readonly laid: readonly Placed[];
  readonly cursor?: Cursor;
}

/** A board with its coordinates, whose spaces can be chosen. Unlike `<words-board>`, it needs no game and no rack. */
@customElement('words-recorder-board')
export class RecorderBoard extends StyledElement {
  static override styles = elementStyles('words', gridCss, boardCss);

  @property({ attribute: false }) contents?: BoardContents;
  @property({ attribute: false }) onChoose?: (cell: number) => void;
  @property() theme?: string;

  readonly #canvas = document.createElement('canvas');
  readonly #themes = new ThemeController(this);
  readonly #wording = new Wording(this, 'words', () => ENGLISH);
  readonly #grid = new CellGrid(this, { activate: (cell) => this.onChoose?.(cell) });
  readonly #resizes = new ResizeObserver(() => this.#draw());

  get #say(): Say {
    return translator(this.#wording.phrases);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this.#canvas);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render(): TemplateResult {
    return html`<div data-theme=${this.#themes.resolve(this.theme)}>
      <div class="columns" aria-hidden="true" translate="no">${LINES.map((column) => html`<span>${formatCell(column).charAt(0)}</span>`)}</div>
      <div class="rows" aria-hidden="true">${LINES.map((row) => html`<span>${row + 1}</span>`)}</div>
      <div class="spaces">${this.#canvas}${this.contents && this.#renderGrid(this.contents)}</div>
    </div>`;
  }

  protected override updated(): void {
    this.#draw();
  }

  #renderGrid(contents: BoardContents): TemplateResult {
    const say = this.#say;
    const labels = describeCells(say, contents);
    for (const tile of contents.laid) labels[tile.cell] = describeLaid(say, tileSetOf(contents), tile);
    return this.#grid.render({
      rows: SIZE,
      columns: SIZE,
      label: say('board'),
      instructions: msg(
        'Choose the space where the word starts, and again to turn it. Choose a new tile to make it a blank.',
      ),
      draggable: false,
      cell: (cell) => ({ name: formatCellName(cell), label: labels[cell] ?? '', disabled: false }),
    });
  }

  #draw(): void {
    const { contents } = this;
    const context = this.#canvas.getContext('2d');
    const size = Math.ceil((this.#canvas.clientWidth * Math.max(2, devicePixelRatio)) / SIZE);
    if (!contents || !context || size === 0) return;
    this.#canvas.width = size * SIZE;
    this.#canvas.height = size * SIZE;
    const { layout, laid, cursor } = contents;
    const palette = PALETTES[this.#themes.resolve(this.theme)];
    const set = tileSetOf(contents);
    const marks = premiumLabels(this.#say);
    const board = withTiles(contents.board, laid);
    const kinds = new Map<number, 'last' | 'laid'>([
      ...lastTiles(contents).map(({ cell }) => [cell, 'last'] as const),
      ...laid.map(({ cell }) => [cell, 'laid'] as const),
    ]);
    for (let cell = 0; cell < CELLS; cell++) {
      const [face, space] = [board.charAt(cell), layout.charAt(cell)];
      context.save();
      context.translate((columnOf(cell) + 0.5) * size, (rowOf(cell) + 0.5) * size);
      if (face !== EMPTY) {
        drawBody(context, size, palette, kinds.get(cell) ?? 'plain');
        drawFace(
          context,
          size,
          palette,
          FONT,
          set.labelOf(face),
          set.letters.includes(face) ? set.pointsOf(face) : undefined,
        );
        if (cell === cursor?.cell) drawRing(context, size, palette);
      } else if (cell === cursor?.cell) {
        drawArrow(context, size, palette, cursor.direction === DOWN);
      } else {
        drawSpace(context, size, palette, space, { text: marks[space] ?? '', font: FONT });
      }
      context.restore();
    }
  }
}
