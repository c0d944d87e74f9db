import { html, nothing, render, type TemplateResult } from 'lit';
import type { AppElement } from '../../../../app/element.ts';
import { explain, msg, plural } from '../../../../app/text.ts';
import type { CodedMessage } from '../../../../core/coded-message.ts';
import type { WordsBoard } from '../../index.ts';
import { formatRecord, type Lexicon, type WordsRecord } from '../../rules/index.ts';
import type { RatedMove, TurnReview } from '../../search/review.ts';
import { renderVerbatim } from '../summary.ts';
import { isPlay, renderMoveName, startOf } from './review.ts';

/** With less height, the board keeps only what each move needs, and the rest goes below it or beside it. */
const TALL = matchMedia('(height >= 46rem)');

export function withList(record: WordsRecord, lexicon = record.setup.lexicon): WordsRecord {
  return { ...record, setup: { ...record.setup, lexicon } };
}

export function createReadOnlyBoard(theme: string): WordsBoard {
  return Object.assign(document.createElement('words-board'), {
    id: 'replayed',
    readonly: true,
    seat: 'turn',
    theme,
    muted: true,
    noVibration: true,
  });
}

export function renderWarningList(warnings: CodedMessage[]): TemplateResult {
  return html`<ul tabindex="0" aria-label=${msg('Warnings')}>${warnings.map((warning) => html`<li>${explain(warning)}</li>`)}</ul>`;
}

export function renderWarnings(warnings: CodedMessage[]): unknown {
  if (warnings.length === 0) return nothing;
  return html`<details class="warnings">
    <summary>${plural(msg('{count} warning about the file | {count} warnings about the file'), { count: warnings.length })}</summary>
    ${renderWarningList(warnings)}
  </details>`;
}

interface Panels {
  /** What is true of the whole game. */
  overview: unknown;
  /** What is true of the move on screen, and the way to another. */
  controls: unknown;
  actions: unknown;
}

/** Fills a sheet with a read-only board, on which rated moves can be laid. */
export class ReviewBoard {
  /** The move that the player has asked to see. */
  picked?: RatedMove;
  #laid?: RatedMove;

  constructor(
    private readonly host: AppElement,
    private readonly board: WordsBoard,
  ) {
    host.watch(TALL);
  }

  /** The board ticks a laid word by the list that its record names, so that must be the list that rated it. */
  useList(lexicon: Lexicon, record: WordsRecord): void {
    const { board } = this;
    const isNamed = lexicon.id === (board.lexicon?.id ?? record.setup.lexicon);
    board.lexicon = lexicon;
    if (!isNamed) board.record = formatRecord(withList(record, lexicon.id));
  }

  lay(move: RatedMove | undefined): void {
    if (move === this.#laid) return;
    this.#laid = move;
    if (move && isPlay(move)) void this.board.lay(move.move);
    else void this.board.recall();
  }

  render({ overview, controls, actions }: Panels): TemplateResult {
    render(
      html`<div slot="panel" class="panel">${TALL.matches ? overview : nothing}</div>
        <words-hud slot="panel" for="replayed"></words-hud>
        <div slot="controls" class="panel">${controls}${TALL.matches ? actions : nothing}</div>`,
      this.board,
    );
    return html`${this.board}${TALL.matches ? nothing : html`<div class="panel rest">${overview}${actions}</div>`}`;
  }

  /** A button for each move. `best` and `made` are named as such, and the others by where they start. */
  renderMoves(moves: RatedMove[], { best, made }: Pick<TurnReview, 'best' | 'made'>): TemplateResult {
    const labelOf = (move: RatedMove): unknown => {
      if (move === made) return msg('Played', { desc: 'Labels the move that was made. Keep it short.' });
      return move === best[0]
        ? msg('Best', { id: 'words-best-play', desc: 'Labels the best move. Keep it short.' })
        : renderVerbatim(startOf(move));
    };
    const pick = (move: RatedMove): void => {
      this.picked = move;
      this.host.requestUpdate();
    };
    const buttons = moves.map(
      (move) => html`<button aria-pressed=${move === this.#laid} @click=${() => pick(move)}>
        <small>${labelOf(move)} <b>${move.score}</b></small> <span class="move">${renderMoveName(move)}</span>
      </button>`,
    );
    return html`<div class="costliest row plays" role="group" aria-label=${msg('Plays', { desc: 'The noun: moves that lay tiles.' })}>${buttons}</div>`;
  }
}
