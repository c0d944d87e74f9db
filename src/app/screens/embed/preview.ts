import { html, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { EmbedAttributes } from '../../game.ts';
import type { Markup } from './snippet.ts';

function changeAttributes(element: Element, from: EmbedAttributes = {}, to: EmbedAttributes = {}): void {
  for (const name of Object.keys({ ...from, ...to })) {
    if (to[name] === undefined) element.removeAttribute(name);
    else if (to[name] !== from[name]) element.setAttribute(name, String(to[name]));
  }
}

class Preview extends Directive {
  #shown?: { markup: Markup; board: Element; hud: Element };

  render(markup: Markup, noVibration: boolean): TemplateResult {
    const kept = this.#shown?.markup.game === markup.game ? this.#shown : undefined;
    const board = kept?.board ?? document.createElement(`${markup.game}-board`);
    const hud = kept?.hud ?? document.createElement(`${markup.game}-hud`);
    board.toggleAttribute('no-vibration', noVibration);
    changeAttributes(board, kept?.markup.board, markup.board);
    changeAttributes(hud, kept?.markup.hud, markup.hud);
    this.#shown = { markup, board, hud };
    return html`<div class="embed-page" data-look=${markup.board.theme ?? 'auto'}>${board}${markup.hud && hud}</div>`;
  }
}

/** The snippet's elements, live. They are kept between renders, so that a new theme does not end the game. */
export const preview = directive(Preview);
