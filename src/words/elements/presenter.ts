import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Announcer } from '../../ui/announcer.ts';
import { CellGrid } from '../../ui/cell-grid.ts';
import { Faults } from '../../ui/faults.ts';
import { type Change, GameController } from '../../ui/game-controller.ts';
import { hasHud } from '../../ui/hud-link.ts';
import { phraseReader } from '../../ui/read-phrases.ts';
import { renderSwatches, tinter } from '../../ui/swatches.ts';
import { faultOfTheme, ThemeController } from '../../ui/theme.ts';
import { engine } from '../engine.ts';
import { winners } from '../rules/ending.ts';
import { START } from '../rules/layouts.ts';
import type { State, Turn } from '../rules/state.ts';
import { ENGLISH, type Say } from '../view/english.ts';
import { PALETTES } from '../view/palette.ts';
import { premiumLabels } from '../view/space-art.ts';
import { Actions } from './actions.ts';
import type { WordsBoard } from './board.ts';
import { Commands } from './commands.ts';
import { Desk } from './desk.ts';
import { emit, type WordsChangeDetail } from './events.ts';
import { giveFeedback, momentOf } from './feedback.ts';
import { FocusKeeper } from './focus-keeper.ts';
import type { Game } from './game.ts';
import { narrateChange } from './narration.ts';
import { Opponent } from './opponent.ts';
import type { LastingParts } from './parts.ts';
import { PlayerInput } from './player-input.ts';
import { Reactions } from './reactions.ts';
import { faultOfSeat, Seating } from './seating.ts';
import { Stage } from './stage.ts';
import { speaker, type WordsStrings } from './strings.ts';
import { renderTable } from './templates/table.ts';
import { TILE_COLOURS, tint } from './tint.ts';
import { WaitingMoves } from './waiting-moves.ts';
import { faultOfLexicon, WordList } from './word-list.ts';

/** The inside of a board: it joins the parts, and shows, speaks and reports each change to the game. */
export class Presenter {
  readonly game: Game;
  readonly desk: Desk;
  readonly stage: Stage;
  readonly commands: Commands;
  readonly opponent: Opponent;
  readonly waiting: WaitingMoves;
  readonly focus: FocusKeeper;
  readonly readStrings = phraseReader<WordsStrings>(ENGLISH);
  readonly #board: WordsBoard;
  readonly #flush: () => void;
  readonly #themes: ThemeController;
  readonly #announcer: Announcer;
  readonly #faults: Faults;
  readonly #words: WordList;
  readonly #reactions: Reactions;
  readonly #parts: LastingParts;
  readonly #say: Say = (key, values) => speaker(this.#board.wording)(key, values);
  #fresh?: State;

  /** `flush` updates the board at once, if it is due to. */
  constructor(board: WordsBoard, flush: () => void) {
    engine.warmUp();
    this.#board = board;
    this.#flush = flush;
    const say = this.#say;
    const speak = (text: string): void => this.#announcer.say(text);
    const tinted = tinter(board, tint);
    const game: Game = new GameController(engine, {
      changed: (change, state) => this.#onChange(change, state),
      failed: (message) => this.fail(message),
      clock: () => undefined,
    });
    const words = new WordList(board);
    const desk = new Desk(words, {
      changed: (handling) => reactions.handled(handling, input.device === 'touch'),
      refused: (reason) => reactions.refuse(reason),
    });
    const stage = new Stage(board, desk, (table) => ({
      palette: tinted(PALETTES[this.#themes.resolve(board.theme)]),
      font: getComputedStyle(table).fontFamily,
      labels: premiumLabels(say),
    }));
    const reactions: Reactions = new Reactions({ board, desk, stage, say, speak });
    const { refuse } = reactions;
    const seating = new Seating(board);
    const opponent = new Opponent(board, game, words);
    const waiting = new WaitingMoves(game);
    const commands = new Commands({ game, words, opponent, waiting, seating, desk, reactions });
    const actions = new Actions({ board, desk, commands, seating, refuse, say, speak });
    const grid = new CellGrid(board, { activate: (cell) => input.chooseCell(cell), drag() {}, point() {} });
    const isOpen = (): boolean =>
      game.state !== undefined && !game.loading && !seating.isWatching(game.state);
    const input: PlayerInput = new PlayerInput({
      board,
      desk,
      stage,
      actions,
      grid,
      say,
      speak,
      refuse,
      isOpen,
    });
    this.#parts = { board, say, desk, stage, seating, grid, input, actions };
    this.#reactions = reactions;
    this.game = game;
    this.desk = desk;
    this.stage = stage;
    this.commands = commands;
    this.opponent = opponent;
    this.waiting = waiting;
    this.focus = new FocusKeeper(board, grid);
    this.#words = words;
    this.#themes = new ThemeController(board);
    this.#announcer = new Announcer(board);
    this.#faults = new Faults(board, (message) => emit(board, 'words-error', { message }));
  }

  /** Each refusal is news, even one like the last. */
  fail(message: string): void {
    this.#faults.report('game');
    this.#faults.report('game', message);
  }

  willUpdate(changed: PropertyValues): void {
    const board = this.#board;
    const checks = {
      theme: () => faultOfTheme(board.theme),
      strings: () => this.readStrings(board.strings).fault,
      seat: () => faultOfSeat(board.seat),
      lexicon: () => faultOfLexicon(board.lexicon),
    };
    // Each waits its turn, so that a script that follows the tag has had time to listen for the error.
    for (const [name, findFault] of Object.entries(checks)) {
      if (changed.has(name)) this.game.inTurn(() => this.#faults.report(name, findFault()));
    }
    // The board is drawn before the list is unpacked, but is not `ready` without it.
    if (!board.hasUpdated) this.game.inTurn(() => this.#words.load());
    if (changed.has('readonly')) this.#parts.input.dragger.cancel();
    this.#showView();
  }

  updated(): void {
    this.#reactions.reportArrangement();
  }

  render(): TemplateResult {
    const [board, { state }, { view }] = [this.#board, this.game, this.desk];
    const passing = {
      verdict: this.desk.verdict,
      isThinking: this.opponent.owns(state),
      isFresh: this.#fresh === state,
      hasHud: hasHud(board, 'words-hud'),
    };
    const hasOutsideHud = passing.hasHud && !board.querySelector('[slot=panel]');
    return html`<div class="box ${hasOutsideHud ? 'without-scores' : ''}" lang=${board.wording.locale} data-theme=${this.#themes.resolve(board.theme)}>
      ${state && view ? renderTable({ ...this.#parts, ...passing, state, view }) : nothing}
      ${this.#faults.render(state && this.#say('dismiss'))}
      ${renderSwatches(TILE_COLOURS, () => this.stage.refit())}
      ${this.#announcer.render()}
    </div>`;
  }

  #showView(turn?: Turn): void {
    const view = this.game.state && this.#parts.seating.viewOf(this.game.state);
    if (!view || view === this.desk.view) return;
    const isFirst = !this.desk.view;
    this.stage.receive(turn?.type === 'play' ? turn.tiles : []);
    this.desk.follow(view, turn);
    this.#reactions.followed(isFirst);
    if (isFirst) this.#parts.grid.tabStop = view.layout.indexOf(START);
  }

  #onChange(change: Change<State, Turn>, state: State): void {
    const board = this.#board;
    const { step, kept } = change;
    const cause = change.cause as WordsChangeDetail['cause'];
    const turn = cause === 'undo' ? undefined : step?.events[0];
    const wasShowing = this.desk.view !== undefined;
    if (step) this.#faults.clear();
    else this.#faults.report('game');
    if (!kept) {
      if (!step) this.desk.clear();
      if (!step || cause === 'undo') this.waiting.drop();
      this.#parts.seating.conceal();
      this.#fresh = turn && state;
      this.#parts.actions.follow(turn);
      this.#showView(turn);
    }
    const { view } = this.desk;
    if (view && wasShowing && !kept)
      this.#announcer.say(
        narrateChange(this.#say, change, view, this.desk, this.#parts.seating.awaitsHandOver(state)),
      );
    if (step) giveFeedback(momentOf(state, turn), board);
    // Listeners find the cells' labels already up to date.
    board.requestUpdate();
    this.#flush();

    const { record, assisted } = board;
    const { scores } = state;
    emit(board, 'words-change', { cause, move: step?.move, events: step?.events ?? [], scores, record });
    if (turn && state.over) emit(board, 'words-end', { scores, winners: winners(state), assisted, record });
  }
}
