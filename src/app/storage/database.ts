// The saves' IndexedDB database, and how one save gets into it.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Text } from '../../core/coded-message.ts';
import type { Save, SaveFormats } from './save.ts';

interface Schema extends DBSchema {
  /** Saves by id. What is read back is unknown until it has been checked. */
  saves: { key: string; value: unknown; indexes: { ranking: [game: string, mode: string, score: number] } };
  /** By slot, the id of the save to resume. */
  current: { key: string; value: string };
  /** By id, why a save could not be opened. The save itself stays where it is. */
  aside: { key: string; value: Text };
  /** Which recent writes were done, and to which slot. */
  receipts: { key: [at: number, id: string]; value: string };
}

export type Database = IDBPDatabase<Schema>;

export interface Write {
  /** When it was asked for, in milliseconds. */
  at: number;
  save: Save;
  /** The ids of the saves to delete. */
  supersedes: string[];
}

const STORES = ['saves', 'current', 'aside', 'receipts'] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Far longer than a browser takes to put localStorage on disk. */
const RECEIPT_LIFE_MS = 24 * 60 * 60 * 1000;

const receiptOf = ({ at, save }: Write): [number, string] => [at, save.id];

/** `onClosed` is called when the browser evicts the data or drops the connection, or a newer tab takes over. */
export async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Schema>('tileturn', 1, {
    upgrade(created) {
      created.createObjectStore('saves').createIndex('ranking', ['game', 'mode', 'ranked']);
      created.createObjectStore('current');
      created.createObjectStore('aside');
      created.createObjectStore('receipts');
    },
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

/** Reads nothing, so the whole write is on its way at once. */
export function commit(database: Database, formats: SaveFormats, write: Write): Promise<void> {
  const slot = formats.slotOf(write.save);
  return apply(database.transaction(STORES, 'readwrite'), write, slot, formats.withAlias(slot));
}

/** Commits a write unless that was already done, and leaves alone the slots that later writes have filled. */
export async function commitFromJournal(
  database: Database,
  formats: SaveFormats,
  write: Write,
): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  const receipts = transaction.objectStore('receipts');

  async function applyIfMissing(): Promise<void> {
    if (await receipts.get(receiptOf(write))) return;
    const later = await receipts.getAll(IDBKeyRange.lowerBound(receiptOf(write)));
    const filled = new Set(later.flatMap((slot) => formats.withAlias(slot)));
    const slot = formats.slotOf(write.save);
    const toFill = formats.withAlias(slot).filter((each) => !filled.has(each));
    await apply(transaction, write, slot, toFill);
  }
  await Promise.all([transaction.done, applyIfMissing()]);
}

async function apply(transaction: Transaction, write: Write, slot: string, toFill: string[]): Promise<void> {
  const { at, save, supersedes } = write;
  const saves = transaction.objectStore('saves');
  const receipts = transaction.objectStore('receipts');
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    requests.push(saves.put(save, save.id), transaction.objectStore('aside').delete(save.id));
    for (const key of toFill) requests.push(transaction.objectStore('current').put(save.id, key));
    for (const id of supersedes) requests.push(saves.delete(id));
    requests.push(receipts.put(slot, receiptOf(write)));
    requests.push(receipts.delete(IDBKeyRange.upperBound([at - RECEIPT_LIFE_MS])));
    transaction.commit();
  } catch (error) {
    requests.push(Promise.reject(error));
    transaction.abort();
  }
  await Promise.all(requests);
}
