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

/** A finish is kept when it is undone, so redoing it stores it again. Only the first is a game of its own. */
function withoutRepeats(saves: Save[]): Save[] {
  const finishes = new Map<number, Save[]>();
  const movesOf = (save: Save): string => JSON.stringify(recordOf(save)?.moves ?? save.id);
  return saves.filter((save) => {
    if (!save.over) return true;
    const earlier = finishes.get(save.began) ?? [];
    finishes.set(save.began, [...earlier, save]);
    return !earlier.some((other) => other.score === save.score && movesOf(other) === movesOf(save));
  });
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
  const distinct = withoutRepeats(played.sort((first, second) => first.saved - second.saved));
  return { saves: distinct.sort((first, second) => second.saved - first.saved), aside };
}

/** A damaged record has none. It is set aside when someone tries to open it. */
export function recordOf(save: Save): TurnRecord | undefined {
  try {
    return parseRecord(save.record);
  } catch {
    return undefined;
  }
}
