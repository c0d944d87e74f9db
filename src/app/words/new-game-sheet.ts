import { html, type TemplateResult } from 'lit';
import { EMPTY_BOARD, LAYOUTS, STANDARD_LEXICON } from '../../words/workshop.ts';
import { ON_ICON } from '../extras/sheet.ts';
import { capitalised, renderSegments } from '../extras/widgets.ts';
import { icon } from '../icon.ts';
import { type Choices, OWN_LAYOUTS, recallChoices, rememberChoices, setupOf } from './choices.ts';
import { ImportSheet } from './import-sheet.ts';
import { nameOfList } from './lists.ts';
import { ListsSheet } from './lists-sheet.ts';
import { renderSeats } from './seats-form.ts';
import { newGame } from './session.ts';
import { WordsSheet } from './sheet.ts';

const RACKS = [
  [7, '7'],
  [8, '8'],
] as const;

export class NewGameSheet extends WordsSheet {
  protected readonly heading = 'New game';
  #choices = recallChoices();

  protected override async prepare(): Promise<void> {
    // The list chosen last time may have been removed since.
    if (!(await this.words.lists.own(this.#choices.lexicon))) this.#choose({ lexicon: STANDARD_LEXICON });
  }

  protected content(): TemplateResult {
    const choose = (change: Partial<Choices>): void => this.#choose(change);
    const { rack, lexicon } = this.#choices;
    const list = lexicon === STANDARD_LEXICON ? 'Built-in' : nameOfList(lexicon);
    const chooseList = (): unknown =>
      new ListsSheet(this.words, lexicon, (id) => choose({ lexicon: id })).open();
    return html`<form class="new-words" @submit=${(event: SubmitEvent) => this.#start(event)}>
      <div>${renderSeats(this.#choices, choose)}</div>
      <div>
        ${this.#renderLayouts()}
        <div class="card">
          <div class="line">Tiles on a rack ${renderSegments('Tiles on a rack', RACKS, rack, (size) => choose({ rack: size }))}</div>
          <div class="line">
            Word list
            <button type="button" class="chooser" aria-label="Word list: ${list}" @click=${chooseList}><span>${list}</span>${icon(ON_ICON)}</button>
          </div>
        </div>
        <button type="button" class="inline" @click=${() => new ImportSheet(this.words).open()}>Import a game or a position</button>
      </div>
      <div class="pinned"><button class="primary broad">Start</button></div>
    </form>`;
  }

  #renderLayouts(): TemplateResult {
    const buttons = OWN_LAYOUTS.map(
      (
        layout,
      ) => html`<button type="button" aria-pressed=${layout === this.#choices.layout} @click=${() => this.#choose({ layout })}>
        <words-picture .layout=${LAYOUTS[layout]} .board=${EMPTY_BOARD} theme=${this.theme}></words-picture>
        ${capitalised(layout)}
      </button>`,
    );
    return html`<div class="layouts" role="group" aria-label="Layout">${buttons}</div>`;
  }

  #choose(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
    this.update();
  }

  #start(event: SubmitEvent): void {
    event.preventDefault();
    rememberChoices(this.#choices);
    void this.words.start(newGame(setupOf(this.#choices)));
  }
}
