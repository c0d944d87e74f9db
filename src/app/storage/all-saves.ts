// Every game that the player has on this device, wherever its latest save happens to be.
import { parseRecord } from '../../core/parse-record.ts';
import type { GameRecord } from '../../core/record.ts';
import type { App } from '../app.ts';
import { readJournal } from './journal.ts';
import { isUnplayed, type Save } from './save.ts';
import type { SetAside } from './store.ts';

/** A finish is kept when it is undone, so redoing it stores it again. Only the first is a game of its own. */
function withoutRepeats(saves: Save[]): Save[] {
  const finishes = new Map<number, Save[]>();
  const movesOf = (save: Save): string => JSON.stringify(uncheckedRecordOf(save)?.moves ?? save.id);
  return saves.filter((save) => {
    if (!save.over) return true;
    const earlier = finishes.get(save.began) ?? [];
    finishes.set(save.began, [...earlier, save]);
    return !earlier.some((other) => other.score === save.score && movesOf(other) === movesOf(save));
  });
}

/** Every game with a move, the latest first, including those that the database has not taken. */
export async function loadAllSaves({ store, sessions }: App): Promise<{ saves: Save[]; aside: SetAside[] }> {
  const unwritten = readJournal(store.formats);
  const { saves, aside } = await store.list();
  const byId = new Map(
    [...saves, ...store.memoryOnlySaves, ...unwritten.map(({ save }) => save)].map((save) => [save.id, save]),
  );
  for (const { supersedes } of unwritten) for (const id of supersedes) byId.delete(id);
  for (const { autosave } of sessions) {
    for (const save of autosave.saves) {
      if (save === autosave.current || !(await store.isStored(save))) byId.set(save.id, save);
    }
  }
  const played = [...byId.values()].filter((save) => !isUnplayed(save));
  const distinct = withoutRepeats(played.sort((first, second) => first.saved - second.saved));
  return { saves: distinct.sort((first, second) => second.saved - first.saved), aside };
}

/** The same, for one game. */
export async function loadSaves(app: App, gameId: string): Promise<Save[]> {
  return (await loadAllSaves(app)).saves.filter(({ game }) => game === gameId);
}

/** Any game's record, with its setup unchecked. A damaged one gives undefined. */
export function uncheckedRecordOf({ game, record }: Save): GameRecord<unknown> | undefined {
  try {
    return parseRecord({ game, version: Infinity, checkSetup: (setup) => setup }, record);
  } catch {
    return undefined;
  }
}
