// A browser drops the IndexedDB writes that are still waiting when their page goes away, even committed ones.
// localStorage does not wait, so each write is kept there until the database has it.

import { listItems, removeItem, writeItem } from '../../ui/web-storage.ts';
import type { Write } from './database.ts';
import type { SaveFormats } from './save.ts';

const UNWRITTEN = 'unwritten.';

/** Returns whether there was room for it. */
export function addToJournal(write: Write): boolean {
  return writeItem('localStorage', UNWRITTEN + write.save.id, JSON.stringify(write));
}

export function removeFromJournal(id: string): void {
  removeItem('localStorage', UNWRITTEN + id);
}

/** Every tab's, the latest first. */
export function readJournal(formats: SaveFormats): Write[] {
  return listItems('localStorage', UNWRITTEN)
    .flatMap((text) => parseWrite(formats, text) ?? [])
    .sort((first, second) => second.at - first.at);
}

/** An entry that is damaged, or from a newer version, is passed over and stays where it is. */
function parseWrite(formats: SaveFormats, text: string): Write | undefined {
  try {
    const { at, save, supersedes }: Record<string, unknown> = JSON.parse(text);
    const hasIds = Array.isArray(supersedes) && supersedes.every((id) => typeof id === 'string');
    return typeof at === 'number' && formats.isSave(save) && hasIds ? { at, save, supersedes } : undefined;
  } catch {
    return undefined;
  }
}
