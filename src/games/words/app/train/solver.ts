// One position on its board, from the first try to the answer.
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { AsyncAction } from '../../../../app/kit/tasks.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { searchEngine } from '../../engine/index.ts';
import type { WordsBoard } from '../../index.ts';
import { ACROSS, formatCell } from '../../rules/grid.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import { PASS, playIn } from '../../rules/parse-move.ts';
import type { Play } from '../../rules/play.ts';
import type { Placed, View } from '../../rules/state.ts';
import { tileSetOf } from '../../rules/tile-sets/index.ts';
import { costOf, type RatedMove, type TurnReview } from '../../search/review-ratings.ts';
import { isNearEnough, viewOfPosition } from '../../search/training-position.ts';
import { formatPoints } from '../replay/reason-text.ts';
import { playedLabel, renderPlayButtons } from '../replay/review-board.ts';
import { renderVerbatim } from '../summary.ts';
import type { Exercise } from './positions.ts';
import type { Outcome } from './schedule.ts';

const HINTS = 2;

interface Attempt {
  play: Play;
  /** What it is worth less than the answer, in points. */
  shortfall: number;
}

const wordOf = (play: Play): TemplateResult => renderVerbatim(play.words[0]?.word);

export class Solver {
  readonly board: WordsBoard = Object.assign(document.createElement('words-board'), { coordinates: true });
  /** Whether the answer has been found or shown. */
  isDone = false;
  /** Only the first outcome counts, so that trying again is free. */
  outcome?: Outcome;
  readonly #view: View;
  readonly #answer: Play;
  /** It is missing if the player passed or exchanged. */
  readonly #played?: Play;
  readonly #judging: AsyncAction;
  readonly #stopped = new AbortController();
  #attempt?: Attempt;
  #hints = 0;
  /** Whether the caption gives the hint, and not the last try. */
  #isHintLatest = false;
  #laid?: Play;
  /** The review's best play, if that beats the answer. */
  #stronger?: RatedMove;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly exercise: Exercise,
    private readonly lexicon: Lexicon,
    private readonly onOutcome: (outcome: Outcome) => void,
  ) {
    const view = viewOfPosition(exercise);
    const players = view.players.map((_, seat) => ({ name: seat === 0 ? msg('You') : msg('Opponent') }));
    this.#view = view;
    this.#answer = playIn(view, exercise.answer) as Play;
    this.#played = playIn(view, exercise.played);
    this.#judging = new AsyncAction(host);
    Object.assign(this.board, { id: 'training', lexicon, remote: { ...view, players } });
    this.board.addEventListener('words-submit', ({ detail }) =>
      this.#judging.run(() => this.#judge(detail.move)),
    );
  }

  get isRight(): boolean {
    return this.#attempt !== undefined && isNearEnough(this.exercise, this.#attempt.shortfall);
  }

  /** Drops a judgement that is under way. */
  stop(): void {
    this.#stopped.abort();
  }

  renderCaption(): unknown {
    if (this.isDone)
      return html`${this.#describeResult()} ${this.#describePlayed()} ${this.#describeStronger()}`;
    if (this.#judging.isBusy) return msg('Working…');
    if (this.#isHintLatest) return this.#describeHint();
    return this.#attempt
      ? this.#describeWrong(this.#attempt)
      : msg('You missed a strong play here. Can you find it?');
  }

  renderError(): unknown {
    return this.#judging.renderError();
  }

  renderHelp(): TemplateResult {
    return html`<button @click=${() => this.#hint()}>${msg('Hint')}</button>
      <button @click=${() => this.#reveal()}>${msg('Answer', { desc: 'The noun: a button that shows the solution.' })}</button>`;
  }

  /** A button for each play that can be compared on the board. */
  renderPlays(): TemplateResult {
    const tried = this.#attempt?.play;
    const plays = [
      [msg('Answer', { desc: 'The noun: a button that shows the solution.' }), this.#answer],
      [
        msg('Yours', { desc: 'Labels the play that the player has just tried. Keep it short.' }),
        tried?.move === this.#answer.move ? undefined : tried,
      ],
      [playedLabel(), this.#played],
    ] as const;
    const buttonOf = (label: string, play: Play) => ({
      label,
      score: play === this.#played && this.exercise.isWithdrawn ? 0 : play.score,
      name: wordOf(play),
      isLaid: play === this.#laid,
      show: () => this.#lay(play),
    });
    return renderPlayButtons(plays.flatMap(([label, play]) => (play ? buttonOf(label, play) : [])));
  }

  #describeHint(): string {
    const { tiles, score, direction } = this.#answer;
    const size = plural(
      msg('Look for {score} points with {count} tile. | Look for {score} points with {count} tiles.'),
      { count: tiles.length, score },
    );
    if (this.#hints < HINTS) return size;
    const cell = formatCell((tiles[0] as Placed).cell);
    const start =
      direction === ACROSS ? msg(str`They go across from ${cell}.`) : msg(str`They go down from ${cell}.`);
    return `${size} ${start}`;
  }

  #describeWrong({ play, shortfall }: Attempt): unknown {
    const [word, points] = [wordOf(play), formatPoints(Math.round(shortfall))];
    return play.score < this.#answer.score
      ? msg(html`${word} is about ${points} short. Try again.`)
      : msg(html`${word} scores enough, but leaves you about ${points} worse off. Try again.`);
  }

  #describeResult(): unknown {
    const answer = wordOf(this.#answer);
    const attempt = this.#attempt;
    if (!attempt || !this.isRight) return msg(html`The answer is ${answer}.`);
    if (attempt.shortfall < -1) return msg(html`<b>Right!</b> That even beats ${answer}.`);
    return attempt.shortfall > 1
      ? msg(html`<b>Right!</b> That is nearly as good as ${answer}.`)
      : html`<b>${msg('Right!')}</b>`;
  }

  #describePlayed(): unknown {
    const { played, isWithdrawn } = this.exercise;
    if (!this.#played)
      return played === PASS ? msg('In the game, you passed.') : msg('In the game, you exchanged.');
    const word = wordOf(this.#played);
    return isWithdrawn
      ? msg(html`In the game, ${word} was challenged off.`)
      : msg(html`In the game, you played ${word}.`);
  }

  #describeStronger(): unknown {
    const stronger = this.#stronger;
    if (!stronger || stronger.move === this.#attempt?.play.move) return '';
    const [word, points] = [renderVerbatim(stronger.word), formatPoints(stronger.score)];
    return msg(html`Train favours familiar words. The review prefers ${word}, for ${points}.`);
  }

  #rate(move: string): Promise<TurnReview> {
    return searchEngine.ask(
      'review',
      { view: this.#view, lexicon: this.lexicon, move },
      this.#stopped.signal,
    );
  }

  async #findStronger(): Promise<void> {
    const { best, loss } = await this.#rate(this.#answer.move);
    this.#stronger = costOf(loss) > 0 && best[0]?.word ? best[0] : undefined;
    this.host.requestUpdate();
  }

  /** Both are rated now, since another release may value the tiles kept differently from the one that found the answer. */
  async #shortfallOf(move: string): Promise<number> {
    if (move === this.#answer.move) return 0;
    const [tried, answer] = await Promise.all([this.#rate(move), this.#rate(this.#answer.move)]);
    return tried.loss - answer.loss;
  }

  async #judge(move: string): Promise<void> {
    const shortfall = await this.#shortfallOf(move);
    if (this.isDone) return;
    const play = move === this.#answer.move ? this.#answer : (playIn(this.#view, move) as Play);
    this.#attempt = { play, shortfall };
    this.#isHintLatest = false;
    if (this.isRight) {
      this.#settle(this.#hints > 0 ? 'hinted' : 'right');
      this.#finish(play);
    } else {
      this.#settle('wrong');
      await this.board.recall();
    }
  }

  /** The last hint lays the answer's first tile. */
  #hint(): void {
    this.#hints = Math.min(HINTS, this.#hints + 1);
    this.#isHintLatest = true;
    const { cell, letter } = this.#answer.tiles[0] as Placed;
    if (this.#hints === HINTS)
      void this.board.lay(`${formatCell(cell)} ${tileSetOf(this.#view).format(letter)}`);
    this.host.requestUpdate();
  }

  #reveal(): void {
    this.#settle('wrong');
    this.#finish(this.#answer);
  }

  #settle(outcome: Outcome): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.onOutcome(outcome);
  }

  #finish(shown: Play): void {
    this.isDone = true;
    this.board.readonly = true;
    this.#lay(shown);
    // The answer stands without this remark.
    this.#findStronger().catch(() => {});
  }

  #lay(play: Play): void {
    this.#laid = play;
    void this.board.lay(play.move);
    this.host.requestUpdate();
  }
}
