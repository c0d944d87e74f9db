import { html, nothing, type ReactiveController, render, type TemplateResult } from 'lit';
import { hasHud } from '../../../../ui/hud-connection.ts';
import { renderDespiteTranslation } from '../../../../ui/page-translation.ts';
import { formatValue, translator } from '../../../../ui/phrases.ts';
import type { Board } from '../board-interface.ts';
import { CommandButtons } from '../command-buttons.ts';
import { type Stat, statsOf } from '../stats.ts';

/** The score, Undo and New, below a board that has no HUD. */
export class Bar implements ReactiveController {
  readonly #buttons = new CommandButtons();
  #element?: HTMLElement | null;

  constructor(private readonly board: Board) {
    board.addController(this);
    // Its content is rendered separately, since updating the board for each new score would label every cell again.
    board.addEventListener('turn-tally', () => this.#renderContent());
  }

  /** An empty box, which takes its room before the game has loaded, so that the page does not jump. */
  render(): TemplateResult | typeof nothing {
    const { board } = this;
    return board.noBar || board.readonly || hasHud(board, 'turn-hud')
      ? nothing
      : html`<div class="bar"></div>`;
  }

  hostUpdated(): void {
    this.#element = this.board.renderRoot.querySelector<HTMLElement>('.bar');
    this.#renderContent();
  }

  #renderContent(): void {
    const { board } = this;
    const element = this.#element;
    if (!element || !board.state) return;
    const { main, beside } = statsOf(board, {});
    const { wording } = board;
    const renderStat = ([label, value]: Stat): TemplateResult =>
      html`<div><dt part="label">${translator(wording)(label)}</dt><dd part="value">${formatValue(value, wording.locale)}</dd></div>`;
    const content = html`<div class="bar-content" part="bar">
      <dl>${[main, ...beside.slice(0, 1)].map(renderStat)}</dl>
      ${this.#buttons.render(board, 'undo')}
      ${this.#buttons.render(board, 'restart')}
    </div>`;
    renderDespiteTranslation(element, () => render(content, element));
  }
}
