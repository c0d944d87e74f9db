import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { codedError } from '../../../core/coded-message.ts';
import type { PainterKind } from '../../../render/quads.ts';
import cellGridCss from '../../../ui/cell-grid.css?inline';
import { elementStyles } from '../../../ui/element.ts';
import { tileColoursCss } from '../../../ui/tile-colours.ts';
import { formatCgp } from '../rules/cgp.ts';
import type { Setup, State, View } from '../rules/state.ts';
import { WordsAttributes, type WordsStrings } from './attributes.ts';
import { Presenter } from './presenter.ts';
import { TILE_COLOURS } from './renderer.ts';
import cardsCss from './templates/cards.css?inline';
import controlsCss from './templates/controls.css?inline';
import gridCss from './templates/grid.css?inline';
import scoreboardCss from './templates/scoreboard.css?inline';
import tableCss from './templates/table.css?inline';

/**
 * A whole game of Words, against the computer, on one shared device or, with `remote`, run by a server. It is a column
 * in a tall box, and a board beside a panel in a wide one. Changing a setup attribute, from `seed` to `cgp`, starts a new
 * game. Bad input is shown in the element, fires `words-error` and changes nothing.
 *
 * @tag words-board
 *
 * @fires {CustomEvent<WordsChangeDetail>} words-change - A game loaded, or its record or `remote` changed.
 * @fires {CustomEvent<WordsEndDetail>} words-end - A move ended the game.
 * @fires {CustomEvent<WordsSubmitDetail>} words-submit - The player made a move in a `remote` game, for the page to send.
 * @fires {CustomEvent<WordsArrangeDetail>} words-arrange - `arrangement` changed, within one game.
 * @fires {CustomEvent<WordsRequestDetail>} words-request - The player pressed a command's button or key. `preventDefault()` keeps the command from running.
 * @fires {CustomEvent<WordsErrorDetail>} words-error - An attribute, a record, a view or a move was refused.
 *
 * @slot panel - Takes the place of the scores, above or beside the board.
 * @slot controls - Takes the place of the buttons.
 * @slot ending - Added to the end-of-game card.
 *
 * @csspart table - All of the game.
 * @csspart well - The tray behind the board.
 * @csspart coordinates - With `coordinates`, the row of letters and the column of numbers.
 * @csspart cell - Each space's button, which carries `data-cell="h8"`.
 * @csspart status - The line that tells the last move, or what the laid tiles are worth.
 * @csspart rack - The tray behind the player's tiles.
 * @csspart tile - Each slot's button, which carries `data-slot="0"`.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart play - Play, or the button that makes an exchange or a challenge.
 * @csspart challenge - Challenge, which has Play's place while there is a play to challenge and no tile is laid. It has Shuffle's while a play that was laid before the turn is untouched.
 * @csspart accept - Accept, after a play that went out in a game with challenges.
 * @csspart recall - Recall, or the button that cancels an exchange.
 * @csspart shuffle - Shuffle.
 * @csspart more - More.
 * @csspart zoom - Zoom, on a small board.
 * @csspart hand-over - The button that shows the next person's tiles.
 * @csspart card - The menu, a question, the blank's letters or the ending.
 * @csspart best - With `persist`, the best score on the end-of-game card.
 * @csspart scores - The scores of a board that has no HUD. It has the HUD's other parts too.
 * @csspart error - The message that says what is wrong with bad input.
 *
 * @cssprop {<color>} --words-tile-face - Tiles. Their shading follows.
 * @cssprop {<color>} --words-tile-laid - Tiles that are laid but not yet played.
 * @cssprop {<color>} --words-tile-last - The tiles of the last play.
 * @cssprop {<color>} --words-tile-letter - The letters on tiles.
 * @cssprop {<color>} --words-well - The trays behind the board and the rack.
 * @cssprop {<color>} --words-surface - The table, the cards and the HUD's panel.
 * @cssprop {<color>} --words-control - Buttons.
 * @cssprop {<color>} --words-raised - Buttons under the pointer, and borders.
 * @cssprop {<color>} --words-text - Scores, headlines and the focus ring.
 * @cssprop {<color>} --words-muted - Labels.
 * @cssprop {<color>} --words-accent - The Play button.
 * @cssprop {<color>} --words-on-accent - Text on the accent colour.
 * @cssprop {<color>} --words-meter - The mark under the side to move.
 * @cssprop --words-font - The font family of all text, the tiles' included.
 */
export class WordsBoard extends WordsAttributes {
  static override styles = elementStyles(
    'words',
    cellGridCss,
    tableCss,
    gridCss,
    controlsCss,
    cardsCss,
    scoreboardCss,
    tileColoursCss('words', TILE_COLOURS),
  );

  readonly #presenter: Presenter = new Presenter(this, () => this.performUpdate());
  #newArrangement = { text: '', isUnchanged: false };

  /**
   * The game as text, for saving; it is empty until one has loaded. Setting it loads that game, and wins over setup
   * attributes set at the same time. Anyone who has it can work out the bag and every rack.
   */
  get record(): string {
    return this.#presenter.shownLocal?.game.text ?? '';
  }

  @property({ hasChanged: () => true })
  set record(text: string | null | undefined) {
    this.#presenter.local.loader.setRecord(text);
  }

  /**
   * The order of the visible rack and the tiles laid from it, which the record leaves out: `E A@h8 s@i8 ? [CH]`. A new value
   * is applied after any `record` set with it, and is ignored if its tiles are not the rack's. It is empty between two
   * people's turns. A value set then is applied once the rack is shown, to those of its tiles that the rack still has.
   */
  get arrangement(): string {
    return this.#presenter.context.draft.arrangement;
  }

  @property({ attribute: false, hasChanged: () => true })
  set arrangement(text: string | null | undefined) {
    const value = String(text ?? '');
    // A page that binds this sets it again after each `words-arrange`. Applied later, that value could be out of date.
    this.#newArrangement = { text: value, isUnchanged: value === this.arrangement };
  }

  /** Resolves once every earlier command and attribute change has been carried out or refused, and the computer has replied. */
  get ready(): Promise<void> {
    return this.#presenter.whenIdle(() => this.performUpdate());
  }

  /** The rules' state, hidden tiles included, for use with `tileturn/words/rules`. */
  get state(): State | undefined {
    return this.#presenter.shownLocal?.game.state;
  }

  /** The game as the seat whose rack is shown knows it. Between two people's turns it has no `seat`. */
  get view(): View | undefined {
    return this.#presenter.context.draft.view;
  }

  /** The setup of the game in progress. */
  get setup(): Setup | undefined {
    return this.#presenter.shownLocal?.game.record?.setup;
  }

  /** The view, as CGP. */
  get position(): string {
    return this.view ? formatCgp(this.view) : '';
  }

  /** The score of the seat whose rack is shown, or else of the side to move. `view.scores` has them all. */
  get score(): number {
    const { view } = this;
    return view?.scores[view.seat ?? view.toPlay] ?? 0;
  }

  /** In a game with a `clock`, each player's milliseconds left. They are negative in overtime. */
  get timeLeft(): number[] | undefined {
    return this.#presenter.timeLeft;
  }

  /** With `persist`, the best score of one person against the computer, in a game played out with no undo or hint. */
  get best(): number | undefined {
    return this.#presenter.persistence.best;
  }

  /** Whether undo or a hint has been used in this game. */
  get assisted(): boolean {
    return this.#presenter.shownLocal?.game.record?.assisted ?? false;
  }

  /** Whether `undo()` would change the game. */
  get canUndo(): boolean {
    return this.#presenter.shownLocal?.canUndo ?? false;
  }

  /** Whether `redo()` would change the game. */
  get canRedo(): boolean {
    return this.#presenter.shownLocal?.game.canRedo ?? false;
  }

  /** `webgl` or `2d`. It can change during a game. */
  get painter(): PainterKind {
    return this.#presenter.context.renderer.surface.kind;
  }

  /** Every phrase in use: those in `strings`, and for the rest those of the page's language, or else English. */
  get wording(): WordsStrings {
    return this.#presenter.wording.phrases;
  }

  /**
   * Plays `8H WORD`, `H8 WORD`, the pass `-`, the exchange `-ABC`, `challenge`, `accept` or `resign`. On the computer's turn, it waits for
   * the computer's move first, and resolves to false if there is an undo or a new game meanwhile. The computer does not
   * play while the board is readonly or off the page, so it can then move for any seat. With `remote`, it checks the
   * move and fires `words-submit`.
   */
  play(move: string): Promise<boolean> {
    return this.#updatedPresenter().context.source.play(String(move));
  }

  /** Lays a play's tiles on the board, or marks an exchange's, without making the move. It is false if refused. */
  lay(move: string): Promise<boolean> {
    return this.#updatedPresenter().editDraft(({ draft, source }) => {
      if (source.isSending) throw codedError('move-pending', 'Another move is on its way.');
      draft.showMove(String(move));
    });
  }

  /** Brings every laid tile back to the rack. */
  async recall(): Promise<void> {
    await this.#updatedPresenter().editDraft(({ draft, source }) => source.isSending || draft.recall());
  }

  /** Puts the rack in another order. */
  async shuffle(): Promise<void> {
    await this.#updatedPresenter().editDraft(({ draft }) => draft.shuffle());
  }

  /**
   * Takes back a person's last move and the computer's replies. A readonly board takes back one move. Before the first
   * move after `restart()`, it brings the abandoned game back.
   */
  undo(): Promise<boolean> {
    return this.#updatedPresenter().shownLocal?.undo() ?? Promise.resolve(false);
  }

  /** Plays an undone move again. The computer then repeats its reply. */
  redo(): Promise<boolean> {
    return this.#updatedPresenter().shownLocal?.game.redo() ?? Promise.resolve(false);
  }

  /** Starts the game that the setup attributes describe or, without any, a fresh one for the same players and layout. */
  restart(): Promise<boolean> {
    return this.#updatedPresenter().shownLocal?.loader.restart() ?? Promise.resolve(false);
  }

  /**
   * Lays the move that the Expert level would make, and marks the game as assisted. It works only while the
   * rack of the side to move is shown, and never in a game with challenges. A change of position, `cancelHint()` or removing the board cancels it.
   */
  hint(): Promise<{ move: string } | undefined> {
    return this.#updatedPresenter().shownLocal?.hint() ?? Promise.resolve(undefined);
  }

  /** Cancels a `hint()` that has not finished. */
  cancelHint(): void {
    this.#presenter.local.cancelSearches();
  }

  /** Focuses the space that had focus last, or the card that covers it. */
  override focus(): void {
    this.#presenter.context.focus.enter();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cancelHint();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#presenter.willUpdate(changed);
    const { shownLocal, context } = this.#presenter;
    const { text, isUnchanged } = this.#newArrangement;
    if (changed.has('arrangement') && (!isUnchanged || shownLocal?.game.loading))
      context.source.enqueue(() => context.draft.arrange(text));
  }

  protected override updated(): void {
    this.#presenter.updated();
  }

  protected override render(): TemplateResult {
    return this.#presenter.render();
  }

  /** Attributes set before a command must take effect before it. */
  #updatedPresenter(): Presenter {
    this.performUpdate();
    return this.#presenter;
  }
}
