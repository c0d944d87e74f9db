import { parseRecord as parseAnyRecord } from '../../core/parse-record.ts';
import type { GameRecord } from '../../core/record.ts';
import { parseRecord, type TurnRecord } from '../../games/turn/rules/index.ts';
import type { Services } from '../app.ts';
import { notedWrites } from './journal.ts';
import { isBlank, type Save } from './save.ts';
import type { SetAside } from './store.ts';

export interface Library {
  /** Every game with a move, the latest first. */
  saves: Save[];
  aside: SetAside[];
}

/** Imported games that storage would not take. */
export const keptForVisit: Save[] = [];

/** A finish is kept when it is undone, so redoing it stores it again. Only the first is a game of its own. */
function withoutRepeats(saves: Save[]): Save[] {
  const finishes = new Map<number, Save[]>();
  const movesOf = (save: Save): string => JSON.stringify(outlineOf(save)?.moves ?? save.id);
  return saves.filter((save) => {
    if (!save.over) return true;
    const earlier = finishes.get(save.began) ?? [];
    finishes.set(save.began, [...earlier, save]);
    return !earlier.some((other) => other.score === save.score && movesOf(other) === movesOf(save));
  });
}

/** The stored games, with those that the database has not taken. */
export async function loadLibrary({ store, sessions }: Services): Promise<Library> {
  const noted = notedWrites();
  const { saves, aside } = await store.list();
  const byId = new Map(
    [...saves, ...keptForVisit, ...noted.map(({ save }) => save)].map((save) => [save.id, save]),
  );
  for (const { supersedes } of noted) for (const id of supersedes) byId.delete(id);
  for (const { autosave } of sessions) {
    for (const save of autosave.saves) {
      if (save === autosave.current || !(await store.isStored(save))) byId.set(save.id, save);
    }
  }
  const played = [...byId.values()].filter((save) => !isBlank(save));
  const distinct = withoutRepeats(played.sort((first, second) => first.saved - second.saved));
  return { saves: distinct.sort((first, second) => second.saved - first.saved), aside };
}

/** Either game's record, with its setup unchecked. */
export function outlineOf({ game, record }: Save): GameRecord<unknown> | undefined {
  try {
    return parseAnyRecord({ game, version: Infinity, checkSetup: (setup) => setup }, record);
  } catch {
    return undefined;
  }
}

/** A damaged record has none. It is set aside when someone tries to open it. */
export function recordOf(save: Save): TurnRecord | undefined {
  try {
    return parseRecord(save.record);
  } catch {
    return undefined;
  }
}
