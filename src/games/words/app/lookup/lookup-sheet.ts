import { TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { adoptStyles, GameSheet } from '../../../../app/kit/sheet.ts';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { renderSegments } from '../../../../app/kit/widgets.ts';
import { explain, msg, str } from '../../../../app/text.ts';
import type { WordsBoard } from '../../index.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import { listsOf, SETS_WITH_LISTS, setOfBuiltInList, tileSetOf } from '../../rules/tile-sets/index.ts';
import { renderSelect } from '../board-form.ts';
import { describeLiveGame, watchLiveGame } from '../fair-play.ts';
import { labelOfSet } from '../names.ts';
import { recallChoices } from '../new-game-choices.ts';
import { STUDY_ADDRESSES } from '../routes.ts';
import { SAVE_FORMAT } from '../save-format.ts';
import { type ListChoice, lexiconFor, ownLists } from '../word-lists.ts';
import type { WordsApp } from '../words-app.ts';
import { describeTools, hasDefinitions, type Tool, type ToolName } from './answers.ts';
import { DefinitionCard } from './definition-card.ts';
import { Definitions, renderDefinitionsCredit } from './definitions.ts';
import styles from './lookup.css?inline';

adoptStyles(styles);

/** Every list on the device, and every version of the built-in ones, since games keep the one that they began with. */
async function allLists(): Promise<ListChoice[]> {
  const builtIn = SETS_WITH_LISTS.flatMap((tiles) => {
    const language = labelOfSet(tiles);
    return listsOf(tiles)
      .toReversed()
      .map((id, age) => ({ id, name: age === 0 ? language : msg(str`${language}, earlier list (${id})`) }));
  });
  const { lists } = await ownLists();
  return [...builtIn, ...lists.map(({ name, lexicon }) => ({ id: lexicon.id, name }))];
}

const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The word tool: a judge, definitions and searches, for any list on the device. */
@customElement('words-lookup-sheet')
export class LookupSheet extends GameSheet<WordsApp> {
  override readonly address = STUDY_ADDRESSES.lookup;
  readonly heading = msg('Word tool');
  @state() private tool: ToolName = 'judge';
  @state() private text = '';
  /** The judge waits to be asked. A verdict at each key would show which word fails. */
  @state() private isSubmitted = false;
  @state() private pickedList?: string;
  readonly #liveGame = watchLiveGame(this, this.game);
  readonly #definitions = new Definitions(this, () => this.focusHeading());
  protected override readonly data = this.load(async () => {
    const lists = await allLists();
    await this.#liveGame.taskComplete;
    return lists;
  });
  readonly #list = new SearchTask(this, {
    args: () => [this.#listId],
    task: async ([id]) => {
      const lexicon = id === undefined ? undefined : await lexiconFor(id);
      if (id && !lexicon)
        throw new Error(msg('This word list could not be read from this device’s storage.'));
      return lexicon;
    },
  });
  readonly #answer = new SearchTask(this, {
    args: () => [this.tool, this.tool === 'judge' && !this.isSubmitted ? '' : this.text, this.#list.result],
    task: async ([tool, text, lexicon], { signal }) => {
      const answer =
        lexicon &&
        (await describeTools()[tool].answer({ text, lexicon, definitions: this.#definitions, signal }));
      return answer && { ...answer, tool, lexicon };
    },
  });

  /** At first it is the list of the game on the board, or else the one that a new game would have. */
  get #listId(): string | undefined {
    const lists = this.data.value ?? [];
    const { screen } = this.app;
    const board = screen?.gameId === SAVE_FORMAT.id ? (screen.board as WordsBoard) : this.game.session.board;
    const wanted = [this.pickedList, board.view?.lexicon, recallChoices().lexicon];
    return wanted.find((id) => lists.some((list) => list.id === id)) ?? lists[0]?.id;
  }

  get #field(): HTMLInputElement | null {
    return this.querySelector('input');
  }

  protected override opened(): void {
    // On a touch screen the keyboard would cover the tools.
    if (matchMedia('(pointer: fine)').matches) this.#field?.focus();
  }

  protected override render(): unknown {
    const live = this.#liveGame.value;
    if (!live) return nothing;
    if (live !== 'none') {
      const { why, until } = describeLiveGame(live);
      return html`<p role="status">${why}</p><small>${until}</small>`;
    }
    const tools = describeTools();
    const names = Object.entries(tools).map(([key, { name }]) => [key as ToolName, name] as const);
    return html`<div class="tools">${renderSegments(msg('Word tool'), names, this.tool, (tool) => this.#chooseTool(tool))}</div>
      ${this.#renderListChoice()} ${this.#renderField(tools[this.tool])} ${this.#renderAnswer()}`;
  }

  protected override updated(): void {
    this.querySelector('.verdict')?.scrollIntoView({ block: 'nearest' });
  }

  #renderListChoice(): TemplateResult {
    const lists = (this.data.value ?? []).map(({ id, name }) => [id, name] as const);
    return renderSelect('lookup-list', msg('Word list'), lists, this.#listId, (id) => {
      this.pickedList = id;
      this.isSubmitted = false;
    });
  }

  /** A spelling checker would underline the word that fails, or correct it. */
  #renderField({ field }: Tool): unknown {
    if (!field) return nothing;
    const type = (event: Event): void => {
      this.text = valueIn(event);
      this.isSubmitted = false;
    };
    const judge = html`<button class="primary large">${msg('Judge the play')}</button>`;
    return html`<form @submit=${(event: SubmitEvent) => this.#submit(event)}>
      <label for="lookup-text">${field.label}</label>
      <input id="lookup-text" type="text" dir="auto" aria-describedby="lookup-help" .value=${this.text} @input=${type}
        autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false" enterkeyhint="search" />
      <small id="lookup-help">${field.help} ${this.#describeJoinedTiles()}</small>
      ${this.tool === 'judge' ? judge : nothing}
    </form>`;
  }

  #describeJoinedTiles(): string {
    const lexicon = this.#list.result;
    const tile = lexicon && tileSetOf(lexicon).labels.find((label) => [...label].length > 1);
    return tile && this.tool === 'anagrams'
      ? msg(str`${tile} is one tile, unless you put a space in it.`)
      : '';
  }

  #renderAnswer(): TemplateResult {
    const lexicon = this.#list.result;
    const failed = [this.#list, this.#answer].find(({ status }) => status === TaskStatus.ERROR);
    // The last answer stays while a search follows the typing, but a verdict is only ever for the words in the field.
    const last = this.tool === 'judge' ? this.#answer.result : this.#answer.value;
    const answer = !failed && last?.tool === this.tool && last.lexicon === lexicon ? last : undefined;
    const retry = html`<button class="large" @click=${() => this.#list.run()}>${msg('Try again')}</button>`;
    const loading = html`<p class="progress-note">${msg('Loading the word list…')}</p>`;
    return html`<div class="answer" role="status" aria-busy=${this.#answer.status === TaskStatus.PENDING}>
        ${failed ? html`<p class="refusal">${explain(failed.error)}</p>` : lexicon ? answer?.summary() : loading}
      </div>
      ${failed === this.#list ? retry : nothing}
      <div class="answer" @click=${(event: MouseEvent) => this.#defineFound(event)}>${answer?.details?.()}</div>
      ${this.#renderCredit(lexicon)}`;
  }

  #renderCredit(lexicon?: Lexicon): unknown {
    if (!lexicon) return nothing;
    if (this.tool === 'define') return hasDefinitions(lexicon) ? renderDefinitionsCredit() : nothing;
    const isBuiltIn = this.tool === 'judge' && setOfBuiltInList(lexicon.id);
    return isBuiltIn
      ? html`<small>${msg('The built-in lists are not tournament lists. You can add your own under New game.')}</small>`
      : nothing;
  }

  #chooseTool(tool: ToolName): void {
    this.tool = tool;
    this.isSubmitted = false;
    this.#definitions.refresh();
  }

  /** The next words then replace these. On a phone, the keyboard makes way for the answer instead. */
  #submit(event: SubmitEvent): void {
    event.preventDefault();
    this.isSubmitted = true;
    if (matchMedia('(pointer: fine)').matches) this.#field?.select();
    else this.#field?.blur();
  }

  #defineFound({ target, detail }: MouseEvent): void {
    const source = (target as Element).closest('button');
    if (source)
      DefinitionCard.open(this.game, {
        words: [source.value],
        source,
        parent: this.dialog,
        takesFocus: detail === 0,
      });
  }
}
