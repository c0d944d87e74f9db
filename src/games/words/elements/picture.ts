import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { elementStyles } from '../../../ui/element.ts';
import { ThemeController } from '../../../ui/theme.ts';
import { OnScreen } from '../../../ui/viewport.ts';
import { drawPicture } from '../view/picture.ts';
import pictureCss from './picture.css?inline';

/** At a few pixels a space, the gaps between them would take all the colour. */
const LEAST_RATIO = 3;

/** A still of a board, as wide as its box. It holds pixels only while it is on screen. */
export class WordsPicture extends LitElement {
  static override styles = elementStyles('words', pictureCss);

  /** Both are 225 characters, as in a state. */
  @property() layout?: string;
  @property() board?: string;
  @property() theme?: string;

  readonly #canvas = document.createElement('canvas');
  readonly #themes = new ThemeController(this);
  readonly #onScreen = new OnScreen(this, () => this.requestUpdate());

  protected override render(): TemplateResult {
    return html`<div aria-hidden="true">${this.#canvas}</div>`;
  }

  protected override updated(): void {
    const { layout, board } = this;
    const size = this.#onScreen.isVisible
      ? Math.round(this.clientWidth * Math.max(devicePixelRatio, LEAST_RATIO))
      : 0;
    this.#canvas.width = size;
    this.#canvas.height = size;
    if (size > 0 && layout && board)
      drawPicture(this.#canvas, { layout, board }, this.#themes.resolve(this.theme));
  }
}
