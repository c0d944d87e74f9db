import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { pluralise } from '../../../app/kit/format.ts';
import { CROSS_ICON, icon } from '../../../app/kit/icons.ts';
import { ask } from '../../../app/kit/question-sheet.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../app/kit/tasks.ts';
import { renderFileButton } from '../../../app/kit/widgets.ts';
import type { Lexicon } from '../rules/lexicon/index.ts';
import { STANDARD_LEXICON } from '../rules/state.ts';
import { haveSameLetters, tileSetOf } from '../rules/tile-sets/index.ts';
import { renderCredits } from './help-sheet.ts';
import { deleteList } from './word-list-database.ts';
import { offersChoices, previewList } from './word-list-preview-sheet.ts';
import { hasOwnList, listOf, nameOfList, openListFile, ownLists, type WordList } from './word-lists.ts';
import type { WordsApp } from './words-app.ts';

/** Chooses the word list for a new game, and adds and removes the player's own. */
@customElement('words-lists-sheet')
export class WordListsSheet extends GameSheet<WordsApp> {
  readonly heading = 'Word list';
  // Its choice goes to the sheet that opened it, which may have closed since.
  override readonly canReopen = false;
  @state() private chosen: string;
  protected override readonly data = this.load(ownLists);
  readonly #action = new AsyncAction(this);

  constructor(
    words: WordsApp,
    chosen: string,
    private readonly onChoice: (id: string) => void,
    private readonly tiles?: string,
  ) {
    super(words);
    this.chosen = chosen;
  }

  protected override render(): TemplateResult {
    const action = this.#action;
    const renderOwn = (list: WordList): TemplateResult =>
      html`<li>
        ${this.#renderChoice(list.lexicon.id, list.name, pluralise(list.lexicon.size, 'word'))}
        <button class="more" aria-label="Remove ${list.name}" @click=${() => action.run(() => this.#remove(list))}>${icon(CROSS_ICON)}</button>
      </li>`;
    const { lists: all = [], isComplete = true } = this.data.value ?? {};
    const set = tileSetOf({ tiles: this.tiles });
    const lists = all.filter(({ lexicon }) => haveSameLetters(tileSetOf(lexicon), set));
    return html`<ul class="modes lists">
        <li>${this.#renderChoice(STANDARD_LEXICON, 'Built-in', 'English, with American and British spellings')}</li>
        ${lists.map(renderOwn)}
      </ul>
      ${isComplete ? nothing : html`<p class="warning">Some lists on this device may be missing here, because they could not be read.</p>`}
      <p>Your own list is a text file of up to 30 MB, with one word a line. It stays on this device.</p>
      ${renderFileButton('Add a list from a file', action, (file) => action.run(() => this.#add(file)), 'large')}
      ${action.renderOutcome()}
      ${renderCredits()}`;
  }

  #renderChoice(id: string, name: string, about: string): TemplateResult {
    const choose = (): void => {
      this.#choose(id);
      this.close();
    };
    return html`<button aria-current=${id === this.chosen} @click=${choose}><span><b>${name}</b><small>${about}</small></span></button>`;
  }

  #choose(id: string): void {
    this.chosen = id;
    this.onChoice(id);
  }

  async #add(file: File): Promise<string> {
    const name = file.name.replace(/(?<=.)\.\w+$/, '');
    const read = await openListFile(file, name);
    const lexicon = await previewList(this.game, read, await read({}, this.signal));
    if (!lexicon) return '';
    await this.game.addList(listOf(lexicon));
    this.#choose(lexicon.id);
    await this.data.run();
    return `Added ${pluralise(lexicon.size, 'word')}.`;
  }

  async #remove({ name, lexicon }: WordList): Promise<string> {
    const text = `Games played with ${name} will still open, but to play on with it you will need its file again.`;
    if (!(await ask(this.app, { heading: 'Remove this list?', text, yes: 'Remove', no: 'Keep it' })))
      return '';
    await deleteList(lexicon.id);
    await this.data.run();
    if (this.chosen === lexicon.id) this.#choose(STANDARD_LEXICON);
    this.focusHeading();
    return `Removed ${name}.`;
  }
}

/** The two ways to go on with the game on screen, when the list that it was played with is not here. */
@customElement('words-missing-list-sheet')
export class MissingListSheet extends GameSheet<WordsApp> {
  readonly heading = 'Word list needed';
  override readonly canReopen = false;
  readonly #id: string;
  readonly #action = new AsyncAction(this);
  /** The game may have opened at a moment when storage could not be read. */
  protected override readonly data = this.load(() => hasOwnList(this.#id).catch(() => 'unknown' as const));

  constructor(words: WordsApp, id: string) {
    super(words);
    this.#id = id;
  }

  protected override render(): TemplateResult {
    const action = this.#action;
    const mayBeHere = Boolean(this.data.value);
    const retry = html`<button class="primary large" @click=${() => action.run(() => this.#retry())}>Try again</button>`;
    const cause = mayBeHere ? 'could not be read from this device’s storage' : 'is not on this device';
    return html`<p class="wrap-anywhere">This game is played with the word list <b translate="no">${nameOfList(this.#id)}</b>, which ${cause}.</p>
      ${mayBeHere ? retry : nothing}
      ${renderFileButton('Load the list', action, (file) => action.run(() => this.#load(file)), mayBeHere ? 'large' : 'primary large')}
      <button class="large" @click=${() => this.#useBuiltIn()}>Go on with the built-in list</button>
      ${action.renderOutcome()}`;
  }

  async #retry(): Promise<void> {
    if (await hasOwnList(this.#id)) {
      await this.game.session.findList();
      this.close();
    } else await this.data.run();
  }

  async #load(file: File): Promise<void> {
    const lexicon = await this.#findIn(file);
    if (!lexicon) return;
    await this.game.addList(listOf(lexicon));
    this.close();
  }

  /** The file may have been renamed, so it is read under the name that the game knows. */
  async #findIn(file: File): Promise<Lexicon | undefined> {
    const read = await openListFile(file, nameOfList(this.#id));
    const usual = await read({}, this.signal);
    if (usual.lexicon.id === this.#id) return usual.lexicon;
    if (!offersChoices(usual))
      throw new Error(usual.refusal ?? 'That file has other words than this game’s list.');
    // Version 0.1.0 left out words with ß or œ, and kept a row of totals.
    const { lexicon } = await read({ leaveOut: ['spelledOut'] }, this.signal);
    return lexicon.id === this.#id ? lexicon : previewList(this.game, read, usual, this.#id);
  }

  #useBuiltIn(): Promise<void> {
    this.close();
    return this.game.session.amend((record) => ({
      ...record,
      setup: { ...record.setup, lexicon: STANDARD_LEXICON },
    }));
  }
}
