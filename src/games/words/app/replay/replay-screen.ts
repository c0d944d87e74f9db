import { html, nothing, type TemplateResult } from 'lit';
import { renderTransport } from '../../../../app/replay/review-panel.ts';
import { randomId } from '../../../../app/storage/save.ts';
import { messageOf } from '../../../../core/messages.ts';
import { createRecord, formatCgp, formatRecord, type State } from '../../rules/index.ts';
import {
  humanSeats,
  playerNames,
  type RatedMove,
  STANDARD_LEXICON,
  standardLexicon,
} from '../../workshop.ts';
import { scoresOf, standingOf } from '../results.ts';
import type { Game } from '../save.ts';
import type { Words } from '../words-app.ts';
import { Analysis, type Reviewed } from './analysis.ts';
import { WordsPlayback } from './playback.ts';
import { BoardScreen } from './rated-board.ts';
import { describeMove, mainMoveOf, movesOf, notesOf, renderSummary, renderWarnings } from './review.ts';

/** Any game on a board of its own: someone's link to watch, or a game to review. */
export class ReplayScreen extends BoardScreen {
  protected readonly heading: string;
  readonly #game: Game;
  readonly #isLink: boolean;
  readonly #warnings: string[];
  readonly #playback: WordsPlayback;
  #analysis?: Analysis;
  /** Whose moves the summary is of. */
  #seat: number;
  #remark = '';

  constructor(words: Words, game: Game, source: 'link' | 'own', warnings: string[] = [], seat?: number) {
    super(words);
    this.#game = game;
    this.#isLink = source === 'link';
    this.#warnings = warnings;
    this.#seat = seat ?? humanSeats(game.state.players)[0] ?? 0;
    this.heading = `${this.#isLink ? 'Replay' : 'Review'} · Words`;
    this.#playback = new WordsPlayback(this.board, game.record, () => this.update(), this.signal);
  }

  protected override async prepare(): Promise<void> {
    if (!this.#isLink) void this.#analyse();
  }

  get #review(): Reviewed | undefined {
    return this.#analysis?.moves[this.#playback.turn];
  }

  protected shownMove(): RatedMove | undefined {
    const { turn, playing } = this.#playback;
    const review = this.#review;
    if (!review || playing || this.board.state?.turn !== turn) return undefined;
    return movesOf(review).find((move) => move === this.picked) ?? mainMoveOf(review);
  }

  protected renderOverview(): TemplateResult {
    const analysis = this.#analysis;
    const { players } = this.#game.state;
    const scores = this.board.state?.scores;
    const chosen = analysis ? this.#seat : this.board.state?.toPlay;
    const seats = playerNames(players).map((name, seat) => {
      const face = html`<small>${name}</small> <b>${scores?.[seat] ?? 0}</b>`;
      return analysis
        ? html`<button aria-pressed=${seat === chosen} @click=${() => this.#chooseSeat(seat)}>${face}</button>`
        : html`<p aria-current=${seat === chosen}>${face}</p>`;
    });
    const goTo = (turn: number): void => this.#playback.goTo(turn);
    return html`${renderWarnings(this.#warnings)}
      <div class="seats" role="group" aria-label="Players">${seats}</div>
      ${analysis ? renderSummary(analysis, this.#seat, this.#playback.turn, goTo) : nothing}`;
  }

  protected renderControls(): TemplateResult {
    const review = this.#review;
    const { turn, playing } = this.#playback;
    // A review stands before its move, and a replay after it.
    const note = notesOf(this.#game.state.log)[this.#analysis ? turn : turn - 1];
    const moves = this.renderMoves(review ? movesOf(review) : [], review ?? { best: [] });
    return html`${this.#analysis ? moves : nothing}
      <div class="caption told" tabindex="0" aria-live=${playing ? 'off' : 'polite'}>
        <p>${this.#describe()} ${this.#remark}</p>
        ${note ? html`<p class="note">${note}</p>` : nothing}
      </div>
      ${renderTransport(this.#playback)}`;
  }

  #describe(): string {
    const { state, record } = this.#game;
    const { turn, length } = this.#playback;
    const review = this.#review;
    if (review) return describeMove(review, playerNames(state.players)[review.seat] ?? '');
    const outcome = `${state.over ? standingOf(state) : 'Unfinished'}, ${scoresOf(state)}${record.assisted ? ', assisted' : ''}.`;
    return turn === 0 || turn === length ? outcome : `Move ${turn} of ${length}.`;
  }

  protected renderActions(): TemplateResult {
    const { state, position } = this.board;
    const canGoOn = state && (!state.over || state.ending === 'unfinished');
    return html`<div class="row">
      ${this.#analysis ? nothing : html`<button class="primary" @click=${() => this.#analyse()}>Review</button>`}
      <button class="grow" aria-disabled=${!canGoOn} @click=${() => canGoOn && this.#playOn(state)}>Play from here</button>
      <button @click=${() => this.words.share(this.#game, position)}>Share</button>
    </div>`;
  }

  /** Starts a game of its own. An imported one has no bag to go on with, so it starts from the position. */
  #playOn(state: State): Promise<void> {
    const { record } = this.#game;
    const from = record.setup.gcg
      ? createRecord({ seed: randomId(), cgp: formatCgp(state) })
      : { ...record, moves: record.moves.slice(0, this.#playback.turn), undone: [] };
    return this.words.start({ record: formatRecord({ ...from, assisted: true }) });
  }

  #chooseSeat(seat: number): void {
    this.#seat = seat;
    this.#playback.goTo(this.#analysis?.costliest(seat)[0]?.turn ?? this.#playback.turn);
  }

  async #analyse(): Promise<void> {
    const analysis = new Analysis(this.#game);
    this.#analysis = analysis;
    this.update();
    // The button that asked for it has gone.
    if (this.#isLink) this.dialog.querySelector('input')?.focus();
    try {
      const id = this.#game.state.lexicon;
      const own = await this.words.lists.own(id);
      if (!own && id !== STANDARD_LEXICON) this.#remark = 'Rated with the built-in list.';
      await analysis.run(own ?? (await standardLexicon()), () => this.update(), this.signal);
    } catch (error) {
      this.#remark = messageOf(error);
    }
    const isUntouched = this.#playback.turn === 0 && !this.#playback.playing;
    if (isUntouched && !this.signal.aborted) this.#chooseSeat(this.#seat);
    this.update();
  }
}
