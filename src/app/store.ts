import { type Database, openDatabase } from './database.ts';
import { forgetWrite, noteWrite, unfinishedWrites, type Write } from './journal.ts';
import { faultOfSave, isSave, type Save } from './save.ts';

export interface StoreListener {
  /** Storage is blocked, full or newer than this version. */
  failed(error: unknown): void;
  setAside(): void;
}

export interface SetAside {
  id: string;
  reason: string;
  value: unknown;
}

/** Safari can leave a request to open unanswered for good. */
const PATIENCE_MS = 4000;

export const LAST = 'last';
export const slotOf = (mode: string): string => `turn/${mode}`;

/** The saved games. No method throws: without storage, reads find nothing and the listener is told. */
export class Store {
  readonly #listener: StoreListener;
  #database?: Database;
  #opening?: Promise<Database>;
  /** For a save not yet written, the earlier ones of its game, which must stay until it or a later one is. */
  readonly #undeleted = new Map<string, string[]>();
  readonly #writes = new Map<string, Promise<boolean>>();

  constructor(listener: StoreListener) {
    this.#listener = listener;
  }

  /** The save that a pointer (`LAST` or a slot) leads to. */
  async current(pointer: string): Promise<Save | undefined> {
    const id = await this.#use((database) => database.get('current', pointer));
    return typeof id === 'string' ? this.get(id) : undefined;
  }

  /** One that is set aside is not found, and one that is damaged is set aside. */
  async get(id: string): Promise<Save | undefined> {
    const found = await this.#use((database) =>
      Promise.all([database.get('saves', id), database.get('aside', id)]),
    );
    const [value, reason] = found ?? [];
    if (value === undefined || reason !== undefined) return undefined;
    if (isSave(value)) return value;
    await this.setAside(id, faultOfSave(value) ?? '');
    return undefined;
  }

  /**
   * Stores a save as the current one, in place of the one it supersedes. Nothing is overwritten, so two tabs
   * only ever part ways.
   */
  write(save: Save, superseded?: Save): void {
    const slot = slotOf(save.mode);
    const leftBy = ({ id }: Save): string[] => this.#undeleted.get(id) ?? [];
    const supersedes = [...leftBy(save), ...(superseded ? [superseded.id, ...leftBy(superseded)] : [])];
    const write = { save, supersedes, pointers: [slot, LAST] };
    noteWrite(write);
    this.#undeleted.set(save.id, supersedes);
    if (superseded) {
      forgetWrite(superseded);
      this.#undeleted.delete(superseded.id);
    }
    this.#writes.set(slot, this.#commit(write));
  }

  /** Finishes the writes that failed, or that a page did not live to finish. Later reads queue behind them. */
  recover(): void {
    for (const write of unfinishedWrites()) void this.#commit(write);
  }

  /** Whether the latest write for a mode reached storage. */
  async isStored(mode: string): Promise<boolean> {
    return (await this.#writes.get(slotOf(mode))) ?? true;
  }

  async setAside(id: string, reason: string): Promise<void> {
    this.#listener.setAside();
    await this.#use((database) => database.put('aside', reason, id));
  }

  /** A mode's highest-ranking games, the best first. */
  async best(mode: string, count: number): Promise<Save[]> {
    const found: Save[] = [];
    await this.#use(async (database) => {
      const range = IDBKeyRange.bound(['turn', mode, 0], ['turn', mode, Infinity]);
      let cursor = await database.transaction('saves').store.index('ranking').openCursor(range, 'prev');
      for (; cursor && found.length < count; cursor = await cursor.continue()) {
        if (isSave(cursor.value)) found.push(cursor.value);
      }
    });
    return found;
  }

  /** The latest first. */
  async list(): Promise<{ saves: Save[]; aside: SetAside[] }> {
    const listed = await this.#use(async (database) => {
      const ids = await database.getAllKeys('aside');
      const aside = await Promise.all(
        ids.map(async (id) => ({
          id,
          reason: (await database.get('aside', id)) ?? '',
          value: await database.get('saves', id),
        })),
      );
      const saves = (await database.getAll('saves')).filter(isSave).filter(({ id }) => !ids.includes(id));
      return { saves: saves.sort((first, second) => second.saved - first.saved), aside };
    });
    return listed ?? { saves: [], aside: [] };
  }

  /** A write that fails stays in the journal, since a closing page can see its writes abort. */
  async #commit({ save, supersedes, pointers }: Write): Promise<boolean> {
    const written = await this.#use(async (database) => {
      const transaction = database.transaction(['saves', 'current', 'aside'], 'readwrite');
      const saves = transaction.objectStore('saves');
      const requests: Promise<unknown>[] = [transaction.done];
      try {
        requests.push(saves.put(save, save.id), transaction.objectStore('aside').delete(save.id));
        for (const key of pointers) requests.push(transaction.objectStore('current').put(save.id, key));
        for (const id of supersedes) requests.push(saves.delete(id));
        transaction.commit();
      } catch (error) {
        requests.push(Promise.reject(error));
        transaction.abort();
      }
      await Promise.all(requests);
      this.#undeleted.delete(save.id);
      forgetWrite(save);
      return true;
    });
    return written ?? false;
  }

  /** Starts the work at once if the database is open. */
  async #use<Result>(work: (database: Database) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work(this.#database ?? (await this.#open()));
    } catch (error) {
      this.#listener.failed(error);
      return undefined;
    }
  }

  /** Giving up on a slow opening does not stop it, so saving starts as soon as it can. */
  #open(): Promise<Database> {
    const forget = (): void => {
      this.#database = undefined;
      this.#opening = undefined;
    };
    const opening = this.#opening ?? openDatabase(forget);
    this.#opening = opening;
    opening.then((database) => {
      this.#database = database;
    }, forget);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The database did not open.')), PATIENCE_MS);
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
