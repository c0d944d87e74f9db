import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { context2d } from '../../../render/atlas.ts';
import { elementStyles } from '../../../ui/element.ts';
import { OnScreen } from '../../../ui/on-screen.ts';
import { ThemeController } from '../../../ui/theme.ts';
import { CELLS, columnOf, EMPTY, rowOf, SIZE } from '../rules/grid.ts';
import type { Spaces } from '../rules/play.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { drawBody, drawSpace, drawText } from '../view/art.ts';
import { PALETTES, type Palette } from '../view/palette.ts';
import pictureCss from './picture.css?inline';

/** At a lower pixel ratio, the one-pixel gaps would cover most of each space. */
const MIN_PIXEL_RATIO = 3;

/** Draws a thumbnail that fills the canvas's width. It has letters, but no values or labels. */
function drawPicture(canvas: HTMLCanvasElement, { layout, board, tiles }: Spaces, palette: Palette): void {
  const set = tileSetOf({ tiles });
  const context = context2d(canvas);
  const size = canvas.width / SIZE;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.font = `700 ${size * 0.7}px system-ui, sans-serif`;
  for (let cell = 0; cell < CELLS; cell++) {
    context.save();
    context.translate((columnOf(cell) + 0.5) * size, (rowOf(cell) + 0.5) * size);
    if (board[cell] === EMPTY) {
      drawSpace(context, size, palette, layout.charAt(cell));
    } else {
      drawBody(context, size, palette, 'plain');
      context.fillStyle = palette.letter;
      drawText(context, set.labelOf(board.charAt(cell)), 0, -size * 0.03, size * 0.75);
    }
    context.restore();
  }
}

/** A thumbnail of a board, as wide as its box. Its canvas is empty while it is off screen, to save memory. */
@customElement('words-picture')
export class WordsPicture extends LitElement {
  static override styles = elementStyles('words', pictureCss);

  /** Both are 225 characters, as in a state. */
  @property() layout?: string;
  @property() board?: string;
  /** As in a state. */
  @property() tiles?: string;
  @property() theme?: string;

  readonly #canvas = document.createElement('canvas');
  readonly #themes = new ThemeController(this);
  readonly #onScreen = new OnScreen(this, () => this.requestUpdate());

  protected override render(): TemplateResult {
    return html`<div aria-hidden="true">${this.#canvas}</div>`;
  }

  protected override updated(): void {
    const { layout, board, tiles } = this;
    const size = this.#onScreen.isVisible
      ? Math.round(this.clientWidth * Math.max(devicePixelRatio, MIN_PIXEL_RATIO))
      : 0;
    this.#canvas.width = size;
    this.#canvas.height = size;
    if (size > 0 && layout && board)
      drawPicture(this.#canvas, { layout, board, tiles }, PALETTES[this.#themes.resolve(this.theme)]);
  }
}
