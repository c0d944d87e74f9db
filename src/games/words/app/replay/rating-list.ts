import { html, nothing, type ReactiveControllerHost } from 'lit';
import { msg } from '../../../../app/text.ts';
import type { Lexicon } from '../../rules/lexicon/index.ts';
import { setOfBuiltInList } from '../../rules/tile-sets/index.ts';
import { findListsFor, hasName, isImported, type RatedGame } from '../list-for-game.ts';
import { type ListChoice, lexiconFor } from '../word-lists.ts';
import { WordListsSheet } from '../word-lists-sheet.ts';
import type { WordsApp } from '../words-app.ts';

/** The word list that rates the plays of a game or a position, which the player can change. */
export class RatingList {
  /** Missing until `choose` has run, and if this device has no list for the game's tiles. */
  chosen?: ListChoice;
  #lists?: ListChoice[];
  #picked?: string;

  /** `named` is the list that the game's file names. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly words: WordsApp,
    private readonly game: RatedGame,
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
    if (named) return named === chosen.id || hasName(chosen, named);
    return chosen.id === this.game.lexicon && !(this.game.source && this.isBuiltIn);
  }

  /** The player's pick, or else the list that suits the game. */
  async choose(): Promise<ListChoice | undefined> {
    const { lists, suited } = await findListsFor(this.game, this.named);
    this.#lists = lists;
    this.chosen = lists.find(({ id }) => id === this.#picked) ?? suited;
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
    if (lists === 0 || (lists === 1 && !isImported(this.game))) return nothing;
    return html`<button @click=${() => this.openSheet()}>${msg('Word list')}</button>`;
  }

  renderMissing(): unknown {
    return html`<div class="row no-list">
      <p>${msg('Rating plays needs a word list for these tiles, and this device has none.')}</p>
      <button @click=${() => this.openSheet()}>${msg('Add a list')}</button>
    </div>`;
  }
}
