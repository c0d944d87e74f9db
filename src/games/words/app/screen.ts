import { html, nothing, render, type TemplateResult } from 'lit';
import type { GameScreen } from '../../../app/app.ts';
import { icon } from '../../../app/kit/icons.ts';
import { PLUS_ICON } from '../../../app/kit/sheet.ts';
import { queryOf } from '../../turn/app/routes.ts';
import type { WordsBoard } from '../index.ts';
import { STANDARD_LEXICON } from '../workshop.ts';
import { HelpSheet } from './help-sheet.ts';
import { ImportSheet } from './import-sheet.ts';
import { MissingListSheet } from './missing-list-sheet.ts';
import { typeOnBoard } from './typing.ts';
import type { Words } from './words-app.ts';

/** The game screen of Words. The board fills it, and takes the app's parts into its panel. */
export class WordsScreen implements GameScreen {
  readonly title = 'Words';
  readonly board: WordsBoard;
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
    this.board = words.session.board;
    this.board.id = 'board';
    addEventListener('keydown', (event) => typeOnBoard(this.board, event));
  }

  get hash(): string {
    return `#/words${queryOf(this.#words.session.autosave.current?.link ?? '')}`;
  }

  get buttons(): TemplateResult {
    return html`<button class="round" aria-label="New game" title="New game" aria-haspopup="dialog" @click=${() => this.#words.chooseGame()}>
      ${icon(PLUS_ICON)}
    </button>`;
  }

  render(bar: TemplateResult, notices: TemplateResult): TemplateResult {
    const { board } = this;
    render(
      html`<div slot="panel" class="words-top">${bar}${this.#renderMissingList()}${notices}</div>
        <words-hud slot="panel" for="board"></words-hud>
        ${board.state?.over ? this.#renderEnding() : nothing}`,
      board,
    );
    return html`<main class="words">${board}</main>`;
  }

  renderMenu(): TemplateResult {
    const words = this.#words;
    const review = html`<button @click=${() => words.reviewThisGame()}>Review this game</button>`;
    return html`<button @click=${() => new HelpSheet(words.services).open()}>How to play</button>
      ${this.board.state?.turn ? review : nothing}
      <button @click=${() => words.shareThisGame()}>Share this game</button>
      <button @click=${() => words.chooseGame()}>New game</button>
      <button @click=${() => new ImportSheet(words).open()}>Import a game</button>`;
  }

  catchUp(): Promise<void> {
    return this.#words.session.catchUp();
  }

  #renderMissingList(): unknown {
    const { state, lexicon } = this.board;
    if (!state || state.over || state.lexicon === STANDARD_LEXICON || state.lexicon === lexicon?.id)
      return nothing;
    return html`<div class="notice">
      <p>This game’s word list is missing.</p>
      <button class="primary" @click=${() => new MissingListSheet(this.#words).open()}>Choose</button>
    </div>`;
  }

  #renderEnding(): TemplateResult {
    return html`<div slot="ending" class="verdict">
      <div class="row">
        <button @click=${() => this.#words.reviewThisGame()}>Review</button>
        <button @click=${() => this.#words.shareThisGame()}>Share</button>
      </div>
    </div>`;
  }
}
