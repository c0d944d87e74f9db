import { html, nothing, type ReactiveControllerHost } from 'lit';
import { msg } from '../../../../app/text.ts';
import type { State } from '../../rules/index.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import { setOfBuiltInList } from '../../rules/tile-sets/index.ts';
import { type ListChoice, lexiconFor, listsFor } from '../word-lists.ts';
import { WordListsSheet } from '../word-lists-sheet.ts';
import type { WordsApp } from '../words-app.ts';

/** A player's file for `CSW24` may be called `csw-24` or `CSW24 words`. */
const simplified = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The word list that a review or a study rates plays with, which the player can change. */
export class RatingList {
  /** Missing until `choose` has run, and if this device has no list for the game's tiles. */
  chosen?: ListChoice;
  #lists?: ListChoice[];
  #picked?: string;

  /** `named` is the list that the game's file names. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly words: WordsApp,
    private readonly game: Pick<State, 'tiles' | 'lexicon' | 'source' | 'opening'>,
    readonly named: string | undefined,
    private readonly onChange: () => unknown,
  ) {}

  get isMissing(): boolean {
    return this.#lists?.length === 0;
  }

  get isBuiltIn(): boolean {
    return Boolean(this.chosen && setOfBuiltInList(this.chosen.id));
  }

  /** Whether the chosen list is known to be the one that the game was played with. */
  get isGamesOwn(): boolean {
    const { chosen, named } = this;
    if (!chosen) return false;
    if (named) return named === chosen.id || this.#isNamed(chosen);
    return chosen.id === this.game.lexicon && !(this.game.source && this.isBuiltIn);
  }

  /** A file has the built-in list only by default, so the newest version of that suits it best. */
  get #isImported(): boolean {
    return Boolean(this.game.source ?? this.game.opening);
  }

  /** The player's pick, the game's own list, the one that its file names, or else the first, which may be built in. */
  async choose(): Promise<ListChoice | undefined> {
    const lists = await listsFor(this.game.tiles, this.#isImported ? undefined : this.game.lexicon);
    const withId = (wanted?: string): ListChoice | undefined => lists.find(({ id }) => id === wanted);
    const own = setOfBuiltInList(this.game.lexicon) ? undefined : withId(this.game.lexicon);
    this.#lists = lists;
    this.chosen = withId(this.#picked) ?? own ?? lists.find((list) => this.#isNamed(list)) ?? lists[0];
    this.host.requestUpdate();
    return this.chosen;
  }

  async load(): Promise<Lexicon | undefined> {
    const list = await this.choose();
    return list && lexiconFor(list.id);
  }

  /** Lets the player pick a list, or add or remove one. */
  async openSheet(): Promise<void> {
    const before = this.chosen?.id ?? '';
    const pick = (id: string): void => {
      this.#picked = id;
    };
    await WordListsSheet.open(this.words, before, pick, this.game.tiles);
    if (((await this.choose())?.id ?? '') !== before) this.onChange();
  }

  /** A game that was played here, with the only list that there is, needs none. */
  renderButton(): unknown {
    const lists = this.#lists?.length ?? 0;
    if (lists === 0 || (lists === 1 && !this.#isImported)) return nothing;
    return html`<button @click=${() => this.openSheet()}>${msg('Word list')}</button>`;
  }

  renderMissing(): unknown {
    return html`<div class="row no-list">
      <p>${msg('Rating plays needs a word list for these tiles, and this device has none.')}</p>
      <button @click=${() => this.openSheet()}>${msg('Add a list')}</button>
    </div>`;
  }

  #isNamed({ id, name }: ListChoice): boolean {
    const named = simplified(this.named ?? '');
    return named !== '' && !setOfBuiltInList(id) && simplified(name).includes(named);
  }
}
