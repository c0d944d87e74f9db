import { html, nothing, render, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { renderBar } from '../../../app/bar.ts';
import { AppElement } from '../../../app/element.ts';
import type { GameScreen } from '../../../app/game.ts';
import { askBeforeAssisting, type Cost, describeLostBest } from '../../../app/kit/assist-question.ts';
import { icon, PLUS_ICON } from '../../../app/kit/icons.ts';
import { msg } from '../../../app/text.ts';
import type { WordsBoard, WordsRequestDetail } from '../index.ts';
import { parseRecord } from '../rules/index.ts';
import { canRank } from '../rules/ranking.ts';
import { NO_LEXICON } from '../rules/state.ts';
import { setOfBuiltInList } from '../rules/tile-sets/index.ts';
import { HelpSheet } from './help-sheet.ts';
import { ImportSheet } from './import-sheet.ts';
import { studyLabel } from './names.ts';
import { NewGameSheet } from './new-game-sheet.ts';
import { noteOnlineGame } from './online/last-shown.ts';
import { reviewGame } from './replay/replay-sheet.ts';
import { gameAddress } from './routes.ts';
import { SAVE_FORMAT } from './save-format.ts';
import { shareOwnGame } from './share.ts';
import { typeOnBoard } from './type-on-board.ts';
import { MissingListSheet, WordListsSheet } from './word-lists-sheet.ts';
import type { WordsApp } from './words-app.ts';

/** The screen of a game on this device. The board fills it, and takes the bar and the notices into its panel. */
@customElement('words-screen')
export class WordsScreen extends AppElement implements GameScreen {
  readonly gameId = SAVE_FORMAT.id;
  readonly board: WordsBoard;

  constructor(private readonly words: WordsApp) {
    super(words.app);
    this.board = words.session.board;
    this.board.id = 'board';
    this.board.addEventListener('words-request', (event) => this.#onRequest(event));
    this.listen(window, 'keydown', (event: KeyboardEvent) => typeOnBoard(this.board, event));
    this.listen(document, 'visibilitychange', () => document.hidden || words.session.openLatest());
  }

  get address(): string {
    const save = this.words.session.autosave.current;
    // A link would deal its game again, and a reload must show the ending.
    return gameAddress(save && !save.over ? save.link : '');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    noteOnlineGame(undefined);
  }

  pause(): Promise<unknown> {
    this.board.paused = true;
    return this.board.updateComplete;
  }

  async loadMenu(): Promise<TemplateResult> {
    const { state } = this.board;
    // A review says which words are listed.
    const canReview = state?.turn && (state.over || !state.challenge);
    const review = html`<button @click=${() => reviewGame(this.words, this.board.record)}>${msg('Review this game')}</button>`;
    return html`<button @click=${() => HelpSheet.open(this.app)}>${msg('How to play')}</button>
      ${canReview ? review : nothing}
      <button @click=${() => this.#share()}>${msg('Share this game')}</button>
      <button @click=${() => NewGameSheet.open(this.words)}>${msg('New game')}</button>
      <button @click=${() => ImportSheet.open(this.words)}>${msg('Import a game')}</button>
      <button @click=${() => this.words.openStudyTools()}>${studyLabel()}</button>`;
  }

  protected override render(): TemplateResult {
    const { app, board } = this;
    board.paused = app.router.topSheet !== undefined;
    const { challenge, clock, over } = board.state ?? {};
    board.coordinates = Boolean(challenge || clock);
    const newGame = html`<button class="round" aria-label=${msg('New game')} title=${msg('New game')} aria-haspopup="dialog" @click=${() => NewGameSheet.open(this.words)}>
      ${icon(PLUS_ICON)}
    </button>`;
    // The session owns the board, so this template cannot hold its children.
    render(
      html`<div slot="panel" class="words-top ${clock && !over ? 'timed' : ''}">
          ${renderBar(app, 'Words', newGame)}${this.#renderMissingList()}${app.notices.render(() => board.focus())}
        </div>
        <words-hud slot="panel" for="board"></words-hud>
        ${board.state?.over ? this.#renderEnding() : nothing}`,
      board,
    );
    return html`<main class="words">${board}</main>`;
  }

  #renderMissingList(): unknown {
    const { state, lexicon } = this.board;
    if (!state || state.over || setOfBuiltInList(state.lexicon) || state.lexicon === lexicon?.id)
      return nothing;
    const { words } = this;
    const namesNone = state.lexicon === NO_LEXICON;
    const choose = (): unknown =>
      namesNone
        ? WordListsSheet.open(words, NO_LEXICON, (id) => words.session.useList(id), state.tiles)
        : MissingListSheet.open(words, state.lexicon, state.tiles);
    return html`<div class="notice">
      <p>${namesNone ? msg('These tiles have no built-in word list. Choose one of your own.') : msg('This game’s word list could not be loaded.')}</p>
      <button class="primary" @click=${choose}>${msg('Choose')}</button>
    </div>`;
  }

  #renderEnding(): TemplateResult {
    return html`<div slot="ending" class="ending-extras">
      <div class="row">
        <button @click=${() => reviewGame(this.words, this.board.record)}>${msg('Review')}</button>
        <button @click=${() => this.#share()}>${msg('Share')}</button>
      </div>
    </div>`;
  }

  #onRequest(event: CustomEvent<WordsRequestDetail>): void {
    const { command, source } = event.detail;
    const { session } = this.words;
    const link = session.autosave.current?.link ?? '';
    const cost = this.#findCostOfHelp(command);
    if (command === 'restart' && source === 'card' && new URLSearchParams(link).has('seed')) {
      event.preventDefault();
      void session.openLink(link);
    } else if (cost && (command === 'hint' || command === 'undo')) {
      event.preventDefault();
      void this.#runIfAgreed(command, cost);
    }
  }

  /** A best score that has been set stands, and an undo before the player's first move takes none back. */
  #findCostOfHelp(command: WordsRequestDetail['command']): Cost | undefined {
    const { state, record, canUndo } = this.board;
    if (!state || this.words.session.autosave.current?.ranked) return undefined;
    if (command === 'undo' && (!canUndo || state.turn === 0)) return undefined;
    return canRank(parseRecord(record), state) ? describeLostBest(state.turn) : undefined;
  }

  async #runIfAgreed(command: 'hint' | 'undo', cost: Cost): Promise<void> {
    const { autosave } = this.words.session;
    const began = autosave.current?.began;
    const isAgreed = await askBeforeAssisting(this.app, command, cost);
    // Another tab's game may have taken its place meanwhile.
    if (isAgreed && autosave.current?.began === began) await this.board[command]();
  }

  async #share(): Promise<void> {
    const { state, position, record } = this.board;
    if (state) await shareOwnGame(this.words, { record: parseRecord(record), state }, position);
  }
}
