import DOWNLOADS from 'virtual:translations/turn';
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { BoardStorage } from '../../../../ui/board-storage.ts';
import { adoptCss } from '../../../../ui/element.ts';
import type { SetupFields } from '../../../../ui/game-loader.ts';
import { PageWording } from '../../../../ui/page-wording.ts';
import { translator } from '../../../../ui/phrases.ts';
import { SavedGames } from '../../../../ui/saved-games.ts';
import { paletteReader, renderTileColours, tileColoursCss } from '../../../../ui/tile-colours.ts';
import { today } from '../../../../ui/today.ts';
import type { Setup, State, TurnEvent } from '../../rules/state.ts';
import { ENGLISH } from '../../view/english.ts';
import { FEEDBACK_ENGLISH } from '../../view/feedback-english.ts';
import { recolour, TILE_COLOURS } from '../../view/page-colours.ts';
import { STANDALONE_ENGLISH } from '../../view/standalone-english.ts';
import type { TurnStrings } from '../attributes.ts';
import { type BaseBoard, PARTS } from '../base-board.ts';
import { ADD_ON, type AddOn, type Board, type Comparisons } from '../board-interface.ts';
import buttonsCss from '../command-buttons.css?inline';
import medalCss from '../medal.css?inline';
import barCss from './bar.css?inline';
import { Bar } from './bar.ts';
import { BestScore } from './best-score.ts';
import type { Additions, Cause, Context } from './context.ts';
import { Daily } from './daily.ts';
import { currentStreak } from './daily-results.ts';
import { HowToPlay, lessonFor } from './how-to-play.ts';
import { isTodaysDaily, Midnight } from './midnight.ts';
import { Series } from './series.ts';
import standaloneCss from './standalone.css?inline';
import { TileImages } from './tile-images.ts';

const PHRASES: TurnStrings = { ...ENGLISH, ...FEEDBACK_ENGLISH, ...STANDALONE_ENGLISH };
const STYLES = [buttonsCss, barCss, tileColoursCss('turn', TILE_COLOURS), medalCss, standaloneCss];

/** Each date's Daily is a game of its own, so today's neither opens nor overwrites yesterday's. */
function addDate(fields: SetupFields, setup?: Setup): SetupFields {
  return isTodaysDaily(fields) ? { ...fields, seed: setup?.seed ?? today() } : fields;
}

/** Makes a board a whole game by itself: it teaches the rules, saves, gives medals, and goes on to the next stage. */
export class Standalone implements AddOn, ReactiveController {
  readonly #context: Context;
  readonly #bestScore: BestScore;
  readonly #series: Series;
  readonly #daily: Daily;
  readonly #midnight: Midnight;
  readonly #games: SavedGames<Setup, State, TurnEvent>;
  readonly #howToPlay: HowToPlay;
  readonly #images: TileImages;
  readonly #bar: Bar;
  readonly #wording: PageWording<TurnStrings>;
  #additions: Additions[] = [];

  constructor(private readonly board: BaseBoard & Board & { persist?: string; images?: unknown }) {
    const { presenter, loader } = board[PARTS];
    const storage = new BoardStorage('turn-board');
    const context: Context = {
      board,
      presenter,
      loader,
      storage,
      say: (key, values) => translator(board.wording)(key, values),
      refresh() {
        board.requestUpdate();
        presenter.emitTally();
      },
    };
    this.#context = context;
    this.#wording = new PageWording(board, 'turn', PHRASES, DOWNLOADS);
    this.#bar = new Bar(board);
    this.#bestScore = new BestScore(context);
    this.#series = new Series(context);
    this.#daily = new Daily(context);
    this.#howToPlay = new HowToPlay(context);
    this.#images = new TileImages(context);
    this.#games = new SavedGames(board, storage, presenter.game, loader, addDate);
    this.#midnight = new Midnight(context, this.#games);

    loader.store = this.#games;
    presenter.wording = this.#wording;
    presenter.renderer.readPalette = paletteReader(board, recolour);
    board[ADD_ON] = this;
    board.addController(this);
  }

  get best(): number | undefined {
    return this.#bestScore.value;
  }

  get streak(): number {
    const { storage } = this.#context;
    return storage.name ? currentStreak(storage) : 0;
  }

  get comparisons(): Comparisons {
    return { best: this.#bestScore.toBeat, target: this.#daily.target, par: this.#series.par };
  }

  get images(): AddOn['images'] {
    return this.#images.loaded;
  }

  get stringsError(): string | undefined {
    return this.#wording.error;
  }

  completeSetup(fields: SetupFields): SetupFields {
    return this.#series.completeSetup(fields);
  }

  onChange(cause: Cause): void {
    if (this.board.state?.cleared) this.#context.storage.raiseResult('matched', 1);
    for (const part of [this.#bestScore, this.#daily, this.#series, this.#howToPlay, this.#midnight])
      part.onChange(cause);
    // A game that has loaded is saved by its loader.
    if (cause !== 'load') this.#games.save();
  }

  /** Style sheets belong to one document, and the board may have been moved to another. */
  hostConnected(): void {
    this.board.requestUpdate();
  }

  hostUpdate(): void {
    for (const css of STYLES) adoptCss(this.board, css);
    this.#images.update(this.board.images);
    this.#additions = [this.#bestScore, this.#daily, this.#midnight, this.#series].map((part) =>
      part.additions(),
    );
  }

  renderBelow(): unknown {
    const colours = renderTileColours(TILE_COLOURS, () => this.#context.presenter.renderer.updateLayout());
    return [this.#renderCaption(), this.#bar.render(), colours];
  }

  /** It takes its room before the game has loaded, so that the page does not jump. */
  #renderCaption(): unknown {
    const { state, noBar, readonly } = this.board;
    const hasHelp = !noBar && !readonly;
    const line = hasHelp && state ? this.#lineFor(state) : state && this.#series.tipOf(state);
    if (!hasHelp && !line) return nothing;
    return html`<div class="caption" part="caption">
      <div ?hidden=${!state}>
        ${hasHelp ? this.#added('badge') : nothing}
        <p part="tip" aria-live="polite">${line}</p>
        ${hasHelp ? this.#howToPlay.renderButton(!line) : nothing}
      </div>
    </div>`;
  }

  renderCard(): TemplateResult | undefined {
    return this.#howToPlay.renderCard();
  }

  renderEnding(): unknown {
    return this.#additions.map(({ ending }) => ending);
  }

  #lineFor(state: State): unknown {
    const { say, storage } = this.#context;
    const lesson = storage.results.matched ? undefined : say(lessonFor(state));
    const goal = state.mode === 'puzzle' ? say('goalPuzzle') : undefined;
    return this.#series.tipOf(state) ?? this.#added('urgentLine') ?? lesson ?? this.#added('line') ?? goal;
  }

  /** Where two parts add the same thing, the later one wins. */
  #added<Key extends keyof Additions>(key: Key): Additions[Key] {
    return this.#additions.findLast((each) => each[key])?.[key];
  }
}
