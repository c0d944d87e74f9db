import { html, nothing, render, type TemplateResult } from 'lit';
import { STANDARD_LEXICON } from '../../words/workshop.ts';
import { PLUS_ICON } from '../extras/sheet.ts';
import { icon } from '../icon.ts';
import { queryOf } from '../routes.ts';
import type { GameScreen } from '../services.ts';
import type { Words } from './index.ts';
import { MissingListSheet } from './missing-list-sheet.ts';
import type { WordsSession } from './session.ts';
import { typeOnBoard } from './typing.ts';

/** The game screen of Words. The board fills it, and takes the app's parts into its panel. */
export class WordsScreen implements GameScreen {
  readonly title = 'Words';
  readonly session: WordsSession;
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
    this.session = words.session;
    this.session.board.id = 'board';
    addEventListener('keydown', (event) => typeOnBoard(this.session.board, event));
  }

  get hash(): string {
    return `#/words${queryOf(this.session.autosave.current?.link ?? '')}`;
  }

  get buttons(): TemplateResult {
    return html`<button class="round" aria-label="New game" title="New game" aria-haspopup="dialog" @click=${() => this.#words.chooseGame()}>
      ${icon(PLUS_ICON)}
    </button>`;
  }

  render(bar: TemplateResult, notices: TemplateResult): TemplateResult {
    const { board } = this.session;
    render(
      html`<div slot="panel" class="words-top">${bar}${this.#renderMissingList()}${notices}</div>
        <words-hud slot="panel" for="board"></words-hud>
        ${board.state?.over ? this.#renderEnding() : nothing}`,
      board,
    );
    return html`<main class="words">${board}</main>`;
  }

  #renderMissingList(): unknown {
    const { state, lexicon } = this.session.board;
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
