import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatNumber, pluralise } from '../../../../app/kit/format.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import type { PlaybackSource } from '../../../../app/replay/playback.ts';
import { ReplaySheet } from '../../../../app/replay/replay-sheet.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { searchEngine } from '../../engine/index.ts';
import type { TurnBoard } from '../../index.ts';
import { formatRecord } from '../../rules/index.ts';
import { parseLink } from '../../rules/link.ts';
import { isWon } from '../../rules/modes.ts';
import type { ReplayedGame } from '../../search/replayed-game.ts';
import { dateOfSetup } from '../daily/dates.ts';
import { playDaily } from '../daily/results.ts';
import { REPLAY_ADDRESS } from '../routes.ts';
import { shareGame } from '../share.ts';
import { playSharedBoard, race, takeOver } from '../side-games.ts';
import { titleOf } from '../titles.ts';
import type { TurnApp } from '../turn-app.ts';
import {
  describeMove,
  isRatedInTurns,
  marksOf,
  type Reviewed,
  ratedRangeOf,
  rateMoves,
  renderChart,
  renderTotals,
} from './review.ts';

/** A game that was taken over from a link keeps that rival in every retry, since the early moves are still theirs. */
export function reviewGame(turn: TurnApp, { record, side, rival }: Save): Promise<void> {
  return turn.app.runWhenLoaded(searchEngine.ask('replayGame', record), (replayed) =>
    TurnReplaySheet.open(turn, replayed, side === 'takeover' ? rival : undefined),
  );
}

/** Opens the game that an address holds, or rejects with the cause. */
export async function openReplayLink(turn: TurnApp, hash: string, signal: AbortSignal): Promise<void> {
  const replayed = await searchEngine.ask(
    'replayGame',
    parseLink(hash.slice(REPLAY_ADDRESS.length + 1)),
    signal,
  );
  // A board without moves has nothing to watch.
  if (replayed.state.turns === 0) await playSharedBoard(turn, replayed.record, signal);
  else void TurnReplaySheet.open(turn, replayed, formatRecord(replayed.record), hash);
}

function playbackSource(board: TurnBoard, { record, state }: ReplayedGame): PlaybackSource {
  return {
    board,
    length: state.turns,
    pauseMs: 350,
    boardEvent: 'turn-tally',
    isSettled: () => board.settled,
    step: (turn) => board.play(record.moves[turn - 1] ?? ''),
    recordAt: (turn) => ({ ...record, moves: record.moves.slice(0, turn), undone: [] }),
  };
}

@customElement('turn-replay')
class TurnReplaySheet extends ReplaySheet<Reviewed> {
  protected readonly movesToRate: number;
  readonly #board: TurnBoard;

  constructor(
    private readonly turn: TurnApp,
    private readonly replayed: ReplayedGame,
    /** The record of the game that a retry is compared with. */
    private readonly rival: string | undefined,
    link?: string,
  ) {
    const board = Object.assign(document.createElement('turn-board'), {
      className: 'main-board',
      readonly: true,
      theme: turn.app.settings.get('theme'),
      muted: true,
      noVibration: true,
    });
    super(turn.app, titleOf(replayed.record.setup), playbackSource(board, replayed), link);
    this.#board = board;
    this.movesToRate = ratedRangeOf(replayed).length;
  }

  protected rate(signal: AbortSignal): AsyncIterable<Reviewed> {
    return rateMoves(this.replayed, signal);
  }

  protected override describeCost(move: Reviewed): string {
    if (move.wasted === undefined) return super.describeCost(move);
    return move.wasted === Infinity ? 'dead end' : `+${pluralise(move.wasted, 'turn')}`;
  }

  protected override willUpdate(): void {
    const board = this.#board;
    const { turn, playing } = this.playback;
    const isAtRest = board.settled && board.state?.turns === turn && !playing;
    board.marks = this.nextMove && isAtRest ? marksOf(this.nextMove) : undefined;
  }

  protected override render(): TemplateResult {
    return html`${this.#board}
      <div class="panel">
        ${this.isReviewing ? this.#renderReview() : this.#renderSummary()}
        ${this.playback.renderControls()}
        ${this.#renderActions()}
      </div>`;
  }

  get #outcome(): string {
    const { state, record } = this.replayed;
    const turns = pluralise(state.turns, 'turn');
    if (state.mode === 'puzzle') return `${isWon(state) ? 'Solved in' : 'Unsolved after'} ${turns}.`;
    const help = record.assisted ? ', assisted' : '';
    if (state.won) return `Cleared in ${turns}${help}.`;
    if (state.stage) return `${pluralise(state.goalsLeft ?? 0, 'goal')} left after ${turns}${help}.`;
    return `${formatNumber(state.score)} in ${turns}${help}.`;
  }

  #renderSummary(): TemplateResult {
    const { turn, length } = this.playback;
    const { score = 0, goalsLeft = 0 } = this.#board.tally ?? {};
    const date = dateOfSetup(this.replayed.record.setup);
    const warning =
      date &&
      html`<p class="caption">
        A race is only practice, and makes a later result assisted.
        <button class="inline" @click=${() => playDaily(this.turn, date)}>Play this Daily for real</button>
      </p>`;
    return html`<p class="outcome">${this.#outcome}</p>
      ${warning}
      ${renderFigures([
        this.replayed.state.stage ? ['Goals left', goalsLeft] : ['Score', score],
        ['Move', `${turn} of ${length}`],
      ])}`;
  }

  #renderReview(): TemplateResult {
    const { rated, nextMove, playback } = this;
    const { turn, length, playing } = playback;
    const { mode } = this.replayed.state;
    const unrated = turn === length ? this.#outcome : `Move ${turn + 1}.`;
    const caption = this.analysisError ?? (nextMove ? describeMove(nextMove, mode) : unrated);
    const costliest = html`<div class="costliest row" role="group" aria-label="Costliest moves">
      ${this.costliest.length > 0 ? this.renderCostliest() : html`<p>No better move was found.</p>`}
    </div>`;
    return html`
      ${renderTotals(rated, mode)}
      ${renderChart(rated, ratedRangeOf(this.replayed), playback, !isRatedInTurns(mode))}
      ${this.isAnalysed ? costliest : this.renderProgress()}
      <p class="caption" aria-live=${playing ? 'off' : 'polite'}>${caption}</p>
    `;
  }

  #renderActions(): TemplateResult {
    const { replayed } = this;
    const { turn, length } = this.playback;
    const isLink = this.address !== undefined;
    const canGoOn = turn < length || !replayed.state.over;
    // From its start, a puzzle is all the player's own work, and earns its stars.
    const isWholePuzzle = isLink && turn === 0 && replayed.state.mode === 'puzzle';
    const goOn = (): unknown =>
      isWholePuzzle ? race(this.turn, replayed) : canGoOn && takeOver(this.turn, replayed, turn, this.rival);
    if (!isLink) {
      return html`<div class="row">
        <button class="primary grow" aria-disabled=${!canGoOn} @click=${goOn}>Try again from here</button>
        <button @click=${() => shareGame(this.app, formatRecord(replayed.record))}>Share</button>
      </div>`;
    }
    return html`<div class="row">
      <button class="primary" @click=${() => race(this.turn, replayed)}>Race it</button>
      <button aria-disabled=${!canGoOn} @click=${goOn}>Take over</button>
      ${this.renderReviewButton()}
    </div>`;
  }
}
