// How one save gets into the database.
import type { IDBPTransaction } from 'idb';
import { type Database, LAST, movesLast, type Schema, slotOf } from './database.ts';
import { placeOf, type Save } from './save.ts';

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
const pointersOf = (slot: string): string[] => (movesLast(slot) ? [slot, LAST] : [slot]);

/** Reads nothing, so the whole write is on its way at once. */
export function commit(database: Database, write: Write): Promise<void> {
  return apply(database.transaction(STORES, 'readwrite'), write, pointersOf(slotOf(placeOf(write.save))));
}

/** Commits a write unless that was already done, and leaves alone the pointers that later writes have moved. */
export async function commitLate(database: Database, write: Write): Promise<void> {
  const transaction = database.transaction(STORES, 'readwrite');
  const receipts = transaction.objectStore('receipts');

  async function applyIfMissing(): Promise<void> {
    if (await receipts.get(receiptOf(write))) return;
    const laterSlots = await receipts.getAll(IDBKeyRange.lowerBound(receiptOf(write)));
    const moved = new Set(laterSlots.flatMap(pointersOf));
    const unmoved = pointersOf(slotOf(placeOf(write.save))).filter((pointer) => !moved.has(pointer));
    await apply(transaction, write, unmoved);
  }
  await Promise.all([transaction.done, applyIfMissing()]);
}

async function apply(transaction: Transaction, write: Write, pointers: string[]): Promise<void> {
  const { at, save, supersedes } = write;
  const saves = transaction.objectStore('saves');
  const receipts = transaction.objectStore('receipts');
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    requests.push(saves.put(save, save.id), transaction.objectStore('aside').delete(save.id));
    for (const key of pointers) requests.push(transaction.objectStore('current').put(save.id, key));
    for (const id of supersedes) requests.push(saves.delete(id));
    requests.push(receipts.put(slotOf(placeOf(save)), receiptOf(write)));
    requests.push(receipts.delete(IDBKeyRange.upperBound([at - RECEIPT_LIFE_MS])));
    transaction.commit();
  } catch (error) {
    requests.push(Promise.reject(error));
    transaction.abort();
  }
  await Promise.all(requests);
}
