import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { PainterKind } from '../../render/painter.ts';
import { Announcer } from '../../ui/announcer.ts';
import gridCss from '../../ui/cell-grid.css?inline';
import { CellGrid } from '../../ui/cell-grid.ts';
import { type Change, GameController } from '../../ui/game-controller.ts';
import { elementStyles } from '../../ui/styles.ts';
import { faultOfTheme, ThemeController } from '../../ui/theme.ts';
import { engine } from '../engine.ts';
import { formatBoard, parseCell } from '../rules/grid.ts';
import { isWon, lockPercent, STOP } from '../rules/modes.ts';
import type { Setup, State, TurnEvent } from '../rules/state.ts';
import type { Cue } from '../view/script.ts';
import { describeChange, describeHint } from '../view/speech.ts';
import { type Tally, tallyOf } from '../view/tally.ts';
import { BlitzClock } from './blitz-clock.ts';
import boardCss from './board.css?inline';
import { keepFocus, renderBoard } from './board-template.ts';
import { emit } from './events.ts';
import type { Moment } from './feedback.ts';
import { wakeSound, withFlourishes } from './load-flourishes.ts';
import { type Banner, renderError } from './overlays.ts';
import { PlayerInput } from './player-input.ts';
import { type Hint, seekHint } from './seek-hint.ts';
import {
  nextSetup,
  readSetupFields,
  SetupElement,
  type SetupFields,
  seeded,
  setupChanged,
} from './setup-element.ts';
import { runShortcut } from './shortcuts.ts';
import { Stage } from './stage.ts';

/**
 * A whole game of Turn. Changing a setup attribute starts a new game; setting `record` loads one.
 * No method rejects: bad input is shown in the element, fires `turn-error` and changes nothing.
 *
 * @fires turn-change - The record changed. Its animation is only just starting.
 * @fires turn-end - A move ended the game.
 * @fires turn-error - A setup, record, move or theme was refused.
 * @fires turn-tally - The animation has reached new figures.
 * @slot ending - Added to the end-of-game card.
 * @csspart card-button - Play again, or Resume.
 */
export class TurnBoard extends SetupElement {
  static override styles = elementStyles(gridCss, boardCss);

  /** `dark`, `light`, `high-contrast`, `metal` or `auto`, which follows the system and is the default. */
  @property({ reflect: true }) theme?: string;
  @property({ type: Boolean, reflect: true }) muted = false;
  @property({ type: Boolean, reflect: true, attribute: 'no-vibration' }) noVibration = false;
  /** Ignores the player. Methods still work. */
  @property({ type: Boolean, reflect: true }) readonly = false;
  /** Short words to show on cells, by the cells' names. */
  @property({ attribute: false }) marks?: Readonly<Record<string, string>>;

  @state() private error?: string;
  @state() private hinted?: string;
  @state() private banner?: Banner;

  readonly #game: GameController<Setup, State, TurnEvent> = new GameController(engine, {
    changed: (change, current) => this.#onChange(change, current),
    failed: (message) => this.#onFailure(message),
    clock: () => this.#clock.used,
  });
  readonly #clock: BlitzClock = new BlitzClock(this, this.#game, () => this.#repeatTally());
  readonly #stage: Stage = new Stage(this, {
    cue: (cue) => this.#onCue(cue),
    settle: (current) => this.#setTally(tallyOf(current)),
  });
  readonly #themes = new ThemeController(this);
  readonly #announcer = new Announcer(this);
  readonly #input = new PlayerInput({
    host: this,
    game: this.#game,
    stage: this.#stage,
    say: (text) => this.#announcer.say(text),
    feel: (moment) => this.#feel(moment),
  });
  readonly #grid = new CellGrid(this, {
    activate: (cell) => this.#player()?.tap(cell),
    drag: (from, to) => this.#player()?.drag(from, to),
    point: (cell) => this.#stage.point(this.readonly ? undefined : cell),
  });
  #tally?: Tally;
  #wantedRecord?: string;
  /** The setup attributes as they were when a game last loaded. */
  #accepted?: SetupFields;
  #hadFocus = false;

  /** The game as text, for saving. It is empty until a game has loaded. Setting it loads that game. */
  get record(): string {
    return this.#game.text;
  }

  @property({ hasChanged: () => true })
  set record(text: string | null | undefined) {
    this.#wantedRecord = text === '' ? undefined : (text ?? undefined);
  }

  /** Resolves once everything asked of the board so far has been done or refused. */
  get ready(): Promise<void> {
    return this.#game.drain(() => this.performUpdate());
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

  get score(): number {
    return this.state?.score ?? 0;
  }

  /** The figures as far as the animation has got. They trail `state` during a cascade. */
  get tally(): Tally | undefined {
    return this.#tally;
  }

  /** Whether the tiles are at rest. A `turn-tally` event comes when they get there. */
  get settled(): boolean {
    return this.#stage.settled;
  }

  /** Whether undo or a hint has been used in this game. In a puzzle they are free. */
  get assisted(): boolean {
    return this.state?.mode !== 'puzzle' && Boolean(this.#game.record?.assisted);
  }

  /** The milliseconds left in a Blitz. */
  get timeLeft(): number | undefined {
    return this.#clock.left;
  }

  get paused(): boolean {
    return this.#clock.paused;
  }

  get canUndo(): boolean {
    return this.#game.canUndo && !this.#clock.hasRunOut;
  }

  get canRedo(): boolean {
    return this.#game.canRedo;
  }

  get painter(): PainterKind {
    return this.#stage.surface.kind;
  }

  /** Resolves to true once the state has changed, or to false if the move is refused. */
  play(move: string): Promise<boolean> {
    return this.#commands().play(() => ({ move: String(move) }));
  }

  /** Takes back a move or, before the first move after `restart`, brings the abandoned game back. */
  undo(): Promise<boolean> {
    return this.#commands().undo((move) => move !== STOP);
  }

  redo(): Promise<boolean> {
    return this.#commands().redo();
  }

  /** Starts the game that the setup attributes describe or, without any, a fresh one in the current mode. */
  restart(): Promise<boolean> {
    // A Blitz that is brought back has the time that it was left with.
    void this.pause();
    return this.#commands().restart((current) => nextSetup(this.#accepted ?? {}, this.setup, current));
  }

  /** Stops a Blitz's clock and hides its board, until `resume` or the next move. */
  pause(): Promise<boolean> {
    return this.#clock.pause();
  }

  resume(): Promise<boolean> {
    this.performUpdate();
    return this.#clock.resume();
  }

  /**
   * Marks a good move on the board, and the game as assisted. It holds no move up: one made meanwhile cancels
   * it. There is none once the game is over, or in a puzzle that can no longer be solved.
   */
  hint(): Promise<{ move: string } | undefined> {
    return seekHint(this.#commands(), (hint, current) => this.#showHint(hint, current));
  }

  /** Drops any hint that is still being sought. */
  cancelHint(): void {
    this.#game.cancelSearches();
  }

  /** Focuses the tile that had focus last, or the card that covers it. */
  override focus(): void {
    const card = this.shadowRoot?.querySelector<HTMLElement>('.ending');
    if (card) card.focus();
    else if (this.hasUpdated) this.#grid.focus(this.renderRoot);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Tells any HUD in the board's new place.
    this.#repeatTally();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cancelHint();
  }

  /** Attributes set before a command must take effect before it. */
  #commands(): GameController<Setup, State, TurnEvent> {
    this.performUpdate();
    return this.#game;
  }

  /** Every gesture passes through here, which is when audio may be woken. */
  #player(): PlayerInput | undefined {
    if (this.readonly) return undefined;
    wakeSound(this);
    this.performUpdate();
    return this.#input;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const record = this.#wantedRecord;
    this.#wantedRecord = undefined;
    if (record !== undefined || !this.hasUpdated || setupChanged(changed)) void this.#load(record);
    if (changed.has('theme')) this.#checkTheme(changed.get('theme'));
    this.#hadFocus = this.matches(':focus-within');
  }

  #checkTheme(previous: string | undefined): void {
    if (this.error === faultOfTheme(previous)) this.error = undefined;
    const fault = faultOfTheme(this.theme);
    // It waits its turn, or a game loading at the same time would clear the message.
    if (fault) this.#game.refuse(fault);
  }

  async #load(record: string | undefined): Promise<void> {
    const fields = readSetupFields(this);
    // Correcting a bad attribute must not cost the game in progress.
    const setup = (): SetupFields | undefined =>
      JSON.stringify(fields) === JSON.stringify(this.#accepted) ? undefined : seeded(fields);
    const loading = record === undefined ? this.#game.start(setup) : this.#game.open(record);
    if (await loading) this.#accepted = fields;
  }

  #onChange(change: Change<State, TurnEvent>, current: State): void {
    const { cause, step } = change;
    const isFirst = !this.#tally;
    this.error = undefined;
    this.#clock.follow(cause);
    if (cause !== 'hint' && cause !== 'pause') {
      this.hinted = undefined;
      this.#input.selected = undefined;
      if (!isFirst) this.#announcer.say(describeChange(change, current));
    }
    if (cause === 'undo') this.#feel({ type: 'undo' });
    this.#stage.show(change, current, !this.readonly);
    // Listeners find the cells' labels already up to date.
    this.requestUpdate();
    this.performUpdate();

    const { position, score, record, assisted } = this;
    emit(this, 'turn-change', {
      cause,
      move: step?.move,
      events: step?.events ?? [],
      position,
      score,
      record,
    });
    if (step && current.over) emit(this, 'turn-end', { score, turns: current.turns, assisted, record });
  }

  #onFailure(message: string): void {
    this.#stage.retract();
    this.error = message;
    this.requestUpdate();
    emit(this, 'turn-error', { message });
  }

  #onCue(cue: Cue): void {
    this.#feel(cue.type === 'end' && this.state && isWon(this.state) ? { type: 'win' } : cue);
    if (cue.type === 'level')
      this.banner = [`Level ${cue.level}`, `${lockPercent(cue.level)}% arrive locked`];
    if (cue.type === 'clear' || cue.type === 'land' || cue.type === 'lock') this.#setTally(cue.tally);
  }

  #showHint(hint: Hint | undefined, current: State): void {
    if (!hint) {
      this.banner = ['No hint', 'No solution was found from here.'];
      this.#announcer.say(this.banner.join('. '));
      return;
    }
    this.hinted = hint.move;
    this.#stage.skip();
    if (this.matches(':focus-within'))
      this.#grid.focus(this.renderRoot, parseCell(current, hint.move.split('-')[0] ?? ''));
    this.#announcer.say(describeHint(hint));
  }

  #feel(moment: Moment): void {
    withFlourishes(({ giveFeedback }) => giveFeedback(moment, this));
  }

  #setTally(tally: Tally): void {
    this.#tally = tally;
    if (this.state?.over) this.requestUpdate();
    emit(this, 'turn-tally', tally);
  }

  #repeatTally(): void {
    if (this.#tally) emit(this, 'turn-tally', this.#tally);
  }

  protected override render(): TemplateResult {
    const current = this.state;
    const dismiss = (): void => {
      this.error = undefined;
    };
    return html`<div
      class="box"
      data-theme=${this.#themes.resolve(this.theme)}
      @keydown=${(event: KeyboardEvent) => runShortcut(this, event)}
      @pointerdown=${() => withFlourishes()}
    >
      <div class="area">${current ? this.#renderGame(current) : nothing}</div>
      ${this.error ? renderError(this.error, current && dismiss) : nothing}
      ${this.#announcer.render()}
    </div>`;
  }

  #renderGame(current: State): TemplateResult {
    return renderBoard({
      state: current,
      stage: this.#stage,
      grid: this.#grid,
      loading: this.#game.loading,
      readonly: this.readonly,
      selected: this.#input.selected,
      hinted: this.hinted,
      marks: this.marks,
      banner: this.banner,
      paused: this.paused,
      hideBanner: () => {
        this.banner = undefined;
      },
      resume: () => {
        this.#input.expectDoubleTap();
        void this.resume();
      },
      restart: () => {
        this.#input.expectDoubleTap();
        void this.restart();
      },
    });
  }

  protected override updated(): void {
    const box = this.renderRoot.querySelector<HTMLElement>('.area');
    if (box) this.#stage.place(box, this.#themes.resolve(this.theme));
    if (this.#hadFocus && this.shadowRoot) keepFocus(this.shadowRoot, this.#grid);
  }
}
