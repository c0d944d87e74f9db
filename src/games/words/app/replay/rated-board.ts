import { html, nothing, render, type TemplateResult } from 'lit';
import type { WordsBoard } from '../../index.ts';
import type { RatedMove, TurnReview } from '../../workshop.ts';
import { WordsSheet } from '../sheet.ts';

export const isPlay = ({ word }: RatedMove): boolean => word !== '';

/** Such as `8H`. A pass or an exchange has none. */
export const startOf = (move: RatedMove): string => (isPlay(move) ? move.move.replace(/ .*/, '') : '');

/** Such as `QUOTA`, `Swap VW` or `Pass`. */
export function nameOfMove(move: RatedMove): string {
  if (isPlay(move)) return move.word;
  return move.move.length > 1 ? `Swap ${move.move.slice(1)}` : 'Pass';
}

/** With less height, the board keeps only what each move needs, and the rest goes below it or beside it. */
const ROOMY = matchMedia('(height >= 46rem)');

/** A screen that is all one read-only board, on which rated moves can be laid. */
export abstract class BoardScreen extends WordsSheet {
  protected override readonly size = 'screen';
  protected readonly board: WordsBoard = Object.assign(document.createElement('words-board'), {
    id: 'replayed',
    readonly: true,
    seat: 'turn',
    theme: this.theme,
    muted: true,
    noVibration: true,
  });
  /** The move that the player has asked to see. */
  protected picked?: RatedMove;
  #laid?: RatedMove;

  override async open(): Promise<void> {
    ROOMY.addEventListener('change', () => this.update(), { signal: this.signal });
    await super.open();
  }

  /** What is true of the whole game. */
  protected abstract renderOverview(): unknown;
  /** What is true of the move on show, and the way to another. */
  protected abstract renderControls(): unknown;
  protected abstract renderActions(): unknown;
  /** The move to lay now, if any. */
  protected abstract shownMove(): RatedMove | undefined;

  protected content(): TemplateResult {
    this.#lay(this.shownMove());
    const [overview, actions] = [this.renderOverview(), this.renderActions()];
    render(
      html`<div slot="panel" class="panel">${ROOMY.matches ? overview : nothing}</div>
        <words-hud slot="panel" for="replayed"></words-hud>
        <div slot="controls" class="panel">${this.renderControls()}${ROOMY.matches ? actions : nothing}</div>`,
      this.board,
    );
    return html`${this.board}${ROOMY.matches ? nothing : html`<div class="panel rest">${overview}${actions}</div>`}`;
  }

  /** `best` and `made` are named as such, and the others by where they start. */
  protected renderMoves(
    moves: RatedMove[],
    { best, made }: Pick<TurnReview, 'best' | 'made'>,
  ): TemplateResult {
    const labelOf = (move: RatedMove): string => {
      if (move === made) return 'Played';
      return move === best[0] ? 'Best' : startOf(move);
    };
    const pick = (move: RatedMove): void => {
      this.picked = move;
      this.update();
    };
    const buttons = moves.map(
      (move) => html`<button aria-pressed=${move === this.#laid} @click=${() => pick(move)}>
        <small>${labelOf(move)} <b>${move.score}</b></small> <span>${nameOfMove(move)}</span>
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
