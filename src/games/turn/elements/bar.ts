import { html, nothing, type ReactiveController, render, type TemplateResult } from 'lit';
import { hasHud } from '../../../ui/hud-connection.ts';
import { formatValue } from '../../../ui/phrases.ts';
import type { TurnBoard } from './base-board.ts';
import { Controls } from './command-buttons.ts';
import { type Figure, figuresOf } from './stats.ts';
import { speaker } from './strings.ts';

/** The score and the two buttons that make a board without a HUD a whole game. */
export class Bar implements ReactiveController {
  readonly #board: TurnBoard;
  readonly #controls = new Controls();
  #element?: HTMLElement | null;

  constructor(board: TurnBoard) {
    this.#board = board;
    board.addController(this);
    // It is filled apart from the board, which would label every cell again for each new figure.
    board.addEventListener('turn-tally', () => this.#fill());
  }

  /** It takes its room before the game has loaded, so that the page does not jump. */
  render(): TemplateResult | typeof nothing {
    const board = this.#board;
    return board.noBar || board.readonly || hasHud(board, 'turn-hud')
      ? nothing
      : html`<div class="bar"></div>`;
  }

  hostUpdated(): void {
    this.#element = this.#board.renderRoot.querySelector<HTMLElement>('.bar');
    this.#fill();
  }

  #fill(): void {
    const board = this.#board;
    if (!this.#element || !board.state) return;
    const { main, beside } = figuresOf(board, {});
    const { wording } = board;
    const renderFigure = ([label, value]: Figure): TemplateResult =>
      html`<div><dt part="label">${speaker(wording)(label)}</dt><dd part="value">${formatValue(value, wording.locale)}</dd></div>`;
    const content = html`<div class="strip" part="bar">
      <dl>${[main, ...beside.slice(0, 1)].map(renderFigure)}</dl>
      ${this.#controls.render(board, 'undo')}
      ${this.#controls.render(board, 'restart')}
    </div>`;
    render(content, this.#element);
  }
}
