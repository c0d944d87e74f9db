import type { KeyValueDatabase } from '../app/storage/key-value-database.ts';

interface StoreOptions<Value> {
  /** A stored value that fails this is passed over. */
  isValid(value: unknown): boolean;
  /** What to keep of two values for one key. Without it, the later replaces the earlier. */
  merge?(known: Value, incoming: Value): Value;
}

/** Without a value, the key is deleted. */
type Change<Value> = [key: string, value?: Value, isMerged?: boolean];

/** A map that is read from memory, written through to one store, and shared with the other tabs. */
export class CachedStore<Value> {
  readonly #values = new Map<string, Value>();
  readonly #tabs: BroadcastChannel;

  constructor(
    private readonly database: KeyValueDatabase,
    private readonly store: string,
    private readonly options: StoreOptions<Value>,
    private readonly changed: () => void,
  ) {
    this.#tabs = new BroadcastChannel(`${database.name} ${store}`);
    this.#tabs.onmessage = ({ data }: MessageEvent<Change<Value>>) => this.#hold(...data);
  }

  async load(): Promise<void> {
    await this.database.use(async (database) => {
      const { store } = database.transaction(this.store);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      for (const [index, key] of keys.map(String).entries()) {
        if (this.options.isValid(values[index]) && !this.#values.has(key))
          this.#values.set(key, values[index]);
      }
    });
  }

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  entries(): [string, Value][] {
    return [...this.#values];
  }

  /** It can be read at once, and is stored when this resolves. */
  async set(key: string, incoming: Value): Promise<void> {
    const value = this.#merged(this.get(key), incoming);
    if (JSON.stringify(value) === JSON.stringify(this.get(key))) return;
    const storing = this.database.use(async (database) => {
      const { store, done } = database.transaction(this.store, 'readwrite');
      const put = async (): Promise<unknown> => {
        // Another tab may have stored something newer.
        const stored = this.options.merge && (await store.get(key));
        return store.put(this.options.isValid(stored) ? this.#merged(stored, value) : value, key);
      };
      await Promise.all([put(), done]);
    });
    this.#share(key, value);
    await storing;
  }

  /** Sets a value without merging it, in one step for every tab. */
  async replace(key: string, value: Value): Promise<void> {
    const storing = this.database.use((database) => database.put(this.store, value, key));
    this.#share(key, value, false);
    await storing;
  }

  async delete(key: string): Promise<void> {
    if (!this.#values.has(key)) return;
    const deleting = this.database.use((database) => database.delete(this.store, key));
    this.#share(key);
    await deleting;
  }

  async clear(): Promise<void> {
    const clearing = this.database.use((database) => database.clear(this.store));
    for (const [key] of this.entries()) this.#share(key);
    await clearing;
  }

  #merged(known: Value | undefined, incoming: Value): Value {
    return (known && this.options.merge?.(known, incoming)) ?? incoming;
  }

  #share(...change: Change<Value>): void {
    this.#tabs.postMessage(change);
    this.#hold(...change);
  }

  #hold(key: string, value?: Value, isMerged = true): void {
    if (value === undefined) this.#values.delete(key);
    else this.#values.set(key, isMerged ? this.#merged(this.get(key), value) : value);
    this.changed();
  }
}
