import { html, nothing, render, type TemplateResult } from 'lit';
import type { AppElement } from '../../../../app/element.ts';
import { explain, msg, plural } from '../../../../app/text.ts';
import type { CodedMessage } from '../../../../core/coded-message.ts';
import type { WordsBoard } from '../../index.ts';
import { formatRecord, type Lexicon, type WordsRecord } from '../../rules/index.ts';
import type { RatedMove } from '../../search/review-ratings.ts';
import { renderVerbatim } from '../summary.ts';
import { isPlay, renderMoveName, startOf } from './review.ts';

/** With less height, the board keeps only what each move needs, and the rest goes below it or beside it. */
const TALL = matchMedia('(height >= 46rem)');
/** With this much room, the analysis has a column beside the board. Otherwise it is a scroll away. */
const WIDE = matchMedia('(width >= 74rem) and (height >= 34rem) and (aspect-ratio >= 1.4)');
const UPRIGHT = matchMedia('(aspect-ratio < 1)');

export const playedLabel = (): string =>
  msg('Played', { desc: 'Labels the move that was made. Keep it short.' });
export const bestLabel = (): string =>
  msg('Best', { id: 'words-best-play', desc: 'Labels the best move. Keep it short.' });

export function withList(record: WordsRecord, lexicon = record.setup.lexicon): WordsRecord {
  return { ...record, setup: { ...record.setup, lexicon } };
}

export function createReadOnlyBoard(theme: string): WordsBoard {
  return Object.assign(document.createElement('words-board'), {
    id: 'replayed',
    readonly: true,
    coordinates: true,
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

interface PlayButton {
  label: unknown;
  score: number;
  name: unknown;
  isLaid: boolean;
  show(): void;
}

/** A row of moves to compare on a board. */
export function renderPlayButtons(plays: PlayButton[]): TemplateResult {
  const buttons = plays.map(
    ({ label, score, name, isLaid, show }) => html`<button aria-pressed=${isLaid} @click=${show}>
      <small>${label} <b>${score}</b></small> <span class="move">${name}</span>
    </button>`,
  );
  return html`<div class="costliest row plays" role="group" aria-label=${msg('Plays', { desc: 'The noun: moves that lay tiles.' })}>${buttons}</div>`;
}

interface Analysis {
  graph?: unknown;
  /** The candidates for the move on screen. */
  table: unknown;
  findings?: unknown;
}

interface Panels {
  /** What is true of the whole game. */
  overview: unknown;
  /** Why nothing is rated. */
  refusal?: string;
  /** A few moves to lay on the board, for when the table is out of sight. */
  choices?: unknown;
  /** A sentence or two about the move on screen. */
  caption?: unknown;
  /** The way to another move. */
  controls: unknown;
  actions: unknown;
  /** In a game with notes, that of the move on screen, which may be empty. */
  note?: string;
  analysis?: Analysis;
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
    for (const query of [TALL, WIDE, UPRIGHT]) host.watch(query);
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

  isLaid(move: RatedMove): boolean {
    return move === this.#laid;
  }

  /** Lays a move that the player has asked for, and brings the board into sight. */
  show(move: RatedMove | undefined): void {
    this.picked = move;
    this.host.requestUpdate();
    this.board.scrollIntoView({ block: 'nearest' });
  }

  render(panels: Panels): TemplateResult {
    const { overview, refusal, choices, caption, controls, actions, note, analysis } = panels;
    const noteText = note ? html`<p class="note">${note}</p>` : nothing;
    // On a short screen, the whole of it would take the board's room.
    const shownRefusal =
      refusal &&
      html`<p class="caption">${TALL.matches ? refusal : msg('Not rated yet, to keep play fair.')}</p>`;
    const refusalInRest = refusal && !TALL.matches ? html`<p class="note">${refusal}</p>` : nothing;
    const isBeside = WIDE.matches && analysis !== undefined;
    const hasRest = !isBeside && (!TALL.matches || note !== undefined);
    // On a phone, a note takes the place of the actions, so that one can read it while stepping.
    const restHasActions = hasRest && (!TALL.matches || UPRIGHT.matches);
    render(
      html`<div slot="panel" class="panel">${TALL.matches && !isBeside ? overview : nothing}</div>
        <words-hud slot="panel" for="replayed"></words-hud>
        <div slot="controls" class="panel">${isBeside ? nothing : [shownRefusal, choices, caption]}${controls}${restHasActions ? nothing : actions}</div>`,
      this.board,
    );
    const rest = html`<div class="panel rest ${TALL.matches ? 'under' : ''}">
      ${refusalInRest}${noteText}${TALL.matches ? nothing : overview}${restHasActions ? actions : nothing}
    </div>`;
    const { graph, table, findings } = analysis ?? {};
    const parts = isBeside
      ? html`<div class="panel">${overview}</div>${graph}<div class="panel">${caption}${table}${noteText}</div>${findings}`
      : html`${graph}<div class="panel of-move">${table}</div><div class="panel">${findings}</div>`;
    return html`${this.board}${hasRest ? rest : nothing}
      ${analysis ? html`<section class="analysis ${isBeside ? 'beside' : 'below'}" tabindex="-1" aria-label=${msg('Analysis')}>${parts}</section>` : nothing}`;
  }

  /** The way to an analysis that is out of sight. */
  renderAnalysisButton(): unknown {
    const show = (): void => {
      const analysis = this.host.querySelector<HTMLElement>('.analysis');
      analysis?.scrollIntoView({ block: 'start' });
      analysis?.focus({ preventScroll: true });
    };
    return WIDE.matches ? nothing : html`<button @click=${show}>${msg('Analysis')}</button>`;
  }

  /** A button for each move. The best and the one made are named as such, and the others by where they start. */
  renderMoves(moves: RatedMove[], best: RatedMove | undefined, made?: RatedMove): TemplateResult {
    const labelOf = (move: RatedMove): unknown => {
      if (move === made) return playedLabel();
      return move === best ? bestLabel() : renderVerbatim(startOf(move));
    };
    return renderPlayButtons(
      moves.map((move) => ({
        label: labelOf(move),
        score: move.score,
        name: renderMoveName(move),
        isLaid: this.isLaid(move),
        show: () => this.show(move),
      })),
    );
  }
}
