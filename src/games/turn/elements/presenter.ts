import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Text } from '../../../core/coded-message.ts';
import { Announcer } from '../../../ui/announcer.ts';
import { wakeAudio } from '../../../ui/audio-context.ts';
import { CellGrid } from '../../../ui/cell-grid.ts';
import { emit } from '../../../ui/element.ts';
import { type Change, GameController } from '../../../ui/game-controller.ts';
import { InputErrors } from '../../../ui/input-errors.ts';
import type { Lazy } from '../../../ui/lazy.ts';
import { translator } from '../../../ui/phrases.ts';
import { ThemeController, type ThemeName, validateTheme } from '../../../ui/theme.ts';
import { Wording } from '../../../ui/wording.ts';
import { engine } from '../engine/index.ts';
import { parseCell } from '../rules/grid.ts';
import { FLOOR, followsLesson } from '../rules/journey/stage.ts';
import { isWon, lockPercent } from '../rules/modes.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { isLocked } from '../rules/tile.ts';
import { ENGLISH } from '../view/english.ts';
import type { FeedbackSay } from '../view/feedback-english.ts';
import { type Tally, tallyOf } from '../view/tally.ts';
import type { Cue } from '../view/timeline.ts';
import type { TurnStrings } from './attributes.ts';
import { BlitzClock } from './blitz-clock.ts';
import { ADD_ON, BEST_PASSED, type Board } from './board-interface.ts';
import { keepFocus, renderBoard } from './board-template.ts';
import { onKeyDown, PlayerInput, requestCommand } from './input.ts';
import type { Banner } from './overlays.ts';
import { TurnRenderer } from './renderer.ts';
import { findHint, type Game, type Hint } from './setup-and-hints.ts';
import type { FeedbackEvent } from './sounds.ts';

export type FeedbackModule = typeof import('./feedback.ts');

const SLOW_HINT_MS = 300;

/** A puzzle's top rows are mostly gaps, a stage may have holes there, and a lesson begins where it points. */
function firstCellToPlay(state: State): number {
  const taught = state.stage?.teach[0];
  const free = state.tiles.findIndex((tile) => !isLocked(tile));
  return taught ? parseCell(state, taught) : Math.max(0, free);
}

/** Renders a board, passes the player's input to its game, and shows, announces and reports each change to that game. */
export class Presenter {
  readonly game: Game;
  readonly clock: BlitzClock;
  readonly renderer: TurnRenderer;
  readonly input: PlayerInput;
  /** An add-on replaces it with one that follows the page. */
  wording: Wording<TurnStrings>;
  tally?: Tally;
  hintSearches = 0;
  readonly #themes: ThemeController;
  readonly #announcer: Announcer;
  readonly #errors: InputErrors;
  readonly #grid: CellGrid;
  readonly #say: FeedbackSay = (key, values) => translator(this.wording.phrases)(key, values);
  #hintedMove?: string;
  #banner?: Banner;
  #shownPhrases?: TurnStrings;
  /** Whether the board had focus before the update, and so should have it afterwards. */
  #needsFocus = false;

  /** `flush` performs the board's pending update at once. */
  constructor(
    private readonly board: Board,
    private readonly feedback: Lazy<FeedbackModule>,
    private readonly flush: () => void,
  ) {
    engine.warmUp();
    this.wording = new Wording(board, 'turn', () => (feedback.value?.PHRASES ?? ENGLISH) as TurnStrings);
    this.game = new GameController(engine, {
      changed: (change, state) => this.#onChange(change, state),
      failed: (message) => this.#onFailure(message),
      clock: () => this.clock.used,
    });
    this.clock = new BlitzClock(board, this.game, () => this.emitTally());
    this.renderer = new TurnRenderer(board, {
      onCue: (cue) => this.#onCue(cue),
      onSettle: (state) => this.#setTally(tallyOf(state)),
    });
    board.addEventListener(BEST_PASSED, () => {
      this.#respond({ type: 'best' });
      this.#announcer.say(this.#say('newBest'));
    });
    this.#themes = new ThemeController(board);
    this.#announcer = new Announcer(board);
    this.#errors = new InputErrors(board, (detail) => emit(board, 'turn-error', detail));
    this.input = new PlayerInput({
      board,
      game: this.game,
      renderer: this.renderer,
      announce: (key, values) => this.#announcer.say(this.#say(key, values)),
      respond: (event) => this.#respond(event),
    });
    this.#grid = new CellGrid(board, {
      activate: (cell) => this.#onGesture(() => this.input.tap(cell)),
      drag: (from, to) => this.#onGesture(() => this.input.drag(from, to)),
      hover: (cell) => this.renderer.hover(board.readonly ? undefined : cell),
    });
  }

  get theme(): ThemeName {
    return this.#themes.resolve(this.board.theme);
  }

  focus(): void {
    const root = this.board.shadowRoot;
    const card = root?.querySelector<HTMLElement>('.ending');
    if (card) card.focus();
    else if (root) this.#grid.focus(root);
  }

  /** HUDs and the bar render again at this event. */
  emitTally(): void {
    if (this.tally) emit(this.board, 'turn-tally', this.tally);
  }

  async hint(): Promise<{ move: string } | undefined> {
    this.#countHintSearches(1);
    // Said only of a slow search, since a screen reader would otherwise keep the player waiting for the hint itself.
    const timer = setTimeout(() => this.#announcer.say(this.#say('saidFindingHint')), SLOW_HINT_MS);
    const found = await findHint(this.game, (hint, state) => this.#showHint(hint, state));
    clearTimeout(timer);
    this.#countHintSearches(-1);
    return found;
  }

  /** The check is queued, so that a script that follows the tag has time to listen for the error. */
  validate(attribute: string, findError: () => string | undefined): void {
    this.game.enqueue(() => this.#errors.report(attribute, findError()));
  }

  willUpdate(changed: PropertyValues): void {
    const { board } = this;
    if (changed.has('theme')) this.validate('theme', () => validateTheme(board.theme));
    if (changed.has('strings')) this.validate('strings', () => board[ADD_ON]?.stringsError);
    this.#needsFocus ||= board.matches(':focus-within');
  }

  render(): TemplateResult {
    const { board } = this;
    const { state } = board;
    return html`<div
      class="box"
      lang=${this.wording.phrases.locale}
      data-theme=${this.theme}
      @keydown=${(event: KeyboardEvent) => onKeyDown(board, event)}
      @focusin=${() => this.#prepareFeedback()}
      @pointerdown=${() => this.#prepareFeedback()}
    >
      <div class="area">${state ? this.#renderGame(state) : nothing}</div>
      ${board[ADD_ON]?.renderBelow()}
      ${this.#errors.render(state && this.#say('dismiss'), this.wording.translation)}
      ${this.#announcer.render()}
    </div>`;
  }

  updated(): void {
    this.renderer.setTheme(this.theme);
    if (this.#needsFocus) keepFocus(this.board.renderRoot as ShadowRoot, this.#grid);
    // A pause hides the tiles. If its card is still being downloaded, the card gets focus when it comes.
    this.#needsFocus &&= !this.feedback.value && this.board.paused;
    const { phrases } = this.wording;
    const isReworded = phrases !== this.#shownPhrases;
    this.#shownPhrases = phrases;
    if (isReworded) this.emitTally();
  }

  #renderGame(state: State): TemplateResult {
    const common = { board: this.board, state, say: this.#say };
    return renderBoard({
      ...common,
      canvas: this.renderer.surface.element,
      grid: this.#grid,
      isBusy: this.game.loading || this.board.findingHint,
      selected: this.input.selected,
      hintedMove: this.#hintedMove,
      taughtMove: this.#hintedMove ? undefined : this.#taughtMove(state),
      overlays: this.feedback.value?.renderOverlays({
        ...common,
        settled: this.renderer.settled,
        banner: this.#banner,
        onBannerEnd: () => this.#showBanner(undefined),
        onResume: () => this.#onCardButton('resume'),
        onRestart: () => this.#onCardButton('restart'),
      }),
    });
  }

  /** The move that a stage's lesson points at, for as long as the player follows it. */
  #taughtMove({ stage, over, turns }: State): string | undefined {
    if (!stage || over || this.board.readonly || !this.renderer.settled) return undefined;
    return followsLesson(stage, this.game.record?.moves ?? []) ? stage.teach[turns] : undefined;
  }

  #countHintSearches(change: number): void {
    this.hintSearches += change;
    this.board.requestUpdate();
    this.emitTally();
  }

  #showHint(hint: Hint | undefined, state: State): void {
    if (!hint) {
      this.#prepareFeedback();
      this.#showBanner(['noHint']);
      this.#announcer.say(`${this.#say('noHint')}. ${this.#say('noHintDetail')}`);
      return;
    }
    const { move, matches } = hint;
    this.#hintedMove = move;
    this.renderer.skip();
    if (this.board.matches(':focus-within'))
      this.#grid.focus(this.board.renderRoot, parseCell(state, move.split('-')[0] ?? ''));
    this.#announcer.say(this.#say(matches ? 'saidHint' : 'saidHintToPrepare', { move }));
  }

  #onGesture(handle: () => void): void {
    if (this.board.readonly) return;
    if (!this.board.muted) wakeAudio();
    this.flush();
    handle();
  }

  #onCardButton(command: 'resume' | 'restart'): void {
    this.input.expectDoubleTap();
    requestCommand(this.board, command, 'card');
  }

  #onChange(change: Change<State, TurnEvent>, state: State): void {
    const { board } = this;
    const { cause, step, kept } = change;
    if (step) this.#errors.clear();
    else this.#errors.report('game');
    if (!kept) this.clock.onChange(cause);
    if (!kept && cause !== 'pause') {
      this.#hintedMove = undefined;
      this.input.selected = undefined;
      if (!step && (state.mode === 'puzzle' || state.stage)) this.#grid.tabStop = firstCellToPlay(state);
      const isFirstGame = !this.tally;
      if (!isFirstGame)
        this.feedback.use(({ describeChange }) =>
          this.#announcer.say(describeChange(this.#say, change, state, this.wording.translation.texts)),
        );
    }
    board[ADD_ON]?.onChange(cause);
    const hasPieces = state.stage?.pieces.some((piece) => piece !== FLOOR);
    if (step || state.over || board.paused || hasPieces) this.#prepareFeedback();
    if (cause === 'undo') this.#respond({ type: 'undo' });
    this.renderer.show(change, state, !board.readonly);
    // The cells' labels must be up to date before the events fire.
    board.requestUpdate();
    this.flush();

    const { position, score, record, assisted } = board;
    const events = step?.events ?? [];
    emit(board, 'turn-change', { cause, move: step?.move, events, position, score, record });
    if (step && state.over) emit(board, 'turn-end', { score, turns: state.turns, assisted, record });
  }

  #onFailure(message: Text): void {
    this.renderer.cancelEarlyTurn();
    this.#errors.reportAgain('game', message);
  }

  #onCue(cue: Cue): void {
    const { state } = this.game;
    this.#respond(cue.type === 'end' && state && isWon(state) ? { type: 'win' } : cue);
    if (cue.type === 'level')
      this.#showBanner(['atLevel', { level: cue.level, percent: lockPercent(cue.level) }]);
    // Most landings change no stat, and each tally makes the HUD render.
    if (cue.type === 'land' && cue.tally.free === this.tally?.free) return;
    if (['clear', 'hit', 'land', 'lock'].includes(cue.type)) this.#setTally(cue.tally);
  }

  /** Call when a move, a banner or a card is near. */
  #prepareFeedback(): void {
    const wasLoaded = this.feedback.value !== undefined;
    this.feedback.use((feedback) => {
      this.renderer.enableEffects(feedback);
      if (!wasLoaded) this.board.requestUpdate();
    });
  }

  #showBanner(banner: Banner | undefined): void {
    this.#banner = banner;
    this.board.requestUpdate();
  }

  #respond(event: FeedbackEvent): void {
    this.feedback.use(({ respond }) => respond(this.board, this.#say, event));
  }

  #setTally(tally: Tally): void {
    this.tally = tally;
    // The ending's card, and a lesson's next mark, appear when the tiles come to rest.
    const { state } = this.game;
    if (state?.over || state?.stage?.teach[state.turns]) this.board.requestUpdate();
    this.emitTally();
  }
}
