import { html, type TemplateResult } from 'lit';
import { closeSheets } from '../../../app/kit/sheet.ts';
import { Task } from '../../../app/kit/task.ts';
import { renderFileInput } from '../../../app/kit/widgets.ts';
import { STANDARD_LEXICON } from '../workshop.ts';
import { nameOfList } from './lists.ts';
import { WordsSheet } from './sheet.ts';

/** The two ways to go on with the game on show, when the list that it was played with is not here. */
export class MissingListSheet extends WordsSheet {
  protected readonly heading = 'Word list missing';
  readonly #task = new Task(() => this.update());
  readonly #id = this.words.session.board.state?.lexicon ?? '';

  protected content(): TemplateResult {
    return html`<p class="names">This game is played with the word list <b>${nameOfList(this.#id)}</b>, which is not on this device.</p>
      <button class="primary broad" aria-disabled=${this.#task.isBusy} @click=${() => this.dialog.querySelector('input')?.click()}>Load the list</button>
      <button class="broad" @click=${() => this.#useBuiltIn()}>Go on with the built-in list</button>
      ${renderFileInput((file) => this.#task.run(() => this.#load(file)))}
      ${this.#task.render()}`;
  }

  /** The file may have been renamed, so it is read under the name that the game knows. */
  async #load(file: File): Promise<string> {
    const { list } = await this.words.lists.read(file, nameOfList(this.#id), this.signal);
    if (list.lexicon.id !== this.#id) throw new Error('That file has other words than this game’s list.');
    await this.words.lists.add(list);
    closeSheets();
    return '';
  }

  #useBuiltIn(): Promise<void> {
    closeSheets();
    return this.words.session.amend((record) => ({
      ...record,
      setup: { ...record.setup, lexicon: STANDARD_LEXICON },
    }));
  }
}
