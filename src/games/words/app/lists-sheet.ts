import { html, type TemplateResult } from 'lit';
import { counted } from '../../../app/kit/format.ts';
import { icon } from '../../../app/kit/icons.ts';
import { QuestionSheet } from '../../../app/kit/question-sheet.ts';
import { CROSS_ICON } from '../../../app/kit/sheet.ts';
import { Task } from '../../../app/kit/task.ts';
import { renderFileInput } from '../../../app/kit/widgets.ts';
import { STANDARD_LEXICON } from '../workshop.ts';
import { renderCredits } from './help-sheet.ts';
import type { List } from './lists.ts';
import { WordsSheet } from './sheet.ts';
import type { Words } from './words-app.ts';

/** Chooses the word list for a new game, and adds and removes the player's own. */
export class ListsSheet extends WordsSheet {
  protected readonly heading = 'Word list';
  readonly #task = new Task(() => this.update());
  readonly #onChoice: (id: string) => void;
  #chosen: string;
  #lists: List[] = [];

  constructor(words: Words, chosen: string, onChoice: (id: string) => void) {
    super(words);
    this.#chosen = chosen;
    this.#onChoice = onChoice;
  }

  protected override async prepare(): Promise<void> {
    this.#lists = await this.words.lists.all();
  }

  protected content(): TemplateResult {
    const renderOwn = (list: List): TemplateResult =>
      html`<li>
        ${this.#renderChoice(list.lexicon.id, list.name, counted(list.lexicon.size, 'word'))}
        <button class="more" aria-label="Remove ${list.name}" @click=${() => this.#task.run(() => this.#remove(list))}>${icon(CROSS_ICON)}</button>
      </li>`;
    return html`<ul class="modes lists">
        <li>${this.#renderChoice(STANDARD_LEXICON, 'Built-in', 'English, with American and British spellings')}</li>
        ${this.#lists.map(renderOwn)}
      </ul>
      <p>Your own list is a text file of up to 30 MB, with one word a line. It stays on this device.</p>
      <button class="broad" aria-disabled=${this.#task.isBusy} @click=${() => this.dialog.querySelector('input')?.click()}>Add a list from a file</button>
      ${renderFileInput((file) => this.#task.run(() => this.#add(file)))}
      ${this.#task.render()}
      ${renderCredits()}`;
  }

  #renderChoice(id: string, name: string, about: string): TemplateResult {
    const choose = (): void => {
      this.#choose(id);
      this.dialog.close();
    };
    return html`<button aria-current=${id === this.#chosen} @click=${choose}><span><b>${name}</b><small>${about}</small></span></button>`;
  }

  #choose(id: string): void {
    this.#chosen = id;
    this.#onChoice(id);
  }

  async #add(file: File): Promise<string> {
    const { list, skipped, firstSkipped, note } = await this.words.lists.read(
      file,
      file.name.replace(/(?<=.)\.\w+$/, ''),
      this.signal,
    );
    await this.words.lists.add(list);
    await this.prepare();
    this.#choose(list.lexicon.id);
    const skips = skipped > 0 ? ` Skipped ${counted(skipped, 'line')}. ${firstSkipped}` : '';
    return `Added ${counted(list.lexicon.size, 'word')}.${note ? ` ${note}` : ''}${skips}`;
  }

  async #remove({ name, lexicon }: List): Promise<string> {
    const text = `Games played with ${name} will still open, but to play on with it you will need its file again.`;
    const question = { heading: 'Remove this list?', text, yes: 'Remove', no: 'Keep it' };
    if (!(await new QuestionSheet(this.services, question).ask())) return '';
    await this.words.lists.remove(lexicon.id);
    await this.prepare();
    if (this.#chosen === lexicon.id) this.#choose(STANDARD_LEXICON);
    // The button that had the focus is about to go.
    this.dialog.querySelector('h2')?.focus();
    return `Removed ${name}.`;
  }
}
