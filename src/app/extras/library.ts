import { parseRecord, type TurnRecord } from '../../turn/rules/index.ts';
import { notedWrites } from '../journal.ts';
import { isBlank, type Save } from '../save.ts';
import type { Services } from '../services.ts';
import type { SetAside } from '../store.ts';

export interface Library {
  /** Every game with a move, the latest first. */
  saves: Save[];
  aside: SetAside[];
}

/** The stored games, with those that the database has not taken. */
export async function loadLibrary({ store, session }: Services): Promise<Library> {
  const noted = notedWrites();
  const { saves, aside } = await store.list();
  const { current } = session.autosave;
  const byId = new Map([...saves, ...noted.map(({ save }) => save)].map((save) => [save.id, save]));
  for (const { supersedes } of noted) for (const id of supersedes) byId.delete(id);
  if (current) byId.set(current.id, current);
  const played = [...byId.values()].filter((save) => !isBlank(save));
  return { saves: played.sort((first, second) => second.saved - first.saved), aside };
}

/** A damaged record has none. It is set aside when someone tries to open it. */
export function recordOf(save: Save): TurnRecord | undefined {
  try {
    return parseRecord(save.record);
  } catch {
    return undefined;
  }
}

/** A Blitz in progress is paused whenever a sheet is open, and its board must then be seen nowhere. */
export function isHidden(save: Save): boolean {
  return save.mode === 'blitz' && !save.over;
}

/** Whether every move was the player's own. */
export function isOwnWork(save: Save): boolean {
  return save.side !== 'takeover';
}
