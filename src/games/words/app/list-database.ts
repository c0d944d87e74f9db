// Players' own word lists have a database to themselves: a new store in the saves' would lock older releases out.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** `lexicon` is opaque here, so that a backup can ask whether there are lists without downloading Words. */
export interface StoredList<Lexicon extends { id: string } = { id: string }> {
  name: string;
  lexicon: Lexicon;
}

interface Schema extends DBSchema {
  /** By the lexicon's id. What is read back is unknown until it has been checked. */
  lists: { key: string; value: unknown };
}

/** There is no result if storage is blocked or full. */
export async function useListDatabase<Result>(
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
  return Boolean(await useListDatabase((database) => database.count('lists')));
}
