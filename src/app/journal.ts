// A browser drops the IndexedDB writes that are still waiting when their page goes away, even committed ones.
// localStorage does not wait, so each write is noted there until the database has it.
import { isSave, type Save } from './save.ts';
import { listItems, readItem, removeItem, writeItem } from './web-storage.ts';

/** One transaction's work. Doing it twice does no harm. */
export interface Write {
  save: Save;
  /** The ids of the saves to delete. */
  supersedes: string[];
  /** The pointers to aim at the save. */
  pointers: string[];
}

const UNWRITTEN = 'unwritten.';
const LATEST = 'latest.';

export function noteWrite(write: Write): void {
  const { id } = write.save;
  for (const pointer of write.pointers) writeItem('localStorage', LATEST + pointer, id);
  writeItem('localStorage', UNWRITTEN + id, JSON.stringify(write));
}

export function forgetWrite({ id }: Save): void {
  removeItem('localStorage', UNWRITTEN + id);
}

/** Every tab's unfinished writes, each without the pointers that a later write has taken. */
export function unfinishedWrites(): Write[] {
  return listItems('localStorage', UNWRITTEN)
    .flatMap((text) => parseWrite(text) ?? [])
    .map((write) => ({
      ...write,
      pointers: write.pointers.filter(
        (pointer) => readItem('localStorage', LATEST + pointer) === write.save.id,
      ),
    }));
}

/** A note that is damaged, or from a newer version, is passed over and stays where it is. */
function parseWrite(text: string): Write | undefined {
  try {
    const { save, supersedes, pointers }: Record<string, unknown> = JSON.parse(text);
    return isSave(save) && isTextList(supersedes) && isTextList(pointers)
      ? { save, supersedes, pointers }
      : undefined;
  } catch {
    return undefined;
  }
}

function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
