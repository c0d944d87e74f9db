import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Announcer } from '../../../ui/announcer.ts';
import { CellGrid } from '../../../ui/cell-grid.ts';
import { emit } from '../../../ui/element.ts';
import { type Change, GameController } from '../../../ui/game-controller.ts';
import { InputErrors } from '../../../ui/input-errors.ts';
import { ThemeController, validateTheme } from '../../../ui/theme.ts';
import { engine } from '../engine/index.ts';
import { parseCell } from '../rules/grid.ts';
import { isWon, lockPercent } from '../rules/modes.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import type { Say } from '../view/english.ts';
import type { Cue } from '../view/timeline.ts';
import { type Tally, tallyOf } from '../view/tally.ts';
import { BlitzClock } from './blitz-clock.ts';
import type { TurnBoard } from './base-board.ts';
import { keepFocus, renderBoard } from './board-template.ts';
import type { Moment } from './feedback.ts';
import { type Fittings, fitter } from './fitter.ts';
import type { Game } from './game.ts';
import { deferred, wakeSound, withDeferred } from './load-deferred.ts';
import type { Banner } from './overlays.ts';
import { PlayerInput } from './player-input.ts';
import { TurnRenderer } from './renderer.ts';
import type { Hint } from './seek-hint.ts';
import { runShortcut } from './shortcuts.ts';
import { speaker } from './strings.ts';

/** The inside of a board: it shows, speaks and reports each change to the game, and passes on the player's input. */
export class Presenter {
  readonly game: Game;
  readonly clock: BlitzClock;
  readonly renderer: TurnRenderer;
  readonly fittings?: Fittings;
  tally?: Tally;
  readonly #board: TurnBoard;
  readonly #flush: () => void;
  readonly #themes: ThemeController;
  readonly #announcer: Announcer;
  readonly #faults: InputErrors;
  readonly #input: PlayerInput;
  readonly #grid: CellGrid;
  readonly #say: Say = (key, values) => speaker(this.#board.wording)(key, values);
  #hinted?: string;
  #banner?: Banner;
  #needsFocus = false;

  /** `flush` updates the board at once, if it is due to. */
  constructor(board: TurnBoard, flush: () => void) {
    engine.warmUp();
    this.#board = board;
    this.#flush = flush;
    this.game = new GameController(engine, {
      changed: (change, state) => this.#onChange(change, state),
      failed: (message) => this.#onFailure(message),
      clock: () => this.clock.used,
    });
    this.clock = new BlitzClock(board, this.game, () => this.repeatTally());
    this.renderer = new TurnRenderer(board, {
      cue: (cue) => this.#onCue(cue),
      settle: (state) => this.#setTally(tallyOf(state)),
      tint: (palette) => this.fittings?.tint(palette) ?? palette,
    });
    this.fittings = fitter.fit?.(board, () => this.renderer.updateLayout());
    this.#themes = new ThemeController(board);
    this.#announcer = new Announcer(board);
    this.#faults = new InputErrors(board, (message) => emit(board, 'turn-error', { message }));
    this.#input = new PlayerInput({
      host: board,
      game: this.game,
      renderer: this.renderer,
      announce: (key, values) => this.#announce(key, values),
      feel: (moment) => this.#feel(moment),
    });
    this.#grid = new CellGrid(board, {
      activate: (cell) => this.#player()?.tap(cell),
      drag: (from, to) => this.#player()?.drag(from, to),
      hover: (cell) => this.renderer.point(board.readonly ? undefined : cell),
    });
  }

  focus(): void {
    const root = this.#board.shadowRoot;
    const card = root?.querySelector<HTMLElement>('.ending');
    if (card) card.focus();
    else if (root) this.#grid.focus(root);
  }

  repeatTally(): void {
    if (this.tally) emit(this.#board, 'turn-tally', this.tally);
  }

  showHint(hint: Hint | undefined, state: State): void {
    if (!hint) {
      this.#showBanner(['noHint']);
      withDeferred(() => this.#announcer.say(`${this.#say('noHint')}. ${this.#say('noHintDetail')}`));
      return;
    }
    const { move, matches } = hint;
    this.#hinted = move;
    this.renderer.skip();
    if (this.#board.matches(':focus-within'))
      this.#grid.focus(this.#board.renderRoot, parseCell(state, move.split('-')[0] ?? ''));
    this.#announce(matches ? 'saidHint' : 'saidHintToPrepare', { move });
  }

  willUpdate(changed: PropertyValues): void {
    if (changed.has('theme')) this.#check('theme', () => validateTheme(this.#board.theme));
    if (changed.has('strings')) this.#check('strings', () => this.fittings?.fault);
    this.#needsFocus ||= this.#board.matches(':focus-within');
  }

  render(): TemplateResult {
    const board = this.#board;
    const { state } = board;
    return html`<div
      class="box"
      lang=${board.wording.locale}
      data-theme=${this.#themes.resolve(board.theme)}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      @pointerdown=${() => this.#warmUp()}
    >
      <div class="area">${state ? this.#renderGame(state) : nothing}</div>
      ${this.fittings?.render()}
      ${this.#faults.render(state && this.#say('dismiss'))}
      ${this.#announcer.render()}
    </div>`;
  }

  updated(changed: PropertyValues): void {
    const root = this.#board.renderRoot as ShadowRoot;
    this.renderer.setTheme(this.#themes.resolve(this.#board.theme));
    if (this.#needsFocus) keepFocus(root, this.#grid);
    // A pause takes focus from the tiles, and owes it to a card that may not have loaded yet.
    this.#needsFocus &&= !deferred && this.#board.paused;
    // Tells any HUD of its new words.
    if (changed.has('strings')) this.repeatTally();
  }

  #renderGame(state: State): TemplateResult {
    const board = this.#board;
    const pressing = (command: 'resume' | 'restart') => (): void => {
      this.#input.expectDoubleTap();
      void board[command]();
    };
    return renderBoard({
      board,
      state,
      say: this.#say,
      renderer: this.renderer,
      grid: this.#grid,
      loading: this.game.loading,
      selected: this.#input.selected,
      hinted: this.#hinted,
      banner: this.#banner,
      hideBanner: () => this.#showBanner(undefined),
      resume: pressing('resume'),
      restart: pressing('restart'),
    });
  }

  /** Every gesture passes through here, which is when audio may be woken. */
  #player(): PlayerInput | undefined {
    if (this.#board.readonly) return undefined;
    wakeSound(this.#board);
    this.#flush();
    return this.#input;
  }

  /** It waits its turn, so that a script that follows the tag has had time to listen for the error. */
  #check(source: string, findFault: () => string | undefined): void {
    this.game.enqueue(() => this.#faults.report(source, findFault()));
  }

  #onKey(event: KeyboardEvent): void {
    this.#warmUp();
    runShortcut(this.#board, event);
  }

  #onChange(change: Change<State, TurnEvent>, state: State): void {
    const board = this.#board;
    const { cause, step, kept } = change;
    if (step) this.#faults.clear();
    else this.#faults.report('game');
    if (!kept) this.clock.follow(cause);
    if (!kept && cause !== 'pause') {
      this.#hinted = undefined;
      this.#input.selected = undefined;
      if (this.tally)
        withDeferred(({ describeChange }) => this.#announcer.say(describeChange(this.#say, change, state)));
    }
    if (state.over || board.paused) this.#warmUp();
    if (cause === 'undo') this.#feel({ type: 'undo' });
    this.renderer.show(change, state, !board.readonly);
    // Listeners find the cells' labels already up to date.
    board.requestUpdate();
    this.#flush();

    const { position, score, record, assisted } = board;
    const events = step?.events ?? [];
    emit(board, 'turn-change', { cause, move: step?.move, events, position, score, record });
    if (step && state.over) emit(board, 'turn-end', { score, turns: state.turns, assisted, record });
  }

  #onFailure(message: string): void {
    this.renderer.retract();
    // Each refusal is news, even one like the last.
    this.#faults.report('game');
    this.#faults.report('game', message);
  }

  #onCue(cue: Cue): void {
    const { state } = this.game;
    this.#feel(cue.type === 'end' && state && isWon(state) ? { type: 'win' } : cue);
    if (cue.type === 'level')
      this.#showBanner(['atLevel', { level: cue.level, percent: lockPercent(cue.level) }]);
    // Most landings change no figure, and each tally costs a HUD a render.
    if (cue.type === 'land' && cue.tally.free === this.tally?.free) return;
    if (cue.type === 'clear' || cue.type === 'land' || cue.type === 'lock') this.#setTally(cue.tally);
  }

  #warmUp(): void {
    const wasLoaded = deferred !== undefined;
    withDeferred(() => {
      this.renderer.warmUp();
      if (!wasLoaded) this.#board.requestUpdate();
    });
  }

  #announce(...phrase: Parameters<Say>): void {
    withDeferred(() => this.#announcer.say(this.#say(...phrase)));
  }

  #showBanner(banner: Banner | undefined): void {
    this.#banner = banner;
    this.#board.requestUpdate();
  }

  #feel(moment: Moment): void {
    withDeferred(({ giveFeedback }) => giveFeedback(moment, this.#board));
  }

  #setTally(tally: Tally): void {
    this.tally = tally;
    if (this.game.state?.over) this.#board.requestUpdate();
    this.repeatTally();
  }
}
