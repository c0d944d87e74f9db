import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Announcer } from '../../ui/announcer.ts';
import { CellGrid } from '../../ui/cell-grid.ts';
import { Faults } from '../../ui/faults.ts';
import { type Change, GameController } from '../../ui/game-controller.ts';
import { phraseReader } from '../../ui/read-phrases.ts';
import { renderSwatches, tinter } from '../../ui/swatches.ts';
import { faultOfTheme, ThemeController } from '../../ui/theme.ts';
import { engine } from '../engine.ts';
import { winners } from '../rules/ending.ts';
import { START } from '../rules/layouts.ts';
import { PASS } from '../rules/parse-move.ts';
import type { State, Turn } from '../rules/state.ts';
import { ENGLISH, type Say, type Saying } from '../view/english.ts';
import { formatHand, isLaid, placedOf } from '../view/hand.ts';
import { PALETTES } from '../view/palette.ts';
import { premiumLabels } from '../view/space-art.ts';
import { judge, type Verdict } from '../view/verdict.ts';
import { Actions } from './actions.ts';
import type { WordsBoard } from './board.ts';
import { Commands } from './commands.ts';
import { Desk, type Handling } from './desk.ts';
import { emit, type WordsChangeDetail } from './events.ts';
import { giveFeedback, type Moment } from './feedback.ts';
import { FocusKeeper } from './focus-keeper.ts';
import type { Game } from './game.ts';
import { narrateChange, narrateHandling } from './narration.ts';
import { Opponent } from './opponent.ts';
import { PlayerInput } from './player-input.ts';
import { faultOfSeat, Seating } from './seating.ts';
import { Stage } from './stage.ts';
import { speaker, type WordsStrings } from './strings.ts';
import { renderTable } from './templates/table.ts';
import { TILE_COLOURS, tint } from './tint.ts';
import { faultOfLexicon, WordList } from './word-list.ts';

/** The inside of a board: it joins the parts, and shows, speaks and reports each change to the game or the desk. */
export class Presenter {
  readonly game: Game;
  readonly desk: Desk;
  readonly stage: Stage;
  readonly commands: Commands;
  readonly opponent: Opponent;
  readonly focus: FocusKeeper;
  readonly readStrings = phraseReader<WordsStrings>(ENGLISH);
  readonly #board: WordsBoard;
  readonly #flush: () => void;
  readonly #themes: ThemeController;
  readonly #announcer: Announcer;
  readonly #faults: Faults;
  readonly #words: WordList;
  readonly #seating: Seating;
  readonly #actions: Actions;
  readonly #input: PlayerInput;
  readonly #grid: CellGrid;
  readonly #say: Say = (key, values) => speaker(this.#board.wording)(key, values);
  #fresh?: State;
  /** The desk as it was last reported. */
  #arrangement = '';
  #hadLaid = false;

  /** `flush` updates the board at once, if it is due to. */
  constructor(board: WordsBoard, flush: () => void) {
    engine.warmUp();
    this.#board = board;
    this.#flush = flush;
    const say = this.#say;
    const refuse = (reason: Saying): void => this.#refuse(reason);
    const speak = (text: string): void => this.#announcer.say(text);
    const tinted = tinter(board, tint);
    const game: Game = new GameController(engine, {
      changed: (change, state) => this.#onChange(change, state),
      failed: (message) => this.fail(message),
      clock: () => undefined,
    });
    const desk = new Desk({ changed: (handling) => this.#onHandling(handling), refused: refuse });
    const stage = new Stage(board, desk, (table) => ({
      palette: tinted(PALETTES[this.#themes.resolve(board.theme)]),
      font: getComputedStyle(table).fontFamily,
      labels: premiumLabels(say),
    }));
    const words = new WordList(board);
    const seating = new Seating(board);
    const opponent = new Opponent(board, game, words);
    const commands = new Commands({
      game,
      words,
      opponent,
      seating,
      desk,
      showHint: (move) => this.#showHint(move),
    });
    const actions = new Actions({
      board,
      desk,
      commands,
      seating,
      refuse,
      speak,
      say,
      verdict: () => this.#verdict,
    });
    const grid = new CellGrid(board, {
      activate: (cell) => this.#input.chooseCell(cell),
      drag() {},
      point() {},
    });
    const isOpen = (): boolean =>
      game.state !== undefined && !game.loading && !seating.isWatching(game.state);
    this.#input = new PlayerInput({
      board,
      desk,
      stage,
      actions,
      grid,
      say,
      speak,
      refuse,
      isOpen,
      feel: (moment) => giveFeedback(moment, board),
    });
    this.game = game;
    this.desk = desk;
    this.stage = stage;
    this.commands = commands;
    this.opponent = opponent;
    this.focus = new FocusKeeper(board, grid);
    this.#words = words;
    this.#seating = seating;
    this.#actions = actions;
    this.#grid = grid;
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
    if (changed.has('readonly')) this.#input.dragger.cancel();
    this.#showView();
  }

  render(): TemplateResult {
    const [board, { state }, { view }] = [this.#board, this.game, this.desk];
    const parts = state &&
      view && {
        ...{ board, state, view, say: this.#say, desk: this.desk, stage: this.stage, verdict: this.#verdict },
        ...{ seating: this.#seating, grid: this.#grid, input: this.#input, actions: this.#actions },
        isThinking: this.opponent.owns(state),
        isFresh: this.#fresh === state,
      };
    return html`<div class="box" lang=${board.wording.locale} data-theme=${this.#themes.resolve(board.theme)}>
      ${parts ? renderTable(parts) : nothing}
      ${this.#faults.render(state && this.#say('dismiss'))}
      ${renderSwatches(TILE_COLOURS, () => this.stage.refit())}
      ${this.#announcer.render()}
    </div>`;
  }

  get #verdict(): Verdict | undefined {
    const { view, hand, unnamed } = this.desk;
    return view && !unnamed && hand.some(isLaid)
      ? judge(view, placedOf(hand), this.#words.find(view))
      : undefined;
  }

  #showView(turn?: Turn): void {
    const view = this.game.state && this.#seating.viewOf(this.game.state);
    if (!view || view === this.desk.view) return;
    const isFirst = !this.desk.view;
    this.stage.receive(turn?.type === 'play' ? turn.tiles : []);
    this.desk.follow(view, turn);
    this.#arrangement = formatHand(this.desk.hand);
    this.#hadLaid = this.desk.hand.some(isLaid);
    if (!this.#hadLaid && !this.#input.dragger.isDragging) this.stage.look();
    if (isFirst) this.#grid.tabStop = view.layout.indexOf(START);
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
      this.#fresh = turn && state;
      this.#actions.follow(turn);
      this.#showView(turn);
    }
    const { view, hand } = this.desk;
    if (view && wasShowing && !kept)
      this.#announcer.say(narrateChange(this.#say, change, view, hand, this.#seating.awaitsHandOver(state)));
    if (step) giveFeedback(momentOf(state, turn), board);
    // Listeners find the cells' labels already up to date.
    board.requestUpdate();
    this.#flush();

    const { record, assisted } = board;
    const { scores } = state;
    emit(board, 'words-change', { cause, move: step?.move, events: step?.events ?? [], scores, record });
    if (turn && state.over) emit(board, 'words-end', { scores, winners: winners(state), assisted, record });
  }

  #onHandling(handling?: Handling): void {
    const { hand } = this.desk;
    const hasLaid = hand.some(isLaid);
    const cell = handling?.tile?.cell;
    const zoomsIn = !this.#hadLaid && this.#input.device === 'touch';
    if (cell !== undefined && (zoomsIn || this.stage.isZoomed)) this.stage.look(cell);
    else if ((this.#hadLaid && !hasLaid) || (handling?.type === 'lay' && cell === undefined))
      this.stage.look();
    this.#hadLaid = hasLaid;
    if (handling) {
      const news = narrateHandling(this.#say, handling, hand, this.#verdict);
      if (news) this.#announcer.say(news);
      giveFeedback({ type: handling.type === 'arrange' ? 'lay' : handling.type }, this.#board);
    }
    this.#board.requestUpdate();
    const arrangement = formatHand(hand);
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    emit(this.#board, 'words-arrange', { arrangement });
  }

  #showHint(move: string): void {
    this.commands.show(move);
    if (!move.startsWith(PASS)) return;
    const saying: Saying =
      move === PASS ? ['hintPass'] : ['hintExchange', { tiles: [...move.slice(1)].join(' ') }];
    this.desk.remark = { saying };
    this.#announcer.say(this.#say(...saying));
  }

  #refuse(saying: Saying): void {
    this.desk.remark = { saying, isRefusal: true };
    this.stage.shake();
    giveFeedback({ type: 'refuse' }, this.#board);
    this.#announcer.say(this.#say(...saying));
  }
}

function momentOf(state: State, turn: Turn | undefined): Moment {
  if (!turn) return { type: 'recall' };
  if (state.over) return { type: winners(state).some((seat) => !state.players[seat]?.level) ? 'win' : 'end' };
  return turn.type === 'play' ? { type: 'play', tiles: turn.tiles.length } : { type: 'pass' };
}
