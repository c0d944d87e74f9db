import type { Text } from '../../core/coded-message.ts';
import { commit, commitFromJournal, type Database, openDatabase, type Write } from './database.ts';
import { addToJournal, readJournal, removeFromJournal } from './journal.ts';
import { isUnplayed, type Save, type SaveFormats } from './save.ts';

interface StoreListener {
  /** Storage is blocked, full, slow to open or newer than this version. */
  failed(error: unknown): void;
  /** The database has opened, after it was slow or failed to. */
  openedLate(): void;
  setAside(): void;
}

export interface SetAside {
  id: string;
  reason: Text;
  value: unknown;
}

export interface SaveList {
  saves: Save[];
  aside: SetAside[];
  /** False if the database could not be read. */
  isComplete: boolean;
}

/** Safari can leave a request to open unanswered for good. */
const OPEN_TIMEOUT_MS = 4000;
/** The time of a write that fills no slot. It comes before every other, so the journal never offers it to resume. */
const UNDATED = 0;

/** The saved games. No method throws: if the database fails, the listener is told and the journal is used instead. */
export class Store {
  #database?: Promise<Database>;
  #hasFailedToOpen = false;
  /** By the id of a save not yet written, the older saves to delete once it is. */
  readonly #pendingDeletes = new Map<string, string[]>();
  /** The end of the queue of writes. It gives the ids of the saves that the last successful one superseded. */
  #writing = Promise.resolve(new Set<string>());

  constructor(
    readonly formats: SaveFormats,
    private readonly listener: StoreListener,
  ) {}

  /** The save to resume in a slot. */
  async current(slot: string): Promise<Save | undefined> {
    const id = await this.use((database) => database.get('current', slot));
    const stored = typeof id === 'string' ? await this.get(id) : undefined;
    const unwritten = readJournal(this.formats).find(({ save }) => this.formats.belongsIn(slot, save));
    return unwritten && unwritten.at > (stored?.saved ?? 0) ? unwritten.save : stored;
  }

  /** One that is set aside is not found, and one that is damaged is set aside. */
  async get(id: string): Promise<Save | undefined> {
    const found = await this.use((database) =>
      Promise.all([database.get('saves', id), database.get('aside', id)]),
    );
    const [value, reason] = found ?? [];
    if (reason !== undefined) return undefined;
    if (value === undefined) return readJournal(this.formats).find(({ save }) => save.id === id)?.save;
    if (this.formats.isSave(value)) return value;
    await this.setAside(id, this.formats.validate(value) ?? '');
    return undefined;
  }

  /**
   * Stores a save as the current one, in place of the one it supersedes. Nothing is overwritten, so two tabs
   * that play on from one save end up with a game each.
   */
  write(save: Save, superseded?: Save): void {
    const leftBy = ({ id }: Save): string[] => this.#pendingDeletes.get(id) ?? [];
    const supersedes = [...leftBy(save), ...(superseded ? [superseded.id, ...leftBy(superseded)] : [])];
    const write = { at: Date.now(), save, supersedes };
    // A board dealt because the database could not be read must not later displace the game that is in it.
    const isInJournal = !isUnplayed(save) && addToJournal(write);
    if (superseded && isInJournal) removeFromJournal(superseded.id);
    if (superseded) this.#pendingDeletes.delete(superseded.id);
    this.#send(write, commit);
  }

  /** Stores a save without making it the current one. */
  add(save: Save): void {
    const write = { at: UNDATED, save, supersedes: [] };
    addToJournal(write);
    this.#send(write, commit);
  }

  /** Finishes the writes that failed, or that a page did not live to finish. Later reads queue behind them. */
  recover(): void {
    for (const write of readJournal(this.formats)) this.#send(write, commitFromJournal);
  }

  /** Whether a save that this tab wrote reached the database. */
  async isStored({ id }: Save): Promise<boolean> {
    await this.#writing;
    return !this.#pendingDeletes.has(id);
  }

  async setAside(id: string, reason: Text): Promise<void> {
    this.listener.setAside();
    await this.use((database) => database.put('aside', reason, id));
  }

  /** A mode's highest-ranking games, the best first. */
  async best({ game, mode }: Pick<Save, 'game' | 'mode'>, count: number): Promise<Save[]> {
    const found: Save[] = [];
    await this.use(async (database) => {
      const range = IDBKeyRange.bound([game, mode, 0], [game, mode, Infinity]);
      const transaction = database.transaction(['saves', 'aside']);
      const aside = await transaction.objectStore('aside').getAllKeys();
      let cursor = await transaction.objectStore('saves').index('ranking').openCursor(range, 'prev');
      for (; cursor && found.length < count; cursor = await cursor.continue()) {
        if (this.formats.isSave(cursor.value) && !aside.includes(cursor.primaryKey)) found.push(cursor.value);
      }
    });
    return found;
  }

  /** Everything in the database, the latest save first. */
  async list(): Promise<SaveList> {
    const saves: Save[] = [];
    const aside: SetAside[] = [];
    let isComplete = false;
    await this.use(async (database) => {
      const transaction = database.transaction(['saves', 'aside']);
      const read = async <Name extends 'saves' | 'aside'>(name: Name) => {
        const store = transaction.objectStore(name);
        const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return new Map(ids.map((id, index) => [id, values[index]] as const));
      };
      const [values, reasons] = await Promise.all([read('saves'), read('aside')]);
      for (const [id, value] of values) {
        // A stored reason may be in English alone, so a fresh one comes first.
        const reason = this.formats.validate(value) ?? reasons.get(id);
        if (reason === undefined) saves.push(value as Save);
        else aside.push({ id, reason, value });
      }
      isComplete = true;
    });
    return { saves: saves.sort((first, second) => second.saved - first.saved), aside, isComplete };
  }

  /** Runs after the writes that are waiting. There is no result if it fails. */
  async use<Result>(work: (database: Database) => Promise<Result>): Promise<Result | undefined> {
    await this.#writing;
    return this.#run(work);
  }

  /**
   * Writes go one at a time, so that each need delete only what the one before has not. A write that fails stays in
   * the journal, since a closing page can see its writes abort.
   */
  #send(write: Write, how: typeof commit): void {
    const { save, supersedes } = write;
    this.#pendingDeletes.set(save.id, supersedes);
    this.#writing = this.#writing.then(async (deleted) => {
      const remaining = supersedes.filter((id) => !deleted.has(id));
      const isWritten = await this.#run(async (database) => {
        if (write.at === UNDATED) await database.put('saves', save, save.id);
        else await how(database, this.formats, { ...write, supersedes: remaining });
        return true;
      });
      if (!isWritten) return deleted;
      this.#pendingDeletes.delete(save.id);
      for (const id of [save.id, ...remaining]) removeFromJournal(id);
      return new Set(supersedes);
    });
  }

  async #run<Result>(work: (database: Database) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.#database ??= this.#open();
      return await work(await this.#database);
    } catch (error) {
      this.listener.failed(error);
      return undefined;
    }
  }

  /** Giving up on a slow opening does not stop it, so saving starts as soon as it can. */
  #open(): Promise<Database> {
    const forget = (): void => {
      this.#database = undefined;
    };
    const opening = openDatabase(forget);
    const inTime = new Promise<Database>((resolve, reject) => {
      const timeout = new DOMException('The database has not opened yet.', 'TimeoutError');
      const timer = setTimeout(() => reject(timeout), OPEN_TIMEOUT_MS);
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
    inTime.catch(() => {
      this.#hasFailedToOpen = true;
    });
    opening.then(() => {
      this.#database = opening;
      if (this.#hasFailedToOpen) this.listener.openedLate();
      this.#hasFailedToOpen = false;
    }, forget);
    return inTime;
  }
}
