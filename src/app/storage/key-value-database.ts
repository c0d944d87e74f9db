import { type IDBPDatabase, openDB } from 'idb';
import { codedError } from '../../core/coded-message.ts';

const VERSION = 1;
const RETRY_MS = 2000;

/** Without a value, the key is deleted. */
interface Write {
  store: string;
  key: string;
  value?: unknown;
  /** Gives what to store, from what is there already. */
  merge?: (stored: unknown) => unknown;
  hasFailed?: boolean;
}

const idOf = (store: string, key: string): string => `${store} ${key}`;

/**
 * An IndexedDB database of plain stores, apart from the saves' own. What is read back is unknown until it is checked.
 * A read that fails rejects, with a message for the player. A write that fails is tried again for as long as the page
 * is open, and reads see it meanwhile.
 */
export class KeyValueDatabase {
  #opening?: Promise<IDBPDatabase>;
  /** The latest write of each key, until the database has it. */
  readonly #unstored = new Map<string, Write>();
  #retryTimer?: ReturnType<typeof setTimeout>;

  /** `onChange` is called when a write fails, and when it succeeds after all. */
  constructor(
    readonly name: string,
    private readonly stores: readonly string[],
    private readonly onChange?: () => void,
  ) {}

  async get(store: string, key: string): Promise<unknown> {
    const write = this.#unstored.get(idOf(store, key));
    return write ? write.value : this.#read((database) => database.get(store, key));
  }

  async getAll(store: string): Promise<Map<string, unknown>> {
    const [keys, values] = await this.#read((database) => {
      const transaction = database.transaction(store);
      return Promise.all([transaction.store.getAllKeys(), transaction.store.getAll(), transaction.done]);
    });
    const stored = keys.map((key, index) => [String(key), values[index]] as const);
    const all = new Map<string, unknown>([...stored, ...this.unstored(store)]);
    return new Map([...all].filter(([, value]) => value !== undefined));
  }

  /** The values that storage has refused so far. A key that is still to be deleted has none. */
  unstored(store: string): Map<string, unknown> {
    const failed = [...this.#unstored.values()].filter((write) => write.hasFailed && write.store === store);
    return new Map(failed.map(({ key, value }) => [key, value]));
  }

  /** Resolves to whether the first try stored it. */
  put(store: string, key: string, value: unknown, merge?: Write['merge']): Promise<boolean> {
    const id = idOf(store, key);
    const earlier = this.#unstored.get(id);
    // What the earlier write was to replace must not be merged back in.
    const isReplacing = earlier && !earlier.merge;
    const write = {
      store,
      key,
      value,
      merge: isReplacing ? undefined : merge,
      hasFailed: earlier?.hasFailed,
    };
    this.#unstored.set(id, write);
    return this.#write(write);
  }

  /** Resolves to whether the first try deleted it. */
  delete(store: string, key: string): Promise<boolean> {
    return this.put(store, key, undefined);
  }

  async #read<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      // A connection can be lost without notice, so a second one is tried at once.
      return await this.#use(work).catch(() => this.#use(work));
    } catch (cause) {
      throw Object.assign(codedError('storage-unreadable', 'This device’s storage could not be read.'), {
        cause,
      });
    }
  }

  async #write(write: Write): Promise<boolean> {
    const id = idOf(write.store, write.key);
    const isStored = await this.#use((database) => commit(database, write)).then(
      () => true,
      () => false,
    );
    if (!isStored) this.#retryTimer ??= setTimeout(() => void this.#retry(), RETRY_MS);
    if (this.#unstored.get(id) !== write) return isStored;
    this.#unstored.delete(id);
    // It goes to the back, so that one which is too large holds up no other.
    if (!isStored) this.#unstored.set(id, { ...write, hasFailed: true });
    const isFirstFailure = !isStored && !write.hasFailed;
    const isLateSuccess = isStored && write.hasFailed;
    if (isFirstFailure || isLateSuccess) this.onChange?.();
    return isStored;
  }

  /** It stops at the first failure, which sets the timer again. */
  async #retry(): Promise<void> {
    this.#retryTimer = undefined;
    for (const write of this.#unstored.values()) if (!(await this.#write(write))) break;
  }

  async #use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      this.#opening ??= this.#open();
      return await work(await this.#opening);
    } catch (error) {
      this.#close();
      throw error;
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

async function commit(database: IDBPDatabase, { store: name, key, value, merge }: Write): Promise<void> {
  const { store, done } = database.transaction(name, 'readwrite');
  async function request(): Promise<unknown> {
    if (value === undefined) return store.delete(key);
    return store.put(merge ? merge(await store.get(key)) : value, key);
  }
  await Promise.all([request(), done]);
}
