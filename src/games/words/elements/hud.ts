import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { elementStyles, StyledElement } from '../../../ui/element.ts';
import { HudConnection } from '../../../ui/hud-connection.ts';
import { translator } from '../../../ui/phrases.ts';
import { ThemeController } from '../../../ui/theme.ts';
import type { WordsBoard } from './board.ts';
import hudCss from './hud.css?inline';
import scoreboardCss from './templates/scoreboard.css?inline';
import { clocksOf, isReplay, renderScoreboard } from './templates/scoreboard.ts';

/**
 * A board's scores, bag, moves and unseen tiles, in that board's theme and language. The two lists open from the bag's
 * button, and show in place when the HUD is given the height. It may come before or after its board, or go in the
 * board's `panel` slot, and takes the same CSS custom properties.
 *
 * @tag words-hud
 *
 * @csspart panel - All of it.
 * @csspart scores - The row of players, and the bag.
 * @csspart label - Each player's name, and the bag's.
 * @csspart value - Each score, and the number in the bag.
 * @csspart clock - Each player's time left. It carries `data-overtime` once that is below zero.
 * @csspart bag - The button that opens the lists.
 * @csspart moves - The list of moves.
 * @csspart unseen - The tiles in the bag and on the other racks.
 */
export class WordsHud extends StyledElement {
  static override styles = elementStyles('words', scoreboardCss, hudCss);

  /** The board's id. Left out, it is the first board in the same document or shadow root. */
  @property({ reflect: true }) for?: string;

  /** No event reports a hand-over's new view or a change of `strings`, so it follows each update of its board. */
  readonly #connection = new HudConnection<WordsBoard>(this, 'words-board', ['words-change', 'words-error'], {
    hostUpdated: () => this.requestUpdate(),
  });
  readonly #themes = new ThemeController(this);

  protected override render(): TemplateResult {
    const { board } = this.#connection;
    const clocks = board && clocksOf(board);
    const renderScores = (): unknown =>
      board?.view
        ? renderScoreboard(translator(board.wording), board.view, clocks, isReplay(board))
        : nothing;
    return html`<div part="panel" lang=${board?.wording.locale ?? nothing} data-theme=${this.#themes.resolve(board?.theme)}>
      ${guard([board?.view, board?.wording, board?.readonly, clocks?.join()], renderScores)}
    </div>`;
  }
}
