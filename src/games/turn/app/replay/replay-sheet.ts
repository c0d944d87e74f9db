import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import type { PlaybackSource } from '../../../../app/replay/playback.ts';
import { ReplaySheet } from '../../../../app/replay/replay-sheet.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { searchEngine } from '../../engine/index.ts';
import type { TurnBoard } from '../../index.ts';
import { formatRecord } from '../../rules/index.ts';
import { parseLink } from '../../rules/link.ts';
import { isWon } from '../../rules/modes.ts';
import type { ReplayedGame } from '../../search/replayed-game.ts';
import { formatOutOf, formatTurns } from '../counts.ts';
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

/** The forms of the sentence that `describeOutcome` fills. */
function outcomeForms({ state, record: { assisted } }: ReplayedGame): string {
  if (state.mode === 'puzzle')
    return isWon(state)
      ? msg('Solved in {count} turn. | Solved in {count} turns.')
      : msg('Unsolved after {count} turn. | Unsolved after {count} turns.');
  if (state.won)
    return assisted
      ? msg('Cleared in {count} turn, assisted. | Cleared in {count} turns, assisted.')
      : msg('Cleared in {count} turn. | Cleared in {count} turns.');
  if (state.stage)
    return assisted
      ? msg('{goalsLeft} after {count} turn, assisted. | {goalsLeft} after {count} turns, assisted.', {
          desc: '{goalsLeft} is such as "3 goals left".',
        })
      : msg('{goalsLeft} after {count} turn. | {goalsLeft} after {count} turns.', {
          desc: '{goalsLeft} is such as "3 goals left".',
        });
  return assisted
    ? msg('{score} in {count} turn, assisted. | {score} in {count} turns, assisted.')
    : msg('{score} in {count} turn. | {score} in {count} turns.');
}

function describeOutcome(replayed: ReplayedGame): string {
  const { turns, score, goalsLeft: goals = 0 } = replayed.state;
  const goalsLeft = plural(msg('{count} goal left | {count} goals left'), { count: goals });
  return plural(outcomeForms(replayed), { count: turns, score, goalsLeft });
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
    return move.wasted === Infinity ? msg('dead end') : `+${formatTurns(move.wasted)}`;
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

  #renderSummary(): TemplateResult {
    const { turn, length } = this.playback;
    const { score = 0, goalsLeft = 0 } = this.#board.tally ?? {};
    const date = dateOfSetup(this.replayed.record.setup);
    const warning =
      date &&
      html`<p class="caption">
        ${msg('A race is only practice, and makes a later result assisted.')}
        <button class="inline" @click=${() => playDaily(this.turn, date)}>${msg('Play this Daily for real')}</button>
      </p>`;
    return html`<p class="outcome">${describeOutcome(this.replayed)}</p>
      ${warning}
      ${renderFigures([
        this.replayed.state.stage ? [msg('Goals left'), goalsLeft] : [msg('Score'), score],
        [msg('Move'), formatOutOf(turn, length)],
      ])}`;
  }

  #renderReview(): TemplateResult {
    const { rated, nextMove, playback } = this;
    const { turn, length, playing } = playback;
    const { mode } = this.replayed.state;
    const number = turn + 1;
    const unrated = turn === length ? describeOutcome(this.replayed) : msg(str`Move ${number}.`);
    const caption = this.analysisError ?? (nextMove ? describeMove(nextMove, mode) : unrated);
    const costliest = html`<div class="costliest row" role="group" aria-label=${msg('Costliest moves')}>
      ${this.costliest.length > 0 ? this.renderCostliest() : html`<p>${msg('No better move was found.')}</p>`}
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
        <button class="primary grow" aria-disabled=${!canGoOn} @click=${goOn}>${msg('Try again from here')}</button>
        <button @click=${() => shareGame(this.app, formatRecord(replayed.record))}>${msg('Share')}</button>
      </div>`;
    }
    return html`<div class="row">
      <button class="primary" @click=${() => race(this.turn, replayed)}>${msg('Race it')}</button>
      <button aria-disabled=${!canGoOn} @click=${goOn}>${msg('Take over')}</button>
      ${this.renderReviewButton()}
    </div>`;
  }
}
