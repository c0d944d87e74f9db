import { readItem, writeItem } from '../../ui/web-storage.ts';
import { requestPersistence } from './persistence.ts';
import { isUnplayed, type Save, type StartInfo } from './save.ts';
import type { Store } from './store.ts';

/** Where a loaded game came from: a save, a link, another game, or none of them. */
export interface Origin extends Partial<StartInfo> {
  save?: Save;
}

/** Stores one board's saves, and knows which are this tab's own. */
export class Autosave {
  current?: Save;
  /** The games that this tab has shown. Held in memory, they can be returned to even where storage is blocked. */
  protected readonly inMemory = new Map<string, Save>();
  /** The game that New replaced, which the board can bring back. */
  protected abandoned?: Save;

  /** `tabKey` is where a reload finds the tab's own save. */
  constructor(
    private readonly store: Store,
    private readonly tabKey: string,
  ) {}

  /** The game to resume in a slot. This tab's own comes first. */
  async find(slot: string): Promise<Save | undefined> {
    const { store } = this;
    const own = this.inMemory.get(slot) ?? this.current ?? (await this.#beforeReload());
    if (!own || !store.formats.belongsIn(slot, own)) return store.current(slot);

    const stored = await store.current(store.formats.slotOf(own));
    // If this tab's save is gone and a newer one exists, another tab played on from it. Use the newer one.
    const isOvertaken = stored && stored.saved > own.saved && !(await store.get(own.id));
    return isOvertaken && (await store.isStored(own)) ? stored : own;
  }

  /** The game that a link began: the slot's current one, or else its latest that is unfinished. */
  async findLinked(slot: string, link: string): Promise<Save | undefined> {
    const current = await this.find(slot);
    if (current?.link === link) return current;
    const { saves } = await this.store.list();
    return saves.find((save) => this.store.formats.belongsIn(slot, save) && save.link === link && !save.over);
  }

  get saves(): Save[] {
    return [...this.inMemory.values()];
  }

  /** Drops the games in memory that are out of date, as after an import. */
  forget(isOutdated: (save: Save) => boolean): void {
    for (const [key, save] of this.inMemory) if (isOutdated(save)) this.inMemory.delete(key);
  }

  /** Makes a save the current one, and deletes the `superseded` one. */
  protected setCurrent(save: Save, cause: string, superseded?: Save): void {
    const previous = this.current;
    if (cause === 'restart' && previous && !isUnplayed(previous)) this.abandoned = previous;
    this.store.write(save, superseded?.id === save.id ? undefined : superseded);
    this.current = save;
    writeItem('sessionStorage', this.tabKey, save.id);
    if (cause === 'move') requestPersistence();
  }

  async #beforeReload(): Promise<Save | undefined> {
    const id = readItem('sessionStorage', this.tabKey);
    return id ? this.store.get(id) : undefined;
  }
}
