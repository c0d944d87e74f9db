import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { explain, msg, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { searchEngine } from '../../engine/index.ts';
import type { WordsBoard } from '../../index.ts';
import { parsePosition } from '../../rules/cgp.ts';
import { formatRecord, viewFor } from '../../rules/index.ts';
import type { OpenedFile } from '../../rules/open-file.ts';
import { PASS } from '../../rules/parse-move.ts';
import { tileSetOf } from '../../rules/tile-sets/index.ts';
import type { RatedMove, RatedPosition } from '../../search/review-ratings.ts';
import { describeSeal, findSeal, type Seal } from '../fair-play.ts';
import { renderVerbatim } from '../summary.ts';
import type { WordsApp } from '../words-app.ts';
import { renderMoveTable } from './move-table.ts';
import { RatingList } from './rating-list.ts';
import { isPlay, renderMoveName, startOf } from './review.ts';
import { createReadOnlyBoard, ReviewBoard, renderWarnings, withList } from './review-board.ts';
import { TurnSimulation } from './turn-simulation.ts';

function describeOption(option: RatedMove): unknown {
  const { score, leave } = option;
  const move = renderMoveName(option);
  const tiles = renderVerbatim(leave);
  if (!isPlay(option)) return leave ? msg(html`${move} keeps ${tiles}.`) : msg(html`${move} keeps nothing.`);
  const space = renderVerbatim(startOf(option));
  return leave
    ? msg(html`${move} at ${space} scores ${score} and keeps ${tiles}.`)
    : msg(html`${move} at ${space} scores ${score} and keeps nothing.`);
}

/** A position, with the best plays for the side to move. */
@customElement('words-position-sheet')
export class PositionSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Best plays', { desc: 'Heads a position, with the best plays in it.' });
  override readonly size = 'full';
  readonly #board: WordsBoard = createReadOnlyBoard(this.theme);
  readonly #reviewBoard = new ReviewBoard(this, this.#board);
  readonly #list: RatingList;
  /** The best plays with their chances, once they have been simulated. */
  @state() private simulated?: RatedPosition;
  @state() private seal?: Seal;
  /** Resolves once `seal` is known. */
  readonly #checked: Promise<void>;
  readonly #simulation = new TurnSimulation<RatedPosition>(
    this,
    () => this.#list.load(),
    (review) => {
      this.simulated = review;
    },
  );
  readonly #search = new SearchTask(this, {
    args: () => [],
    task: (_, { signal }) => this.#findBest(signal),
  });

  constructor(
    words: WordsApp,
    private readonly position: OpenedFile,
  ) {
    super(words);
    this.#checked = findSeal(words, position.state).then((seal) => {
      this.seal = seal;
    });
    this.#board.record = formatRecord(position.record);
    this.#list = new RatingList(this, words, position.state, position.wordList, () => {
      this.simulated = undefined;
      void this.#search.run();
    });
  }

  get #review(): RatedPosition | undefined {
    return this.simulated ?? this.#search.result?.review;
  }

  get #shownMove(): RatedMove | undefined {
    const best = this.#review?.best ?? [];
    return best.find((move) => move === this.#reviewBoard.picked) ?? best[0];
  }

  protected override willUpdate(): void {
    this.#reviewBoard.lay(this.#shownMove);
    this.#simulation.follow(this.#review);
  }

  protected override render(): TemplateResult {
    const { state, warnings } = this.position;
    const figures = renderFigures([
      [msg('To move', { desc: 'Labels the score of the player whose turn it is.' }), state.scores[0] ?? 0],
      [msg('Bag'), state.bag.length],
      ...state.scores.slice(1).map((score) => [msg('Opponent'), score] as const),
    ]);
    const review = this.#review;
    const best = review?.best ?? [];
    const { isMissing } = this.#list;
    const canPlayOn = !state.over && !this.seal;
    const table =
      review && html`${renderMoveTable(review, this.#reviewBoard)}${this.#simulation.render(review)}`;
    return this.#reviewBoard.render({
      overview: html`${renderWarnings(warnings)}${figures}`,
      refusal: this.seal && describeSeal(this.seal),
      choices:
        isMissing || this.seal
          ? nothing
          : html`<div class="best-plays">${this.#reviewBoard.renderMoves(best, best[0])}</div>`,
      caption: isMissing ? nothing : this.#renderCaption(),
      controls: isMissing ? this.#list.renderMissing() : nothing,
      actions: html`<div class="row replay-actions">
        <button class="primary grow" aria-disabled=${!canPlayOn} @click=${() => canPlayOn && this.#playOn()}>${msg('Play on from here')}</button>
        ${review ? this.#reviewBoard.renderAnalysisButton() : nothing}
        ${this.#list.renderButton()}
      </div>`,
      analysis: isMissing || this.seal ? undefined : { table },
    });
  }

  #renderCaption(): TemplateResult {
    const move = this.#shownMove;
    const status = this.#search.render({
      pending: () => msg('Looking for the best plays…'),
      complete: ({ remark }) => remark,
      error: explain,
    });
    return html`<div class="caption" aria-live="polite">
        <p>${move && describeOption(move)} ${status} ${this.#describeList()} ${this.position.caveats.map(explain).join(' ')}</p>
      </div>`;
  }

  #describeList(): string {
    const { chosen, named, isBuiltIn } = this.#list;
    const list = quote(chosen?.name);
    if (chosen && !isBuiltIn) return msg(str`Words come from the list ${list}.`);
    const other = quote(named);
    return chosen && named ? msg(str`Words come from the built-in list, not ${other}.`) : '';
  }

  async #playOn(): Promise<void> {
    await this.#checked;
    if (this.seal) return;
    const { record } = this.position;
    const list = await this.#list.choose();
    if (!list) return this.#list.openSheet();
    return this.game.start({ record: formatRecord({ ...withList(record, list.id), assisted: true }) });
  }

  async #findBest(signal: AbortSignal): Promise<{ review?: RatedPosition; remark?: unknown }> {
    const { record, state } = this.position;
    const set = tileSetOf(state);
    if (state.over) return { remark: msg('The game is over in this position.') };
    await this.#checked;
    if (this.seal) return {};
    const { rack } = parsePosition(record.setup.cgp ?? '', set, state.rackSize);
    if (!rack) return { remark: msg('The position gives no rack, so this one is made up.') };
    const lexicon = await this.#list.load();
    if (!lexicon) return {};
    this.#reviewBoard.useList(lexicon, record);
    // Dealing fills a partial rack with tiles that the position never named.
    const dealt = viewFor(state, state.toPlay);
    const given = viewFor({ ...state, racks: state.racks.with(state.toPlay, rack) }, state.toPlay);
    const view = { ...given, held: dealt.held };
    const { best } = await searchEngine.ask('review', { view, lexicon, move: PASS }, signal);
    await this.#board.ready;
    const tiles = renderVerbatim(set.format(rack));
    return {
      review: { view, best, loss: 0 },
      remark: rack.length < dealt.rack.length ? msg(html`Only ${tiles} was given.`) : '',
    };
  }
}
