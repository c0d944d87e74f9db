import type { ReactiveController, ReactiveElement } from 'lit';
import { type BoardStorage, digest, isObjectOf } from './board-storage.ts';
import type { GameController, StoredGame } from './game-controller.ts';
import type { GameLoader, GameStore, SetupFields } from './game-loader.ts';

/** A page that changes its setup every day would otherwise fill its storage. */
export const MOST_GAMES = 20;

/** The games' items, the one saved last first, each with whether its game is under way. */
const isGameList = isObjectOf<boolean>((value) => typeof value === 'boolean');

/** The browser tells other tabs of a change to storage, but not the other boards of this page. */
const savesOnThisPage = /* @__PURE__ */ new EventTarget();

type PersistentBoard = ReactiveElement & { persist?: unknown };

/** A framework may pass a bare attribute, or a missing one, as a boolean. */
function nameOf({ persist }: PersistentBoard): string {
  if (persist == null || persist === false) return '';
  return (persist !== true && String(persist).trim()) || 'default';
}

/**
 * Keeps a board's game under its `persist` name: one game for each set of setup attributes. Boards with the same name
 * and attributes show the same game, in one tab or several, so none has an old copy to overwrite the others' moves with.
 */
export class SavedGames<Setup, State extends { over: boolean }, Event>
  implements GameStore, ReactiveController
{
  /** Whether the game was last saved by another board. */
  #isFollowing = false;
  /** A text that the other board is about to save, and that this one has reached by itself. */
  #expected?: string;
  #wantedName = '';
  /** The attributes that the game on the board was loaded with. */
  #fields?: SetupFields;
  /** Each item's text, as this board last read or wrote it. */
  readonly #seen = new Map<string, string | undefined>();
  #listening?: AbortController;

  constructor(
    private readonly board: PersistentBoard,
    private readonly storage: BoardStorage,
    private readonly game: GameController<Setup, State, Event>,
    private readonly loader: Pick<GameLoader<never, Setup, State, Event>, 'forgetFields'>,
    /** Adds whatever else tells two games apart. `setup` is missing for a game that is yet to load. */
    private readonly identify = (fields: SetupFields, _setup?: Setup): SetupFields => fields,
  ) {
    board.addController(this);
  }

  /** A game that had no name takes the new one, unless that has a game already. */
  readName(): boolean {
    const { storage } = this;
    const name = nameOf(this.board);
    if (name === this.#wantedName) return false;
    this.#wantedName = name;
    // The moves that are on their way belong to the old name.
    this.game.enqueueAfterLoad(() => {
      const hadName = storage.name !== '';
      storage.rename(name);
      this.#seen.clear();
      if (name && (hadName || (this.#fields && this.find(this.#fields)))) this.loader.forgetFields();
    });
    return true;
  }

  find(fields: SetupFields): StoredGame | undefined {
    return this.#read(this.#itemOf(fields));
  }

  /** The game that has these attributes besides the board's own, if it has moves and no ending. */
  findUnderWay(moreFields: SetupFields): StoredGame | undefined {
    const item = this.#itemOf({ ...this.#fields, ...moreFields });
    return this.storage.read('games', isGameList)?.[item] ? this.#read(item) : undefined;
  }

  loaded(fields: SetupFields, isPagesRecord: boolean): void {
    this.#fields = fields;
    // The page's record replaces the saved game, whatever that was.
    if (isPagesRecord) this.#seen.set(this.#item, this.storage.readText(this.#item));
    this.save();
  }

  /** Call after each change to the game, other than a load. */
  save(): void {
    const { storage } = this;
    const { text } = this.game;
    if (!storage.name || !text) return;
    const item = this.#item;
    if (this.#isStale(item)) {
      this.#follow();
      return;
    }
    this.#isFollowing = false;
    this.#seen.set(item, text);
    storage.writeText(item, text);
    this.#updateList(item);
    savesOnThisPage.dispatchEvent(new Event('save'));
  }

  /** For a move that every board makes by itself, such as a computer's reply. Only the one being played saves it. */
  saveAutomaticMove(): void {
    if (this.#isFollowing) this.#expected = this.game.text;
    else this.save();
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    window.addEventListener('storage', this.#follow, { signal });
    document.addEventListener('visibilitychange', this.#follow, { signal });
    savesOnThisPage.addEventListener('save', this.#follow, { signal });
    this.#follow();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  get #item(): string {
    return this.#itemOf(this.#fields ?? {}, this.game.record?.setup);
  }

  /** Only the attributes that are set count, so that one added by a later release changes no key. */
  #itemOf(fields: SetupFields, setup?: Setup): string {
    return `game-${digest(JSON.stringify(Object.entries(this.identify(fields, setup)).sort()))}`;
  }

  #read(item: string): StoredGame | undefined {
    const { storage } = this;
    const record = storage.readText(item);
    this.#seen.set(item, record);
    return record === undefined ? undefined : { record, onRefusal: () => storage.setAside(item) };
  }

  /** Whether another board has saved a game that this one has not seen. */
  #isStale(item: string): boolean {
    const stored = this.storage.readText(item);
    const hasChanged = stored !== undefined && stored !== this.#seen.get(item);
    const isKnownHere = stored === this.game.text || stored === this.#expected;
    return hasChanged && !isKnownHere;
  }

  /** Loads what another board has saved. A hidden tab catches up when it is shown. */
  readonly #follow = (): void => {
    if (!this.#fields || this.game.loading || document.hidden || !this.#isStale(this.#item)) return;
    this.#isFollowing = true;
    this.#expected = undefined;
    // More may have been saved while it loaded.
    void this.game.start(() => ({ saved: this.#read(this.#item) })).then(this.#follow);
  };

  /** When the list is full, the oldest game that is finished or unplayed goes before any that is under way. */
  #updateList(latest: string): void {
    const { storage, game } = this;
    const { [latest]: _before, ...others } = storage.read('games', isGameList) ?? {};
    const items = Object.keys(others);
    const dropped = items.length >= MOST_GAMES && (items.findLast((item) => !others[item]) ?? items.at(-1));
    if (dropped) {
      storage.remove(dropped);
      delete others[dropped];
    }
    storage.write('games', { [latest]: Boolean(game.record?.moves.length && !game.state?.over), ...others });
  }
}
