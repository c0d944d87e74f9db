import { html, nothing, type TemplateResult } from 'lit';
import type { Services } from '../../../../app/app.ts';
import { counted, formatNumber } from '../../../../app/kit/format.ts';
import { shareGame, withTrace } from '../../../../app/kit/share-sheet.ts';
import { Sheet } from '../../../../app/kit/sheet.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { Analysis } from '../../../../app/replay/replay-screen.ts';
import { renderTransport } from '../../../../app/replay/review-panel.ts';
import { messageOf } from '../../../../core/messages.ts';
import { formatRecord } from '../../rules/index.ts';
import { isWon } from '../../rules/modes.ts';
import type { Trace } from '../../workshop.ts';
import { dateOfSetup } from '../daily/dates.ts';
import { playDaily } from '../daily/play-daily.ts';
import { race, takeOver } from '../side-games.ts';
import { titleOf } from '../titles.ts';
import { renderChart } from './chart.ts';
import { describeMove, marksOf, renderCostliest, renderTotals } from './review.ts';
import { TurnPlayback } from './turn-playback.ts';

/** Any game on a board of its own: someone's link to watch, or the player's game to review. */
export class ReplayScreen extends Sheet {
  protected readonly heading: string;
  protected override readonly size = 'screen';
  readonly #trace: Trace;
  readonly #isLink: boolean;
  readonly #playback: TurnPlayback;
  #analysis?: Analysis;
  #failure?: string;

  constructor(services: Services, trace: Trace, source: 'link' | 'own') {
    super(services);
    this.#trace = trace;
    this.#isLink = source === 'link';
    this.heading = `${this.#isLink ? 'Replay' : 'Review'} · ${titleOf(trace.record.setup)}`;
    this.#playback = new TurnPlayback(trace, () => this.update(), this.signal);
    Object.assign(this.#playback.board, {
      className: 'stage',
      theme: this.theme,
      muted: true,
      noVibration: true,
    });
  }

  protected override async prepare(): Promise<void> {
    if (!this.#isLink) void this.#analyse();
  }

  protected content(): TemplateResult {
    const { board, turn, playing } = this.#playback;
    const move = this.#analysis?.at(turn);
    const isAtRest = board.settled && board.state?.turns === turn && !playing;
    board.marks = move && isAtRest ? marksOf(move) : undefined;
    return html`${board}
      <div class="panel">
        ${this.#analysis ? this.#renderReview(this.#analysis) : this.#renderSummary()}
        ${renderTransport(this.#playback)}
        ${this.#renderActions()}
      </div>`;
  }

  async #analyse(): Promise<void> {
    const analysis = new Analysis(this.#trace);
    this.#analysis = analysis;
    this.update();
    // The button that asked for it has gone.
    if (this.#isLink) this.dialog.querySelector('input')?.focus();
    try {
      await analysis.run(() => this.update(), this.signal);
    } catch (error) {
      this.#failure = messageOf(error);
    }
    const [costliest] = analysis.costliest;
    const isUntouched = this.#playback.turn === 0 && !this.#playback.playing;
    if (costliest && isUntouched && !this.signal.aborted) this.#playback.goTo(costliest.turn);
    this.update();
  }

  get #outcome(): string {
    const { state, record } = this.#trace;
    const turns = counted(state.turns, 'turn');
    if (state.mode === 'puzzle') return `${isWon(state) ? 'Solved in' : 'Unsolved after'} ${turns}.`;
    return `${formatNumber(state.score)} in ${turns}${record.assisted ? ', assisted' : ''}.`;
  }

  #renderSummary(): TemplateResult {
    const { board, turn, length } = this.#playback;
    const figures = [
      ['Score', board.tally?.score ?? 0],
      ['Move', `${turn} of ${length}`],
    ] as const;
    const date = dateOfSetup(this.#trace.record.setup);
    const warning =
      date &&
      html`<p class="caption">
        A race is only practice.
        <button class="inline" @click=${() => playDaily(this.services, date)}>Play this Daily for real</button>
      </p>`;
    return html`<p class="outcome">${this.#outcome}</p>${warning}${renderFigures(figures)}`;
  }

  #renderReview(analysis: Analysis): TemplateResult {
    const { turn, length, playing } = this.#playback;
    const isPuzzle = this.#trace.state.mode === 'puzzle';
    const goTo = (to: number): void => this.#playback.goTo(to);
    const move = analysis.at(turn);
    const unrated = turn === length ? this.#outcome : `Move ${turn + 1}.`;
    return html`
      ${renderTotals(analysis, isPuzzle)}
      ${renderChart(analysis, turn, !isPuzzle, goTo)}
      ${renderCostliest(analysis, turn, goTo)}
      <p class="caption" aria-live=${playing ? 'off' : 'polite'}>${this.#failure ?? (move ? describeMove(move, isPuzzle) : unrated)}</p>
    `;
  }

  #renderActions(): TemplateResult {
    const { services } = this;
    const trace = this.#trace;
    const { turn, length } = this.#playback;
    const canGoOn = turn < length || !trace.state.over;
    const goOn = (): unknown => canGoOn && takeOver(services, trace, turn, this.#isLink);
    if (!this.#isLink) {
      return html`<div class="row">
        <button class="primary grow" aria-disabled=${!canGoOn} @click=${goOn}>Try again from here</button>
        <button @click=${() => shareGame(services, formatRecord(trace.record))}>Share</button>
      </div>`;
    }
    return html`<div class="row">
      <button class="primary" @click=${() => race(services, trace)}>Race it</button>
      <button aria-disabled=${!canGoOn} @click=${goOn}>Take over</button>
      ${this.#analysis ? nothing : html`<button @click=${() => this.#analyse()}>Review</button>`}
    </div>`;
  }
}

export function reviewGame(services: Services, record: string): Promise<void> {
  return withTrace(services, record, (trace) => new ReplayScreen(services, trace, 'own').open());
}
