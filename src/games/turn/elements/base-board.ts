import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { PainterKind } from '../../../render/quads.ts';
import gridCss from '../../../ui/cell-grid.css?inline';
import { elementStyles } from '../../../ui/element.ts';
import { GameLoader } from '../../../ui/game-loader.ts';
import { formatBoard } from '../rules/grid.ts';
import { STOP } from '../rules/modes.ts';
import type { Setup, State, TurnEvent } from '../rules/state.ts';
import type { Tally } from '../view/tally.ts';
import { BoardAttributes } from './attributes.ts';
import boardCss from './board.css?inline';
import type { Game } from './game.ts';
import { Presenter } from './presenter.ts';
import { seekHint } from './seek-hint.ts';
import { SETUPS } from './setup-fields.ts';
import { english, type TurnStrings } from './strings.ts';

/**
 * A whole game of Turn. Changing a setup attribute, from `mode` to `supply`, starts a new game. Bad input is shown
 * in the element, fires `turn-error` and changes nothing, and putting the old value back keeps the game in progress.
 *
 * @tag turn-board
 *
 * @fires {CustomEvent<TurnChangeDetail>} turn-change - A game loaded, or its record changed. Its animation is only just starting.
 * @fires {CustomEvent<TurnEndDetail>} turn-end - A move ended the game.
 * @fires {CustomEvent<TurnErrorDetail>} turn-error - An attribute, a record or a move was refused.
 * @fires {CustomEvent<Tally>} turn-tally - The animation reached new figures or came to rest, or a Blitz's second passed.
 *
 * @slot ending - Added to the end-of-game card.
 *
 * @csspart well - The tray behind the tiles.
 * @csspart cell - Each cell's button, which lies over its tile and carries `data-cell="c5"`.
 * @csspart bar - The score, Undo and New, below a board that has no HUD.
 * @csspart label - The name of each of the bar's figures.
 * @csspart value - Each of the bar's figures.
 * @csspart button - The bar's buttons.
 * @csspart undo - The bar's Undo, or Bring back.
 * @csspart restart - The bar's New, or Restart.
 * @csspart banner - News of a level, or that there is no hint.
 * @csspart card - The ending, or the pause.
 * @csspart card-button - Play again, or Resume.
 * @csspart error - The cause of bad input.
 *
 * @cssprop {<color>} --turn-tile-up - Tiles that point up. Their shading and sparks follow.
 * @cssprop {<color>} --turn-tile-right - Tiles that point right.
 * @cssprop {<color>} --turn-tile-down - Tiles that point down.
 * @cssprop {<color>} --turn-tile-left - Tiles that point left.
 * @cssprop {<color>} --turn-tile-circle - The fifth face, in a custom game.
 * @cssprop {<color>} --turn-tile-diamond - The sixth face, in a custom game.
 * @cssprop {<color>} --turn-tile-mark - The arrow on each tile.
 * @cssprop {<color>} --turn-well - The tray behind the tiles.
 * @cssprop {<color>} --turn-surface - The cards, the bar and the HUD's panel.
 * @cssprop {<color>} --turn-control - Buttons.
 * @cssprop {<color>} --turn-raised - Buttons under the pointer, the card's border and the meter's track.
 * @cssprop {<color>} --turn-text - Figures, headlines and the focus ring.
 * @cssprop {<color>} --turn-muted - Labels.
 * @cssprop {<color>} --turn-accent - The card's button and the banner.
 * @cssprop {<color>} --turn-on-accent - Text on the accent colour.
 * @cssprop {<color>} --turn-meter - The HUD's meter, and the tile chosen for a swap.
 * @cssprop --turn-font - The font family of all text but the floating points.
 */
export class TurnBoard extends BoardAttributes {
  static override styles = elementStyles('turn', gridCss, boardCss);

  readonly #presenter: Presenter = new Presenter(this, () => this.performUpdate());
  readonly #game: Game = this.#presenter.game;
  readonly #loader = new GameLoader<BoardAttributes, Setup, State, TurnEvent>(this, this.#game, SETUPS);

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

  /** Resolves once everything asked of the board so far has been done or refused. */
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

  /** The score, with the whole of the last move counted. */
  get score(): number {
    return this.state?.score ?? 0;
  }

  /** The figures as far as the animation has got. They trail `state` during a cascade. */
  get tally(): Tally | undefined {
    return this.#presenter.tally;
  }

  /** Whether the tiles are at rest. A `turn-tally` event comes when they get there. */
  get settled(): boolean {
    return this.#presenter.renderer.settled;
  }

  /** Whether undo or a hint has been used in this game. In a puzzle they are free. */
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

  /** Every phrase in use: the English ones, with `strings` laid over them. */
  get wording(): TurnStrings {
    return this.#presenter.fittings?.wording ?? english();
  }

  /** Plays `c5`, or the swap `c5-d5`. */
  play(move: string): Promise<boolean> {
    return this.#commands().play(() => ({ move: String(move) }));
  }

  /**
   * Takes back a move or, before the first move after `restart()`, brings the abandoned game back.
   * Running out of time cannot be undone.
   */
  undo(): Promise<boolean> {
    return this.#commands().undo((move) => move !== STOP);
  }

  /** Plays an undone move again. */
  redo(): Promise<boolean> {
    return this.#commands().redo();
  }

  /**
   * Starts the game that the setup attributes describe. Without any, it starts a Daily or a puzzle again, and
   * otherwise deals a fresh board with the current mode and options.
   */
  restart(): Promise<boolean> {
    // A Blitz that is brought back has the time that it was left with.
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
   * Marks a good move on the board, and the game as assisted. It holds up no later command: a change of position,
   * `cancelHint()` or removing the board cancels it. There is then no hint, as there is none once the game is over
   * or a puzzle has no solution.
   */
  hint(): Promise<{ move: string } | undefined> {
    return seekHint(this.#commands(), (hint, state) => this.#presenter.showHint(hint, state));
  }

  /** Drops any hint that is still being sought. */
  cancelHint(): void {
    this.#game.cancelSearches();
  }

  /** Focuses the tile that had focus last, or the card that covers it. */
  override focus(): void {
    this.#presenter.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Tells any HUD in the board's new place.
    this.#presenter.repeatTally();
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

  protected override updated(changed: PropertyValues): void {
    this.#presenter.updated(changed);
  }

  /** Attributes set before a command must take effect before it. */
  #commands(): Game {
    this.performUpdate();
    return this.#game;
  }
}
