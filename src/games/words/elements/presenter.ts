import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Announcer } from '../../../ui/announcer.ts';
import { CellGrid } from '../../../ui/cell-grid.ts';
import { emit } from '../../../ui/element.ts';
import { hasHud } from '../../../ui/hud-connection.ts';
import { InputErrors } from '../../../ui/input-errors.ts';
import { phraseReader, translator } from '../../../ui/phrases.ts';
import { ThemeController, validateTheme } from '../../../ui/theme.ts';
import { paletteReader, renderTileColours } from '../../../ui/tile-colours.ts';
import { premiumLabels } from '../view/descriptions.ts';
import { ENGLISH, type Say } from '../view/english.ts';
import { PALETTES } from '../view/palette.ts';
import { Actions } from './actions.ts';
import type { WordsBoard } from './board.ts';
import type { LastingParts } from './context.ts';
import { FocusKeeper } from './focus.ts';
import type { News, Source } from './game-source.ts';
import { Herald } from './herald.ts';
import { PlayerInput } from './input.ts';
import { LocalSource } from './local-game.ts';
import { Desk } from './move-draft.ts';
import { Reactions } from './reactions.ts';
import { RemoteSource } from './remote-game.ts';
import { Stage } from './renderer.ts';
import { faultOfSeat } from './seating.ts';
import type { WordsStrings } from './strings.ts';
import { renderTable } from './templates/table.ts';
import { TILE_COLOURS, tint } from './tint.ts';
import { faultOfLexicon, WordList } from './word-list.ts';

/** The inside of a board: it joins the parts, and chooses whose game they show. */
export class Presenter {
  /** The source of the game on show. */
  source: Source;
  readonly local: LocalSource;
  readonly desk: Desk;
  readonly stage: Stage;
  readonly focus: FocusKeeper;
  readonly readStrings = phraseReader<WordsStrings>(ENGLISH);
  readonly #board: WordsBoard;
  readonly #remote: RemoteSource;
  readonly #herald: Herald;
  readonly #themes: ThemeController;
  readonly #announcer: Announcer;
  readonly #faults: InputErrors;
  readonly #words: WordList;
  readonly #reactions: Reactions;
  readonly #parts: LastingParts;
  readonly #say: Say = (key, values) => translator(this.#board.wording)(key, values);
  /** What the update under way is to report when it is done. */
  #news?: News;

  /** `flush` updates the board at once, if it is due to. */
  constructor(board: WordsBoard, flush: () => void) {
    this.#board = board;
    const say = this.#say;
    const speak = (text: string): void => this.#announcer.say(text);
    const source = (): Source => this.source;
    const failed = (message?: string): void => this.fail(message);
    const tinted = paletteReader(board, tint);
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
    const changed = (news: News): void => {
      this.#tell(news);
      board.requestUpdate();
      flush();
      this.#herald.report(news);
    };
    const isInUse = (): boolean => !this.source.isRemote;
    const local = new LocalSource({ board, words, desk, reactions, isInUse, changed, failed });
    const report = (name: string, fault?: string): void => this.#report(name, () => fault);
    const remote = new RemoteSource({ board, words, report, answer: failed });
    const actions = new Actions({ board, desk, source, local, refuse, say, speak });
    const grid = new CellGrid(board, { activate: (cell) => input.chooseCell(cell) });
    const isOpen = (): boolean => this.source.isOpen;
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
    this.#parts = { board, say, desk, stage, grid, input, actions };
    this.#herald = new Herald({ ...this.#parts, reactions, remote, source, speak });
    this.#reactions = reactions;
    this.#remote = remote;
    this.source = local;
    this.local = local;
    this.desk = desk;
    this.stage = stage;
    this.focus = new FocusKeeper(board, grid);
    this.#words = words;
    this.#themes = new ThemeController(board);
    this.#announcer = new Announcer(board);
    this.#faults = new InputErrors(board, (message) => emit(board, 'words-error', { message }));
  }

  /** The board's own game, unless a remote one is in its place. */
  get own(): LocalSource | undefined {
    return this.source.isRemote ? undefined : this.local;
  }

  /** Each refusal is news, even one like the last. Without a message, the last is taken away. */
  fail(message?: string): void {
    this.#faults.report('game');
    this.#faults.report('game', message);
  }

  /** Call first in each update. A refused `remote` leaves a game in progress on show, but starts none. */
  followRemote(changed: PropertyValues): void {
    const remote = this.#remote;
    const wasSending = remote.isSending;
    this.#news = remote.follow(changed);
    const isRemote = remote.view !== undefined || (this.#board.remote != null && !this.own?.view);
    if (isRemote !== this.source.isRemote) this.#use(isRemote ? remote : this.local);
    if (this.#news) this.#tell(this.#news);
    if (remote.isSending && !wasSending) this.#announcer.say(this.#say('sendingMove'));
    if (!isRemote || remote.isOpen) return;
    this.#parts.input.dragger.cancel();
    this.#parts.actions.open();
  }

  willUpdate(changed: PropertyValues): void {
    const board = this.#board;
    const checks = {
      theme: () => validateTheme(board.theme),
      strings: () => this.readStrings(board.strings).error,
      seat: () => faultOfSeat(board.seat),
      lexicon: () => faultOfLexicon(board.lexicon),
    };
    for (const [name, findFault] of Object.entries(checks)) {
      if (changed.has(name)) this.#report(name, findFault);
    }
    // The board is drawn before the list is unpacked, but is not `ready` without it.
    if (!board.hasUpdated) this.local.inTurn(() => this.#words.load());
    if (changed.has('readonly')) this.#parts.input.dragger.cancel();
    this.#herald.showView();
  }

  updated(): void {
    const news = this.#news;
    this.#news = undefined;
    this.#reactions.reportArrangement();
    if (news) this.#herald.report(news);
  }

  render(): TemplateResult {
    const [board, { source }, { view }] = [this.#board, this, this.desk];
    const passing = {
      source,
      verdict: this.desk.verdict,
      isFresh: this.#herald.isFresh,
      hasHud: hasHud(board, 'words-hud'),
    };
    const hasOutsideHud = passing.hasHud && !board.querySelector('[slot=panel]');
    return html`<div class="box ${hasOutsideHud ? 'without-scores' : ''}" lang=${board.wording.locale} data-theme=${this.#themes.resolve(board.theme)}>
      ${view ? renderTable({ ...this.#parts, ...passing, view }) : nothing}
      ${this.#faults.render(view && this.#say('dismiss'))}
      ${renderTileColours(TILE_COLOURS, () => this.stage.refit())}
      ${this.#announcer.render()}
    </div>`;
  }

  /** It waits its turn, so that a script that follows the tag has had time to listen for the error. */
  #report(name: string, findFault: () => string | undefined): void {
    this.local.inTurn(() => this.#faults.report(name, findFault()));
  }

  #tell(news: News): void {
    if (news.move) this.#faults.clear();
    else this.#faults.report('game');
    this.#herald.tell(news);
  }

  #use(source: Source): void {
    this.source = source;
    this.local.setAside();
    this.#parts.input.dragger.cancel();
    this.#herald.isFresh = false;
    this.#parts.actions.follow(false);
    this.desk.clear();
  }
}
