import { html, type TemplateResult } from 'lit';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { messageOf } from '../../../../core/messages.ts';
import { formatRecord, parseCgp, viewFor } from '../../rules/index.ts';
import { PASS, type RatedMove, searchEngine, standardLexicon } from '../../workshop.ts';
import type { Game } from '../save.ts';
import type { Words } from '../words-app.ts';
import { BoardScreen, isPlay, nameOfMove, startOf } from './rated-board.ts';

/** A position, with the best plays for the side to move. */
export class StudyScreen extends BoardScreen {
  protected readonly heading = 'Study';
  readonly #game: Game;
  #best: RatedMove[] = [];
  #status = 'Looking for the best plays…';

  constructor(words: Words, game: Game) {
    super(words);
    this.#game = game;
    this.board.record = formatRecord(game.record);
  }

  protected override async prepare(): Promise<void> {
    void this.#search().then((status) => {
      this.#status = status;
      this.update();
    });
  }

  protected shownMove(): RatedMove | undefined {
    return this.picked ?? this.#best[0];
  }

  protected renderOverview(): TemplateResult {
    const { scores, bag } = this.#game.state;
    const others = scores.slice(1).map((score) => ['Opponent', score] as const);
    return renderFigures([['To move', scores[0] ?? 0], ['Bag', bag.length], ...others]);
  }

  protected renderControls(): TemplateResult {
    const move = this.shownMove();
    const where = move && isPlay(move) ? ` at ${startOf(move)} scores ${move.score} and` : '';
    const about = move && `${nameOfMove(move)}${where} keeps ${move.leave || 'nothing'}. `;
    return html`<div class="study">${this.renderMoves(this.#best, { best: this.#best })}</div>
      <p class="caption" aria-live="polite">${about}${this.#status}</p>`;
  }

  protected renderActions(): TemplateResult {
    const { record, state } = this.#game;
    const playOn = (): unknown =>
      state.over || this.words.start({ record: formatRecord({ ...record, assisted: true }) });
    return html`<button class="primary broad" aria-disabled=${state.over} @click=${playOn}>Play on from here</button>`;
  }

  /** Resolves to what should be said of the search. */
  async #search(): Promise<string> {
    const { record, state } = this.#game;
    if (state.over) return 'The game is over in this position.';
    const dealt = viewFor(state, state.toPlay);
    const { rack } = parseCgp(record.setup.cgp ?? '');
    if (!rack) return 'The position gives no rack, so this one is made up.';
    try {
      // Dealing fills a partial rack with tiles that the position never named.
      const view = {
        ...viewFor({ ...state, racks: state.racks.with(state.toPlay, rack) }, state.toPlay),
        held: dealt.held,
      };
      const { best } = await searchEngine.ask(
        'review',
        { view, lexicon: await standardLexicon(), move: PASS },
        this.signal,
      );
      await this.board.ready;
      this.#best = best;
      return rack.length < dealt.rack.length ? `Only ${rack} was given.` : '';
    } catch (error) {
      return messageOf(error);
    }
  }
}
