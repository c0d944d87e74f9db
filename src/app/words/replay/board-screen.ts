import { html, render, type TemplateResult } from 'lit';
import type { WordsBoard } from '../../../words/index.ts';
import type { RatedMove } from '../../../words/workshop.ts';
import { WordsSheet } from '../sheet.ts';

export const isPlay = ({ word }: RatedMove): boolean => word !== '';

/** Such as `QUOTA`, `Swap VW` or `Pass`. */
export function nameOfMove(move: RatedMove): string {
  if (isPlay(move)) return move.word;
  return move.move.length > 1 ? `Swap ${move.move.slice(1)}` : 'Pass';
}

/** A screen that is all one read-only board, on which rated moves can be laid. */
export abstract class BoardScreen extends WordsSheet {
  protected override readonly size = 'screen';
  protected readonly board: WordsBoard = Object.assign(document.createElement('words-board'), {
    readonly: true,
    theme: this.theme,
    muted: true,
    noVibration: true,
  });
  /** The move that the player has asked to see. */
  protected picked?: RatedMove;
  #laid?: RatedMove;

  /** Above the board, or at the top of the panel beside it. */
  protected abstract renderTop(): unknown;
  protected abstract renderControls(): unknown;
  /** The move to lay now, if any. */
  protected abstract shownMove(): RatedMove | undefined;

  protected content(): TemplateResult {
    this.#lay(this.shownMove());
    render(
      html`<div slot="panel" class="panel">${this.renderTop()}</div>
        <div slot="controls" class="panel">${this.renderControls()}</div>`,
      this.board,
    );
    return html`${this.board}`;
  }

  /** `label` says what a move is to the player, such as the best. */
  protected renderMoves(
    moves: RatedMove[],
    label: (move: RatedMove, index: number) => string,
  ): TemplateResult {
    const pick = (move: RatedMove): void => {
      this.picked = move;
      this.update();
    };
    const buttons = moves.map(
      (move, index) => html`<button aria-pressed=${move === this.#laid} @click=${() => pick(move)}>
        <small>${label(move, index)}${isPlay(move) ? ` · ${move.score}` : ''}</small> <span>${nameOfMove(move)}</span>
      </button>`,
    );
    return html`<div class="costliest row plays" role="group" aria-label="Plays">${buttons}</div>`;
  }

  #lay(move: RatedMove | undefined): void {
    if (move === this.#laid) return;
    this.#laid = move;
    if (move && isPlay(move)) void this.board.lay(move.move);
    else void this.board.recall();
  }
}
