import { type IDBPDatabase, openDB } from 'idb';

const VERSION = 1;
const STORES = ['player', 'games', 'chats', 'moves', 'unsent'] as const;
export type StoreName = (typeof STORES)[number];

/** Online play's own IndexedDB database, which no backup reads. */
export class Database {
  readonly name: string;
  readonly #onFailure: () => void;
  #opening?: Promise<IDBPDatabase>;

  /** Two apps on one origin have two servers, so each path has its own. */
  constructor(path: string, onFailure: () => void) {
    this.name = `tileturn-online ${path}`;
    this.#onFailure = onFailure;
  }

  /** Gives undefined if storage is blocked, full or from a newer version. */
  async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.#opening ??= this.#open();
      return await work(await this.#opening);
    } catch {
      this.#close();
      this.#onFailure();
      return undefined;
    }
  }

  async #open(): Promise<IDBPDatabase> {
    return openDB(this.name, VERSION, {
      upgrade(created) {
        for (const store of STORES) created.createObjectStore(store);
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
