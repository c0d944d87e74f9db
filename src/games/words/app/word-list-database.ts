// Players' own word lists have a database to themselves: a new store in the saves' would lock older releases out.
import { KeyValueDatabase } from '../../../app/storage/key-value-database.ts';

/** A list as a backup holds it. */
export interface BackedUpList {
  name: string;
  /** With one space between them. In format 2 it is empty, so earlier releases refuse the list and import the rest. */
  words: string;
  /** 1 if it is left out. */
  format?: number;
  tiles?: string;
  /** The words in format 2: see compact-words.ts. */
  compact?: string;
}

/** Its lists are stored by their lexicon's id. */
const lists = new KeyValueDatabase('tileturn-words', ['lists'], reportIfAllStored);
let onAllStored: (() => void) | undefined;

function reportIfAllStored(): void {
  if ([...lists.unstored('lists').values()].every((list) => list === undefined)) onAllStored?.();
}

/** If storage cannot be read, it gives those that were added during this visit, and says so. */
export async function readLists(): Promise<{ stored: unknown[]; isComplete: boolean }> {
  const all = await lists.getAll('lists').catch(() => undefined);
  const stored = [...(all ?? lists.unstored('lists')).values()].filter((list) => list !== undefined);
  return { stored, isComplete: all !== undefined };
}

/** Rejects if storage cannot be read. */
export function readList(id: string): Promise<unknown> {
  return lists.get('lists', id);
}

/** Resolves to whether it was stored at once. If not, it is tried again, and `onStored` is called once no list waits. */
export function writeList(id: string, list: unknown, onStored: () => void): Promise<boolean> {
  onAllStored = onStored;
  return lists.put('lists', id, list);
}

export async function deleteList(id: string): Promise<void> {
  await lists.delete('lists', id);
  reportIfAllStored();
}
