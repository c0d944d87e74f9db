import { html, type TemplateResult } from 'lit';
import type { Attributes, Markup } from './choices.ts';

function changeAttributes(element: Element, from: Attributes = {}, to: Attributes = {}): void {
  for (const name of Object.keys(from)) if (!(name in to)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(to)) if (value !== from[name]) element.setAttribute(name, value);
}

/** The snippet's elements, live. They are kept between choices, so that a new theme does not end the game. */
export class Preview {
  readonly game: string;
  readonly #board: HTMLElement;
  readonly #hud: HTMLElement;
  #shown?: Markup;

  constructor(game: string, noVibration: boolean) {
    this.game = game;
    this.#board = document.createElement(`${game}-board`);
    this.#hud = document.createElement(`${game}-hud`);
    this.#board.toggleAttribute('no-vibration', noVibration);
  }

  show(markup: Markup): void {
    changeAttributes(this.#board, this.#shown?.board, markup.board);
    changeAttributes(this.#hud, this.#shown?.hud, markup.hud);
    this.#shown = markup;
  }

  render(): TemplateResult {
    return html`<section class="embed-preview">
      <h3>Preview</h3>
      <div class="embed-page" data-look=${this.#shown?.board.theme ?? 'auto'}>
        ${this.#board}${this.#shown?.hud && this.#hud}
      </div>
    </section>`;
  }
}
