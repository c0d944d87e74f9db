import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CROSS_ICON, icon } from '../../../app/kit/icons.ts';
import { ask } from '../../../app/kit/question-sheet.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../app/kit/tasks.ts';
import { renderFileButton } from '../../../app/kit/widgets.ts';
import { locale, msg, plural, str } from '../../../app/text.ts';
import { errorFrom } from '../../../core/coded-message.ts';
import type { Lexicon } from '../rules/lexicon/index.ts';
import { DOWNLOAD_KILOBYTES, LARGEST_LIST_MB } from '../rules/lexicon/list-size.ts';
import type { ReadingChoices } from '../rules/lexicon/read-words.ts';
import { NO_LEXICON } from '../rules/state.ts';
import {
  DEFAULT_SET,
  haveSameLetters,
  newestListOf,
  SET_NAMES,
  type TileSet,
  tileSetOf,
} from '../rules/tile-sets/index.ts';
import { renderCredits } from './help-sheet.ts';
import { labelOfSet } from './names.ts';
import { deleteList } from './word-list-database.ts';
import { countWords, offersChoices, previewList } from './word-list-preview-sheet.ts';
import { ListProgress } from './word-list-progress.ts';
import {
  builtInVersion,
  hasOwnList,
  isFetched,
  listOf,
  nameOfList,
  openListFile,
  ownLists,
  type WordList,
} from './word-lists.ts';
import type { WordsApp } from './words-app.ts';

function describeBuiltIn(set: TileSet, isHere: boolean): string {
  if (set.id === DEFAULT_SET) return msg('English, with American and British spellings');
  const language = labelOfSet(set.id);
  const kilobytes = DOWNLOAD_KILOBYTES[set.id];
  if (isHere || !kilobytes) return language;
  const size = kilobytes.toLocaleString(locale(), { style: 'unit', unit: 'kilobyte' });
  return msg(str`${language}. It is fetched once (${size}), and then kept for offline play.`, {
    desc: 'Of a built-in word list.',
  });
}

/** Chooses the word list for a game with one tile set, and adds and removes the player's own. */
@customElement('words-lists-sheet')
export class WordListsSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Word list');
  // Its choice goes to the sheet that opened it, which may have closed since.
  override readonly canReopen = false;
  @state() private chosen: string;
  @state() private set: TileSet;
  protected override readonly data = this.load(async () => ({
    ...(await ownLists()),
    isBuiltInHere: await isFetched(this.set),
  }));
  readonly #action = new AsyncAction(this);
  readonly #progress = new ListProgress(this);

  /** If it `canChangeTiles`, a list in another language may bring its own set, which `onChoice` is then given. */
  constructor(
    words: WordsApp,
    chosen: string,
    private readonly onChoice: (id: string, tiles: string) => void,
    tiles?: string,
    private readonly canChangeTiles = false,
  ) {
    super(words);
    this.chosen = chosen;
    this.set = tileSetOf({ tiles });
  }

  protected override render(): TemplateResult {
    const { set } = this;
    const action = this.#action;
    const { lists = [], isComplete = true, isBuiltInHere = true } = this.data.value ?? {};
    const builtIn = builtInVersion(set, this.chosen);
    const choices = lists
      .filter(({ lexicon }) => haveSameLetters(tileSetOf(lexicon), set))
      .map((list) => this.#renderOwn(list));
    if (builtIn)
      choices.unshift(
        html`<li>${this.#renderChoice(builtIn, nameOfList(builtIn), describeBuiltIn(set, isBuiltInHere))}</li>`,
      );
    const language = labelOfSet(set.id);
    return html`${builtIn ? nothing : html`<p><b>${msg(str`${language}: these tiles have no built-in word list, so they take your own.`)}</b></p>`}
      ${choices.length > 0 ? html`<ul class="modes lists">${choices}</ul>` : nothing}
      ${isComplete ? nothing : html`<p class="warning">${msg('Some lists on this device may be missing here, because they could not be read.')}</p>`}
      <p>${msg(str`Your own list is a text file of up to ${LARGEST_LIST_MB} MB, with one word a line. It stays on this device.`)}</p>
      ${renderFileButton(msg('Add a list from a file'), action, (file) => action.run(() => this.#add(file)), choices.length > 0 ? 'large' : 'primary large')}
      ${this.#progress.render()}
      ${action.renderOutcome()}
      ${builtIn ? renderCredits(set.id) : nothing}`;
  }

  #renderOwn(list: WordList): TemplateResult {
    const { name, lexicon } = list;
    return html`<li>
      ${this.#renderChoice(lexicon.id, name, countWords(lexicon.size))}
      <button class="more" aria-label=${msg(str`Remove ${name}`)} @click=${() => this.#action.run(() => this.#remove(list))}>${icon(CROSS_ICON)}</button>
    </li>`;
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
    this.onChoice(id, this.set.id);
  }

  async #add(file: File): Promise<string> {
    const read = await openListFile(file, file.name.replace(/(?<=.)\.\w+$/, ''));
    const usual = await this.#progress.read(read, { tiles: this.set.id });
    const lexicon =
      usual && (await previewList(this.game, read, usual, { canChangeTiles: this.canChangeTiles }));
    if (!lexicon) return '';
    await this.game.addList(listOf(lexicon));
    this.set = tileSetOf(lexicon);
    this.#choose(lexicon.id);
    await this.data.run();
    return plural(msg('Added {count} word. | Added {count} words.'), { count: lexicon.size });
  }

  async #remove({ name, lexicon }: WordList): Promise<string> {
    const question = {
      heading: msg('Remove this list?'),
      text: msg(
        str`Games played with ${name} will still open, but to play on with it you will need its file again.`,
      ),
      yes: msg('Remove'),
      no: msg('Keep it'),
    };
    if (!(await ask(this.app, question))) return '';
    await deleteList(lexicon.id);
    await this.data.run();
    if (this.chosen === lexicon.id) this.#choose(newestListOf(this.set) ?? NO_LEXICON);
    this.focusHeading();
    return msg(str`Removed ${name}.`);
  }
}

/** The ways to go on with the game on screen, when the list that it was played with is not here. */
@customElement('words-missing-list-sheet')
export class MissingListSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Word list needed');
  override readonly canReopen = false;
  readonly #id: string;
  readonly #set: TileSet;
  readonly #action = new AsyncAction(this);
  readonly #progress = new ListProgress(this);
  /** The game may have opened at a moment when storage could not be read. */
  protected override readonly data = this.load(() => hasOwnList(this.#id).catch(() => 'unknown' as const));

  constructor(words: WordsApp, id: string, tiles?: string) {
    super(words);
    this.#id = id;
    this.#set = tileSetOf({ tiles });
  }

  protected override render(): TemplateResult {
    const action = this.#action;
    const mayBeHere = Boolean(this.data.value);
    const retry = html`<button class="primary large" @click=${() => action.run(() => this.#retry())}>${msg('Try again')}</button>`;
    const name = html`<b translate="no">${nameOfList(this.#id)}</b>`;
    const cause = mayBeHere
      ? msg(
          html`This game is played with the word list ${name}, which could not be read from this device’s storage.`,
        )
      : msg(html`This game is played with the word list ${name}, which is not on this device.`);
    return html`<p class="wrap-anywhere">${cause}</p>
      ${mayBeHere ? retry : nothing}
      ${renderFileButton(msg('Load the list'), action, (file) => action.run(() => this.#load(file)), mayBeHere ? 'large' : 'primary large')}
      ${this.#progress.render()}
      <button class="large" @click=${() => this.#useOther()}>
        ${newestListOf(this.#set) ? msg('Go on with the built-in list') : msg('Go on with another list')}
      </button>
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
    const tiles = this.#set.id;
    const usual = await this.#progress.read(read, { tiles });
    if (!usual || usual.lexicon.id === this.#id) return usual?.lexicon;
    const twins = SET_NAMES.filter(
      (name) => name !== tiles && haveSameLetters(tileSetOf({ tiles: name }), this.#set),
    );
    const otherReadings: ReadingChoices[] = [
      // Version 0.1.0 left out words with ß or œ, and kept a row of totals.
      ...(tiles === DEFAULT_SET ? [{ leaveOut: ['spelledOut'] as const }] : []),
      // It may have been added for another set with the same letters.
      ...twins.map((twin) => ({ tiles: twin })),
    ];
    for (const choices of otherReadings) {
      const other = await this.#progress.read(read, choices);
      if (!other || other.lexicon.id === this.#id) return other?.lexicon;
    }
    if (offersChoices(usual)) return previewList(this.game, read, usual, { wantedId: this.#id });
    throw errorFrom(usual.refusal ?? msg('That file has other words than this game’s list.'));
  }

  #useOther(): Promise<void> {
    const { game } = this;
    const builtIn = newestListOf(this.#set);
    this.close();
    return builtIn
      ? game.session.useList(builtIn)
      : WordListsSheet.open(game, NO_LEXICON, (id) => game.session.useList(id), this.#set.id);
  }
}
