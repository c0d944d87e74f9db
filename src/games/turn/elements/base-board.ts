import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { PainterKind } from '../../../render/quads.ts';
import gridCss from '../../../ui/cell-grid.css?inline';
import { elementStyles } from '../../../ui/element.ts';
import { GameLoader } from '../../../ui/game-loader.ts';
import type { Lazy } from '../../../ui/lazy.ts';
import { formatBoard } from '../rules/grid.ts';
import { STOP } from '../rules/modes.ts';
import type { Setup, State, TurnEvent } from '../rules/state.ts';
import type { Tally } from '../view/tally.ts';
import { BoardAttributes, type TurnStrings } from './attributes.ts';
import boardCss from './board.css?inline';
import type { Board } from './board-interface.ts';
import { type FeedbackModule, Presenter } from './presenter.ts';
import { type Game, SETUP_ATTRIBUTES } from './setup-and-hints.ts';

/** What an add-on may use of a board. */
export interface BoardParts {
  presenter: Presenter;
  loader: GameLoader<Board, Setup, State, TurnEvent>;
}

/** A symbol keeps the member out of the public API. */
export const PARTS = Symbol();

/**
 * The public API of `<turn-board>`. A subclass supplies the feedback module: the published `TurnBoard` has it from the
 * start, and the app's board downloads it when it is first played.
 */
export abstract class BaseBoard extends BoardAttributes implements Board {
  static override styles = elementStyles('turn', gridCss, boardCss);

  readonly #presenter: Presenter;
  readonly #game: Game;
  readonly #loader: BoardParts['loader'];

  constructor(feedback: Lazy<FeedbackModule>) {
    super();
    this.#presenter = new Presenter(this, feedback, () => this.performUpdate());
    this.#game = this.#presenter.game;
    this.#loader = new GameLoader<Board, Setup, State, TurnEvent>(this, this.#game, SETUP_ATTRIBUTES);
  }

  /** @internal */
  get [PARTS](): BoardParts {
    return { presenter: this.#presenter, loader: this.#loader };
  }

  /**
   * The game as text, for saving; it is empty until one has loaded. Setting it loads that game, and wins over
   * setup attributes set at the same time. Like an input's `value`, the attribute does not follow the game.
   */
  get record(): string {
    return this.#game.text;
  }

  @property({ hasChanged: () => true })
  set record(text: string | null | undefined) {
    this.#loader.setRecord(text);
  }

  /** Resolves once every earlier command and attribute change has been carried out or refused. */
  get ready(): Promise<void> {
    return this.#game.whenIdle(() => this.performUpdate());
  }

  /** The rules' state, for use with `tileturn/turn/rules`. */
  get state(): State | undefined {
    return this.#game.state;
  }

  /** The setup of the game in progress. */
  get setup(): Setup | undefined {
    return this.#game.record?.setup;
  }

  /** The board, as `formatBoard` writes it. */
  get position(): string {
    return this.state ? formatBoard(this.state) : '';
  }

  /** The score, including any points that the animation has not shown yet. */
  get score(): number {
    return this.state?.score ?? 0;
  }

  /** The score and other figures that the animation has shown so far. During a cascade, `state` is ahead of them. */
  get tally(): Tally | undefined {
    return this.#presenter.tally;
  }

  /** Whether the tiles have stopped moving. A `turn-tally` event fires when they stop. */
  get settled(): boolean {
    return this.#presenter.renderer.settled;
  }

  /** Whether undo or a hint has been used in this game. It is always false in a puzzle. */
  get assisted(): boolean {
    return this.state?.mode !== 'puzzle' && Boolean(this.#game.record?.assisted);
  }

  /** The milliseconds left in a Blitz. */
  get timeLeft(): number | undefined {
    return this.#presenter.clock.left;
  }

  /** Whether a Blitz's clock is stopped and its board hidden. */
  get paused(): boolean {
    return this.#presenter.clock.paused;
  }

  /** Whether a `hint()` is still searching. */
  get findingHint(): boolean {
    return this.#presenter.hintSearches > 0;
  }

  /** Whether `undo()` would change the game. */
  get canUndo(): boolean {
    return this.#game.canUndo && !this.#presenter.clock.hasRunOut;
  }

  /** Whether `redo()` would change the game. */
  get canRedo(): boolean {
    return this.#game.canRedo;
  }

  /** `webgl` or `2d`. It can change during a game. */
  get painter(): PainterKind {
    return this.#presenter.renderer.surface.kind;
  }

  /** Every phrase in use: those in `strings`, and for the rest those of the page's language, or else English. */
  get wording(): TurnStrings {
    return this.#presenter.wording.phrases;
  }

  /** Plays `c5`, or the swap `c5-d5`. */
  play(move: string): Promise<boolean> {
    return this.#updatedGame().play(() => ({ move: String(move) }));
  }

  /**
   * Takes back a move or, before the first move after `restart()`, brings the abandoned game back.
   * Running out of time cannot be undone.
   */
  undo(): Promise<boolean> {
    return this.#updatedGame().undo((move) => move !== STOP);
  }

  /** Plays an undone move again. */
  redo(): Promise<boolean> {
    return this.#updatedGame().redo();
  }

  /**
   * Starts the game that the setup attributes describe. With none set, a Daily or a puzzle starts again on the same
   * board, a stage starts again with new tiles, and any other mode gets a new board with the same options.
   */
  restart(): Promise<boolean> {
    // Saves a Blitz's clock, in case the game is brought back.
    void this.pause();
    this.performUpdate();
    return this.#loader.restart();
  }

  /**
   * Stops a Blitz's clock and hides its board, until `resume()` or the next move, undo or redo. The clock starts with
   * the first move. It pauses by itself when the page or the element is hidden or removed, and a Blitz that has begun
   * loads paused.
   */
  pause(): Promise<boolean> {
    return this.#presenter.clock.pause();
  }

  /** Starts a paused Blitz's clock again. */
  resume(): Promise<boolean> {
    this.performUpdate();
    return this.#presenter.clock.resume();
  }

  /**
   * Shows a good move on the board, and marks the game as assisted. Later commands do not wait for it: a change of
   * position, `cancelHint()` or removing the board cancels it. It resolves to `undefined` if it is cancelled, the game
   * is over or a puzzle has no solution.
   */
  hint(): Promise<{ move: string } | undefined> {
    this.performUpdate();
    return this.#presenter.hint();
  }

  /** Cancels a `hint()` that has not finished. */
  cancelHint(): void {
    this.#game.cancelSearches();
  }

  /** Focuses the tile that had focus last, or the card that covers it. */
  override focus(): void {
    this.#presenter.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A HUD in the board's new place learns of it from this event.
    this.#presenter.emitTally();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cancelHint();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#loader.loadChanges(changed);
    this.#presenter.willUpdate(changed);
  }

  protected override render(): TemplateResult {
    return this.#presenter.render();
  }

  protected override updated(): void {
    this.#presenter.updated();
  }

  /** Attributes set before a command must take effect before it. */
  #updatedGame(): Game {
    this.performUpdate();
    return this.#game;
  }
}
