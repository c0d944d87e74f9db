// Players' own word lists have a database to themselves: a new store in the saves' would lock older releases out.
import { KeyValueDatabase } from '../../../app/storage/key-value-database.ts';

/** A list as a backup holds it, with one space between its words. */
export interface BackedUpList {
  name: string;
  words: string;
}

/** Its lists are stored by their lexicon's id. */
const lists = new KeyValueDatabase('tileturn-words', ['lists']);

/** By id, the lists that storage would not take. They last until the page is closed. */
const unstored = new Map<string, unknown>();

export async function hasWordLists(): Promise<boolean> {
  return unstored.size > 0 || Boolean(await lists.use((database) => database.count('lists')));
}

export async function readLists(): Promise<unknown[]> {
  const stored = await lists.use((database) => database.getAll('lists'));
  return [...(stored ?? []), ...unstored.values()];
}

export async function readList(id: string): Promise<unknown> {
  return unstored.get(id) ?? lists.use((database) => database.get('lists', id));
}

/** Resolves to whether it was stored. */
export async function writeList(id: string, list: unknown): Promise<boolean> {
  const isStored = Boolean(await lists.use((database) => database.put('lists', list, id)));
  if (isStored) unstored.delete(id);
  else unstored.set(id, list);
  return isStored;
}

export async function deleteList(id: string): Promise<void> {
  unstored.delete(id);
  await lists.use((database) => database.delete('lists', id));
}
