import DOWNLOADS from 'virtual:translations/words';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { causeOf, type Text } from '../../../core/coded-message.ts';
import { Announcer } from '../../../ui/announcer.ts';
import { emit } from '../../../ui/element.ts';
import { hasHud } from '../../../ui/hud-connection.ts';
import { InputErrors } from '../../../ui/input-errors.ts';
import { PageWording } from '../../../ui/page-wording.ts';
import { translator } from '../../../ui/phrases.ts';
import { validateTheme } from '../../../ui/theme.ts';
import { renderTileColours } from '../../../ui/tile-colours.ts';
import { winners } from '../rules/ending.ts';
import { START } from '../rules/layouts.ts';
import type { Turn } from '../rules/state.ts';
import { ENGLISH, impliedPhrases, type Say } from '../view/english.ts';
import { closeCard, closeCardsOnBack, resetCards, showHint } from './actions.ts';
import { validateLexicon, validateSeat, type WordsStrings } from './attributes.ts';
import type { BoardContext, BoardElement } from './context.ts';
import { giveChangeFeedback, giveClockFeedback, giveEditFeedback } from './feedback.ts';
import { BoardFocus } from './focus.ts';
import { RemoteClock, validateClocks } from './game-clock.ts';
import type { GameChange, GameSource } from './game-source.ts';
import { chooseCell } from './input.ts';
import { LexiconLoader } from './lexicon-loader.ts';
import { LocalGame } from './local-game.ts';
import { type DraftEdit, MoveDraft } from './move-draft.ts';
import { Persistence } from './persistence.ts';
import { cancelDrag } from './pointer.ts';
import { RemoteGame } from './remote-game.ts';
import { TILE_COLOURS, WordsRenderer } from './renderer.ts';
import { renderTable } from './templates/table.ts';

/** Runs a board's updates. It chooses the local or the remote game, shows that game's changes, and fires their events. */
export class Presenter {
  readonly context: BoardContext;
  readonly local: LocalGame;
  readonly persistence: Persistence;
  readonly wording: PageWording<WordsStrings>;
  readonly #remote: RemoteGame;
  readonly #remoteClock: RemoteClock;
  readonly #errors: InputErrors;
  readonly #announcer: Announcer;
  /** A change to `remote`, whose events are fired at the end of the update that is under way. */
  #remoteChange?: GameChange;
  /** The arrangement of the last `words-arrange`, or the one that the game began with. */
  #reportedArrangement = '';
  #shownPhrases?: WordsStrings;
  #shownTimeLeft?: readonly number[];

  /** `flush` runs any pending update of the board at once. */
  constructor(board: BoardElement, flush: () => void) {
    this.wording = new PageWording<WordsStrings>(board, 'words', ENGLISH, DOWNLOADS, impliedPhrases);
    const say: Say = (key, values) => translator(board.wording)(key, values);
    const lexicons = new LexiconLoader(board, () => {
      this.#reportRefusal();
      this.local.wakeComputer();
    });
    const draft = new MoveDraft(
      lexicons,
      (edit) => this.#onDraftChange(edit),
      () => board.readonly && board.canRedo,
    );
    const renderer = new WordsRenderer(board, draft, say);
    this.#announcer = new Announcer(board);
    this.#errors = new InputErrors(board, (detail) => emit(board, 'words-error', detail));
    this.local = new LocalGame(board, lexicons, {
      isShown: () => this.context.source === this.local,
      changed: (change) => {
        this.#showChange(change);
        this.persistence.onChange(change);
        board.requestUpdate();
        flush();
        this.#emitChange(change);
      },
      failed: (message) => this.#reportRefusal(message),
      hintBegan: () => this.#announcer.say(say('findingHint')),
      hinted: (move) => showHint(this.context, move),
    });
    this.persistence = new Persistence(board, this.local);
    this.#remote = new RemoteGame(board, lexicons, {
      propertyChecked: (name, error) => this.#validate(name, () => error),
      moveChecked: (error) => this.#reportRefusal(error),
    });
    this.#remoteClock = new RemoteClock(board);
    this.context = {
      board,
      draft,
      lexicons,
      renderer,
      focus: new BoardFocus(board, (cell) => chooseCell(this.context, cell)),
      input: { device: 'key' },
      say,
      announce: (text) => this.#announcer.say(text),
      source: this.local,
      isEndingHidden: false,
      isAfterMove: false,
    };
    closeCardsOnBack(this.context);
  }

  /** The local game, unless a remote one is shown in its place. */
  get shownLocal(): LocalGame | undefined {
    return this.context.source.isRemote ? undefined : this.local;
  }

  get timeLeft(): number[] | undefined {
    return this.shownLocal ? this.local.clock.timeLeft : this.#remoteClock.timeLeft(this.#remote.view);
  }

  /** A game is drawn before its word list has loaded, but is not `ready` without it. */
  async whenIdle(flush: () => void): Promise<void> {
    await this.local.whenIdle(flush);
    await this.context.lexicons.whenSettled(this.context.draft.view);
    await this.local.whenIdle(flush);
  }

  /** Runs `edit` after the commands that are already queued. If it throws, the error is reported and the result is false. */
  editDraft(edit: (context: BoardContext) => void): Promise<boolean> {
    return new Promise((resolve) =>
      this.context.source.enqueue(() => {
        try {
          edit(this.context);
          resolve(true);
        } catch (error) {
          this.#reportRefusal(causeOf(error));
          resolve(false);
        }
      }),
    );
  }

  willUpdate(changed: PropertyValues): void {
    const { board } = this.context;
    this.#updateRemote(changed);
    if (changed.has('clocks')) this.#remoteClock.read();
    this.local.loadChanges(changed);
    const validators = {
      theme: () => validateTheme(board.theme),
      strings: () => this.wording.error,
      seat: () => validateSeat(board.seat),
      lexicon: () => validateLexicon(board.lexicon),
      clocks: () => validateClocks(board.clocks),
    };
    for (const [name, validate] of Object.entries(validators)) {
      if (changed.has(name)) this.#validate(name, validate);
    }
    if (changed.has('readonly')) cancelDrag(this.context);
    this.#showView();
    giveClockFeedback(this.context, this.#shownTimeLeft);
    this.#shownTimeLeft = this.timeLeft;
  }

  render(): TemplateResult {
    const { board, draft, renderer, say } = this.context;
    const { view } = draft;
    const isScoredByHud = hasHud(board, 'words-hud');
    const isPanelEmpty = isScoredByHud && !board.querySelector('[slot=panel]');
    return html`<div class="box ${isPanelEmpty ? 'without-scores' : ''}" lang=${board.wording.locale} data-theme=${renderer.theme}>
      ${view ? renderTable(this.context, view, isScoredByHud) : nothing}
      ${this.#errors.render(view && say('dismiss'), this.wording.translation)}
      ${renderTileColours(TILE_COLOURS, () => renderer.updateLayout())}
      ${this.#announcer.render()}
    </div>`;
  }

  updated(): void {
    const { phrases } = this.wording;
    // The labels of the premium spaces are drawn on the canvas.
    if (this.#shownPhrases && this.#shownPhrases !== phrases) this.context.renderer.updateLayout();
    this.#shownPhrases = phrases;
    const change = this.#remoteChange;
    this.#remoteChange = undefined;
    this.#emitArrangement();
    if (change) this.#emitChange(change);
  }

  #updateRemote(changed: PropertyValues): void {
    const { context } = this;
    const remote = this.#remote;
    const wasSending = remote.isSending;
    this.#remoteChange = remote.readChanges(changed);
    // A refused `remote` leaves a local game in progress on the board, but does not start one.
    const isRemote = remote.view !== undefined || (context.board.remote != null && !this.shownLocal?.view);
    if (isRemote !== context.source.isRemote) this.#switchSource(isRemote ? remote : this.local);
    if (this.#remoteChange) this.#showChange(this.#remoteChange);
    const hasBegunSending = remote.isSending && !wasSending;
    if (hasBegunSending) context.announce(context.say('sendingMove'));
    if (isRemote && !remote.acceptsInput) {
      cancelDrag(context);
      if (hasBegunSending || !remote.canResign) closeCard(context);
    }
  }

  #switchSource(source: GameSource): void {
    const { context } = this;
    context.source = source;
    context.isAfterMove = false;
    this.local.interrupt();
    cancelDrag(context);
    resetCards(context);
    context.draft.reset();
  }

  #showChange(change: GameChange): void {
    const { context } = this;
    const isFirstView = !context.draft.view;
    if (change.move) this.#errors.clear();
    else this.#errors.report('game');
    if (change.isNewGame) {
      context.draft.reset();
      this.#shownTimeLeft = undefined;
    }
    if (!change.isSamePosition) {
      context.isAfterMove = Boolean(change.turns?.length);
      resetCards(context);
    }
    this.#showView(change.turns);
    if (!change.isSamePosition) giveChangeFeedback(context, change, isFirstView);
  }

  /** Brings the draft up to date with the source's view, and with any pending move. */
  #showView(turns?: readonly Turn[]): void {
    const { draft, lexicons, renderer, focus, source } = this.context;
    const { view } = source;
    const isNewGame = !draft.view;
    const isNewView = view !== undefined && view !== draft.view;
    if (isNewView) {
      // When many moves arrive together, only the last round is animated.
      renderer.animateTurns(turns?.slice(-view.players.length) ?? []);
      draft.setView(view, turns);
      void lexicons.load(view);
      if (isNewGame) focus.grid.tabStop = view.layout.indexOf(START);
    }
    const isNewPending = draft.setPending(this.#remote.pendingMove);
    if (!isNewView && !isNewPending) return;
    // An event for a loaded game's first arrangement would overwrite the one that the page has saved for it.
    if (isNewGame) this.#reportedArrangement = draft.arrangement;
    renderer.zoomAfterGameChange();
  }

  #onDraftChange(edit: DraftEdit | undefined): void {
    const { board, draft, lexicons, renderer, input } = this.context;
    if (edit?.type === 'lay') void lexicons.load(draft.view);
    renderer.zoomAfterEdit(edit, input.device === 'touch');
    if (edit) giveEditFeedback(this.context, edit);
    board.requestUpdate();
    this.#emitArrangement();
  }

  /** Call once the board has rendered, so that listeners find the cells' labels up to date. */
  #emitChange({ cause, move, events, turns }: GameChange): void {
    const { board, draft } = this.context;
    const { view } = draft;
    if (!view) return;
    const { record, assisted } = board;
    const { scores } = view;
    emit(board, 'words-change', { cause, move, events, scores, record });
    if (turns && move && view.over)
      emit(board, 'words-end', { scores, winners: winners(view), assisted, record });
  }

  #emitArrangement(): void {
    const { board, draft } = this.context;
    const { arrangement } = draft;
    if (arrangement === this.#reportedArrangement) return;
    this.#reportedArrangement = arrangement;
    if (this.shownLocal) this.persistence.onArrange();
    emit(board, 'words-arrange', { arrangement });
  }

  /** Queued, so that a script that follows the tag has time to listen for the error. */
  #validate(property: string, validate: () => Text | undefined): void {
    this.local.enqueue(() => this.#errors.report(property, validate()));
  }

  /** Every refused command fires an event, even if it repeats the last. Without a message, the last is removed. */
  #reportRefusal(message?: Text): void {
    this.#errors.reportAgain('game', message);
  }
}
