// Players' own word lists have a database to themselves: a new store in the saves' would lock older releases out.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** A list as a backup holds it, with one space between its words. */
export interface BackedUpList {
  name: string;
  words: string;
}

interface Schema extends DBSchema {
  /** By the lexicon's id. What is read back is unknown until it has been checked. */
  lists: { key: string; value: unknown };
}

/** By id, the lists that storage would not take. They last until the page is closed. */
const unstored = new Map<string, unknown>();

/** There is no result if storage is blocked or full. */
async function useDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result | undefined> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>('tileturn-words', 1, {
      upgrade: (created) => created.createObjectStore('lists'),
    });
    return await work(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

export async function hasWordLists(): Promise<boolean> {
  return unstored.size > 0 || Boolean(await useDatabase((database) => database.count('lists')));
}

export async function readLists(): Promise<unknown[]> {
  const stored = await useDatabase((database) => database.getAll('lists'));
  return [...(stored ?? []), ...unstored.values()];
}

export async function readList(id: string): Promise<unknown> {
  return unstored.get(id) ?? useDatabase((database) => database.get('lists', id));
}

/** Resolves to whether it was stored. */
export async function writeList(id: string, list: unknown): Promise<boolean> {
  const isStored = Boolean(await useDatabase((database) => database.put('lists', list, id)));
  if (isStored) unstored.delete(id);
  else unstored.set(id, list);
  return isStored;
}

export async function deleteList(id: string): Promise<void> {
  unstored.delete(id);
  await useDatabase((database) => database.delete('lists', id));
}
