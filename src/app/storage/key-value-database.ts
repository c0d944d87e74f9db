import { type IDBPDatabase, openDB } from 'idb';

const VERSION = 1;

/** An IndexedDB database of plain stores, apart from the saves' own. What is read back is unknown until it is checked. */
export class KeyValueDatabase {
  #opening?: Promise<IDBPDatabase>;

  constructor(
    readonly name: string,
    private readonly stores: readonly string[],
    private readonly onFailure?: () => void,
  ) {}

  /** Gives undefined if storage is blocked, full or from a newer version. */
  async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.#opening ??= this.#open();
      return await work(await this.#opening);
    } catch {
      this.#close();
      this.onFailure?.();
      return undefined;
    }
  }

  async #open(): Promise<IDBPDatabase> {
    return openDB(this.name, VERSION, {
      upgrade: (created) => {
        for (const store of this.stores) created.createObjectStore(store);
      },
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
  }

  #close(): void {
    this.#opening?.then((database) => database.close()).catch(() => {});
    this.#opening = undefined;
  }
}
