import type { Route } from '../../games/turn/app/routes.ts';
import { isBlank, type Lineage, placeOf, type Save } from './save.ts';
import type { Store } from './store.ts';
import { readItem, writeItem } from './web-storage.ts';

/** Where a loaded game came from: a save, a link, another game, or none of them. */
export interface Origin extends Partial<Lineage> {
  save?: Save;
}

export function changesGame(cause: string): boolean {
  return cause === 'load' || cause === 'restart' || cause === 'restore';
}

/** Stores one board's saves, and knows which are this tab's own. */
export class Autosave {
  current?: Save;
  /** The games in hand, which are thus not lost by leaving them where storage is blocked. */
  protected readonly held = new Map<string, Save>();
  /** The game that New replaced, which the board can bring back. */
  protected abandoned?: Save;
  readonly #store: Store;
  readonly #tabKey: string;
  #askedToPersist = false;

  /** `tabKey` is where a reload finds the tab's own save. */
  constructor(store: Store, tabKey: string) {
    this.#store = store;
    this.#tabKey = tabKey;
  }

  /** The game to resume in a place or, given none, that of the mode played last. This tab's own comes first. */
  async find(place?: string): Promise<Save | undefined> {
    const own = (place && this.held.get(place)) || this.current || (await this.#beforeReload());
    if (!own || (place ? placeOf(own) !== place : own.side)) return this.#store.current(place);

    const stored = await this.#store.current(placeOf(own));
    // Only playing on from a save deletes it, so nothing is lost by following the tab that did.
    const isOvertaken = stored && stored.saved > own.saved && !(await this.#store.get(own.id));
    return isOvertaken && (await this.#store.isStored(own)) ? stored : own;
  }

  /** The game that a link began: the mode's current one, or else the latest that is unfinished. */
  async findLinked({ mode, link }: Route): Promise<Save | undefined> {
    const current = await this.find(mode);
    if (current?.link === link) return current;
    const { saves } = await this.#store.list();
    return saves.find((save) => placeOf(save) === mode && save.link === link && !save.over);
  }

  /** The games in hand. */
  get saves(): Save[] {
    return [...this.held.values()];
  }

  /** Lets go of the games that the store now has something better for. */
  forget(isOutdated: (save: Save) => boolean): void {
    for (const [key, save] of this.held) if (isOutdated(save)) this.held.delete(key);
  }

  /** Makes a save the current one, and deletes the `spent` one. */
  protected keep(save: Save, cause: string, spent?: Save): void {
    const previous = this.current;
    if (cause === 'restart' && previous && !isBlank(previous)) this.abandoned = previous;
    this.#store.write(save, spent?.id === save.id ? undefined : spent);
    this.current = save;
    writeItem('sessionStorage', this.#tabKey, save.id);
    if (cause === 'move') this.#askToPersist();
  }

  async #beforeReload(): Promise<Save | undefined> {
    const id = readItem('sessionStorage', this.#tabKey);
    return id ? this.#store.get(id) : undefined;
  }

  /** Not before there is something to keep, since Firefox puts the question to the player. */
  #askToPersist(): void {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }
}
