import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../app/kit/icons.ts';
import { ON_ICON } from '../../../app/kit/sheet.ts';
import { offerOnline } from '../../../online/availability.ts';
import { STANDARD_LEXICON } from '../workshop.ts';
import { renderLayouts, renderRack } from './board-form.ts';
import { type Choices, recallChoices, rememberChoices, setupOf } from './choices.ts';
import { ImportSheet } from './import-sheet.ts';
import { nameOfList } from './lists.ts';
import { ListsSheet } from './lists-sheet.ts';
import { withWords } from './load.ts';
import { renderSeats } from './seats-form.ts';
import { newGame } from './session.ts';
import { WordsSheet } from './sheet.ts';

export class NewGameSheet extends WordsSheet {
  protected readonly heading = 'New game';
  #choices = recallChoices();
  #offersOnline = false;

  protected override async prepare(): Promise<void> {
    // The list chosen last time may have been removed since.
    if (!(await this.words.lists.own(this.#choices.lexicon))) this.#choose({ lexicon: STANDARD_LEXICON });
    await offerOnline(() => {
      this.#offersOnline = true;
      this.update();
    });
  }

  protected content(): TemplateResult {
    const choose = (change: Partial<Choices>): void => this.#choose(change);
    const { layout, rack, lexicon } = this.#choices;
    const list = lexicon === STANDARD_LEXICON ? 'Built-in' : nameOfList(lexicon);
    const chooseList = (): unknown =>
      new ListsSheet(this.words, lexicon, (id) => choose({ lexicon: id })).open();
    return html`<form class="new-words" @submit=${(event: SubmitEvent) => this.#start(event)}>
      <div>${this.#renderOnline()}${renderSeats(this.#choices, choose)}</div>
      <div>
        ${renderLayouts(layout, this.theme, choose)}
        <div class="card">
          ${renderRack(rack, choose)}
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

  #renderOnline(): unknown {
    if (!this.#offersOnline) return nothing;
    const open = (): unknown => withWords(this.services, async (words) => (await words.lobby()).chooseGame());
    return html`<button type="button" class="chooser to-online" @click=${open}><span>Play a friend online</span>${icon(ON_ICON)}</button>`;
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
