import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { PlaybackSource } from '../../../../app/replay/playback.ts';
import { ReplaySheet } from '../../../../app/replay/replay-sheet.ts';
import { randomId } from '../../../../app/storage/save.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import type { CodedMessage } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { engine } from '../../engine/index.ts';
import type { WordsBoard } from '../../index.ts';
import {
  findOtherRules,
  ruleHeadersIn,
  warnOfOtherSets,
  wordListNamedIn,
} from '../../rules/gcg/rule-headers.ts';
import {
  createRecord,
  formatCgp,
  formatRecord,
  type State,
  type Turn,
  type WordsRecord,
} from '../../rules/index.ts';
import { ACCEPT } from '../../rules/parse-move.ts';
import { humanSeats } from '../../rules/players.ts';
import { tileSetOf } from '../../rules/tile-sets/index.ts';
import {
  bestMoveOf,
  candidatesOf,
  costOf,
  mainMoveOf,
  type RatedMove,
  totalsOf,
} from '../../search/review-ratings.ts';
import {
  askBeforeRevealing,
  describeSeal,
  findRevealed,
  findSeal,
  hasSecretRacks,
  type Seal,
} from '../fair-play.ts';
import { namesOfPlayers } from '../names.ts';
import type { PlayedGame } from '../save.ts';
import { shareGame } from '../share.ts';
import { renderStanding, renderVerbatim, scoresOf } from '../summary.ts';
import type { WordsApp } from '../words-app.ts';
import { chancesOf, renderChanceGraph } from './chance-graph.ts';
import { describeMove, describeResignation, notesOf } from './commentary.ts';
import { renderFindings } from './findings.ts';
import { renderMoveTable } from './move-table.ts';
import { RatingList } from './rating-list.ts';
import { movesOf, type Reviewed, rateMoves } from './review.ts';
import { createReadOnlyBoard, ReviewBoard, renderWarnings, withList } from './review-board.ts';
import { TurnSimulation } from './turn-simulation.ts';

/** Where the row of moves is no wider than on the smallest phone. */
const NARROW = matchMedia('(width < 23rem), (height < 30rem)');
const LETTERS_IN_ROW = { narrow: 28, wide: 35 };

interface ReplayOptions {
  /** The address that the game came from, if it is not the player's own. */
  link?: string;
  /** Whose moves are summed up first. */
  seat?: number;
  /** About the file that it was just imported from. A stored game is warned only of its other rules. */
  warnings?: CodedMessage[];
}

/** Asks first if it shows tiles of a game in progress. Only an online game's `log` says who ran out of time. */
export function reviewGame(
  words: WordsApp,
  record: string,
  seat?: number,
  log?: readonly Turn[],
): Promise<void> {
  const loading = engine.ask('open', record).then(async (opened) => ({
    game: log ? { ...opened, state: { ...opened.state, log } } : opened,
    revealed: await findRevealed(words, opened),
  }));
  return words.app.runWhenLoaded(loading, async ({ game, revealed }) => {
    if (await askBeforeRevealing(words, revealed)) await WordsReplaySheet.open(words, game, { seat });
  });
}

/** The moves to come are held as undone, so that stepping checks no word and needs no list. */
function recordAt(record: WordsRecord, turn: number): WordsRecord {
  return { ...record, moves: record.moves.slice(0, turn), undone: record.moves.slice(turn) };
}

function playbackSource(board: WordsBoard, record: WordsRecord): PlaybackSource {
  return {
    board,
    length: record.moves.length,
    // Long enough to read a word.
    pauseMs: 1300,
    boardEvent: 'words-change',
    isSettled: () => true,
    step: () => board.redo(),
    recordAt: (turn) => withList(recordAt(record, turn), board.lexicon?.id),
  };
}

/** The number is bold, wherever the language puts it. */
function renderPointsMissed(count: number): unknown {
  const text = plural(msg('{count} point missed | {count} points missed'), { count });
  return text.split(/(\d(?:[\d\s.,]*\d)?)/).map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

@customElement('words-replay')
export class WordsReplaySheet extends ReplaySheet<Reviewed> {
  override readonly canReopen: boolean;
  protected readonly movesToRate: number;
  /** Whose moves are summed up. */
  @state() private seat: number;
  @state() private seal?: Seal;
  /** Resolves once `seal` is known. */
  readonly #checked: Promise<void>;
  readonly #notes: string[];
  readonly #warnings: CodedMessage[];
  readonly #hadOtherRules: boolean;
  readonly #list: RatingList;
  readonly #board: WordsBoard;
  readonly #reviewBoard: ReviewBoard;
  readonly #simulation = new TurnSimulation<Reviewed>(
    this,
    () => this.#list.load(),
    (review) => {
      this.rated = this.rated.with(review.turn, { ...review, cost: costOf(review.loss) });
    },
  );

  constructor(
    private readonly words: WordsApp,
    private readonly game: PlayedGame,
    { link, seat, warnings }: ReplayOptions,
  ) {
    const board = createReadOnlyBoard(words.app.settings.get('theme'));
    super(words.app, 'Words', playbackSource(board, game.record), link);
    const headers = ruleHeadersIn(game.state.source?.headers ?? '');
    const otherRules = [
      ...warnOfOtherSets(headers, tileSetOf(game.state)),
      ...findOtherRules(headers).map(({ warning }) => warning),
    ];
    this.#hadOtherRules = otherRules.length > 0;
    this.#list = new RatingList(this, words, game.state, wordListNamedIn(headers), () => this.rateAgain());
    this.canReopen = !hasSecretRacks(game.state);
    this.#warnings = warnings ?? otherRules;
    this.#checked = findSeal(words, game.state).then((seal) => {
      this.seal = seal;
    });
    this.#notes = notesOf(game.state.log);
    this.#board = board;
    this.#reviewBoard = new ReviewBoard(this, board);
    this.watch(NARROW);
    this.movesToRate = game.record.moves.length;
    this.seat = seat ?? humanSeats(game.state.players)[0] ?? 0;
  }

  protected async *rate(signal: AbortSignal): AsyncIterable<Reviewed> {
    await this.#checked;
    const lexicon = this.seal ? undefined : await this.#list.load();
    if (!lexicon) return;
    this.#reviewBoard.useList(lexicon, recordAt(this.game.record, this.playback.turn));
    yield* rateMoves(this.game, lexicon, signal);
  }

  /** Without a word list, a review is only a replay. */
  get #isRating(): boolean {
    return this.isReviewing && !this.#list.isMissing && !this.seal;
  }

  /** What the ratings rest on, unless that is simply the game's own list. */
  get #remark(): string {
    const { chosen, named, isBuiltIn, isGamesOwn } = this.#list;
    if (!chosen || !this.isReviewing) return '';
    if (this.#hadOtherRules) return msg('Rated by Words’ rules and list, though this game had others.');
    if (isGamesOwn && !named) return '';
    const list = quote(chosen.name);
    if (!isBuiltIn) return msg(str`Rated with the list ${list}.`);
    const other = quote(named);
    return named && !isGamesOwn
      ? msg(str`Rated with the built-in list, not ${other}.`)
      : msg('Rated with the built-in list.');
  }

  protected override get movesInSummary(): Reviewed[] {
    return this.rated.filter(({ line, made }) => line.seat === this.seat && made);
  }

  get #shownMove(): RatedMove | undefined {
    const { turn, playing } = this.playback;
    const review = this.nextMove;
    if (!review || playing || this.#board.state?.turn !== turn) return undefined;
    return candidatesOf(review).find((move) => move === this.#reviewBoard.picked) ?? mainMoveOf(review);
  }

  protected override willUpdate(): void {
    this.#reviewBoard.lay(this.#shownMove);
    this.#simulation.follow(this.nextMove);
  }

  protected override render(): TemplateResult {
    const { turn, playing } = this.playback;
    // A review shows the board before its move, and a replay after it.
    const note = this.#notes[this.#isRating ? turn : turn - 1] ?? '';
    return this.#reviewBoard.render({
      overview: html`${renderWarnings(this.#warnings)}${this.#renderSeats()}${this.#renderSummary()}`,
      refusal: this.seal && describeSeal(this.seal),
      choices: this.#renderChoices(),
      caption: html`<div class="caption commentary" aria-live=${playing ? 'off' : 'polite'}>
        <p>${this.#describe()} ${this.analysisError}</p>
      </div>`,
      controls: this.playback.renderControls(),
      actions: this.#renderActions(),
      note: this.#notes.some(Boolean) ? note : undefined,
      analysis: this.#isRating
        ? { graph: this.#renderGraph(), table: this.#renderTable(), findings: this.#renderFindings() }
        : undefined,
    });
  }

  #renderSeats(): TemplateResult {
    const shown = this.#board.state;
    const choose = (seat: number): void => {
      this.seat = seat;
      this.goToCostliest();
    };
    const seats = namesOfPlayers(this.game.state.players).map((name, seat) => {
      const face = html`<small translate="no">${name}</small> <b dir="ltr">${shown?.scores[seat] ?? 0}</b>`;
      return this.#isRating
        ? html`<button aria-pressed=${seat === this.seat} @click=${() => choose(seat)}>${face}</button>`
        : html`<p aria-current=${seat === shown?.toPlay}>${face}</p>`;
    });
    return html`<div class="seats" role="group" aria-label=${msg('Players')}>${seats}</div>`;
  }

  /** The seat's totals, and the way to its biggest misses. */
  #renderSummary(): unknown {
    if (!this.#isRating) return nothing;
    if (!this.isAnalysed) return this.renderProgress();
    const choices = this.rated.filter(({ line, isChoice }) => isChoice && line.seat === this.seat);
    const { found, total, missed, leftOut } = totalsOf(choices);
    const totals = html`<span>${msg(html`<b>${found} of ${total}</b> best`)}</span> <span>${renderPointsMissed(missed)}</span>`;
    const uncounted = plural(
      msg(
        '{count} move not counted: rack not fully known | {count} moves not counted: racks not fully known',
      ),
      { count: leftOut },
    );
    return html`<div class="costliest row misses" role="group" aria-label=${msg('Biggest misses')}>
      <p>${total > 0 || leftOut === 0 ? totals : nothing} ${leftOut > 0 ? html`<span>${uncounted}</span>` : nothing}</p>
      ${this.renderCostliest()}
    </div>`;
  }

  #renderChoices(): unknown {
    if (this.seal || !this.isReviewing) return nothing;
    if (this.#list.isMissing) return this.#list.renderMissing();
    const review = this.nextMove;
    const letters = NARROW.matches ? LETTERS_IN_ROW.narrow : LETTERS_IN_ROW.wide;
    const moves = review ? movesOf(review, letters) : [];
    return this.#reviewBoard.renderMoves(moves, review && bestMoveOf(review), review?.made);
  }

  #renderTable(): unknown {
    const review = this.nextMove;
    if (!review?.best.length) return nothing;
    const number = review.turn + 1;
    const name = namesOfPlayers(this.game.state.players)[review.view.toPlay];
    return html`<h3 class="which-move">${msg(str`Move ${number}`)} · ${renderVerbatim(name)}</h3>
      ${renderMoveTable(review, this.#reviewBoard)}${this.#simulation.render(review)}`;
  }

  #renderGraph(): unknown {
    if (!this.isAnalysed) return nothing;
    const { state } = this.game;
    return renderChanceGraph({
      chances: chancesOf(this.rated, state, this.seat),
      name: namesOfPlayers(state.players)[this.seat] ?? '',
      turn: this.playback.turn,
      goTo: (turn) => this.playback.goTo(turn),
    });
  }

  #renderFindings(): TemplateResult {
    const show = (turn: number, move?: RatedMove): void => {
      this.playback.goTo(turn);
      this.#reviewBoard.show(move);
    };
    const { rated, seat } = this;
    const findings = { game: this.game.state, rated, seat, hasOwnList: this.#list.isGamesOwn, show };
    return html`${this.isAnalysed ? renderFindings(findings) : nothing}
      <div class="list-remark"><p>${this.#remark}</p>${this.#list.renderButton()}</div>`;
  }

  #describe(): unknown {
    const { state, record } = this.game;
    const { turn, length } = this.playback;
    const review = this.nextMove;
    if (review) return describeMove(review);
    const resignationsIn = (lines: readonly Turn[]): unknown =>
      lines
        .filter(({ type }) => type === 'resign')
        .map((line) => html` ${describeResignation(line, state.players)}`);
    if (turn > 0 && turn < length) {
      const shown = this.#board.state;
      const lines = shown?.turn === turn ? state.log.slice(0, shown.log.length).slice(-1) : [];
      // Accepting a play adds no line, so the last may be an earlier move's.
      const isAcceptance = record.moves[turn - 1]?.startsWith(ACCEPT);
      return html`${msg(str`Move ${turn} of ${length}.`)}${isAcceptance ? nothing : resignationsIn(lines)}`;
    }
    const standing = state.over ? renderStanding(state) : msg('Unfinished');
    const scores = html`<bdi dir="ltr">${scoresOf(state)}</bdi>`;
    const result = record.assisted
      ? msg(html`${standing}, ${scores}, assisted.`)
      : html`${standing}, ${scores}.`;
    return html`${result}${resignationsIn(state.log)}`;
  }

  #renderActions(): TemplateResult {
    const { state, position } = this.#board;
    // In a copy, a word could be tried or challenged at no cost.
    const canGoOn = state && !this.seal && (!state.over || state.ending === 'unfinished');
    return html`<div class="row replay-actions">
      ${this.seal ? nothing : this.renderReviewButton('primary')}
      ${this.#isRating ? this.#reviewBoard.renderAnalysisButton() : nothing}
      <button class="grow" aria-disabled=${!canGoOn} @click=${() => canGoOn && this.#playOn(state)}>${msg('Play from here')}</button>
      <button @click=${() => shareGame(this.app, this.game, position)}>${msg('Share')}</button>
    </div>`;
  }

  /** Starts a game of its own. An imported one has no bag to go on with, so it starts from the position. */
  async #playOn(state: State): Promise<void> {
    await this.#checked;
    if (this.seal) return;
    const { record } = this.game;
    const list = record.setup.gcg ? await this.#list.choose() : undefined;
    if (record.setup.gcg && !list) return this.#list.openSheet();
    const from = record.setup.gcg
      ? createRecord({ seed: randomId(), cgp: formatCgp(state), lexicon: list?.id })
      : { ...record, moves: record.moves.slice(0, this.playback.turn), undone: [], clocks: undefined };
    return this.words.start({ record: formatRecord({ ...from, assisted: true }) });
  }
}
