import { messageOf } from '../../core/messages.ts';
import { formatRecord } from '../../games/turn/rules/index.ts';
import { searchEngine } from '../../games/turn/workshop.ts';
import type { StoredList } from '../../games/words/app/list-database.ts';
import { loadWords } from '../../games/words/app/load.ts';
import type { Services } from '../app.ts';
import { type Database, slotOf } from '../storage/database.ts';
import { loadLibrary } from '../storage/library.ts';
import { createSave, isBlank, isSave, placeOf, type Save } from '../storage/save.ts';
import type { Session } from '../storage/session.ts';
import type { SetAside } from '../storage/store.ts';
import type { BackedUpGame, Backup } from './format.ts';
import { type Merge, mergeSaves } from './merge.ts';
import { restoreSettings } from './settings.ts';

/** A backup whose games have been replayed. */
export interface Checked extends Omit<Backup, 'games' | 'lists'> {
  saves: Save[];
  lists: StoredList[];
  /** For each game or list that could not be opened, its number and the cause. */
  faults: string[];
}

/** Enough questions at once to keep the worker busy. */
const BATCH = 50;

async function saveOf(services: Services, game: BackedUpGame, signal: AbortSignal): Promise<Save> {
  if (game.game === 'words') return (await loadWords(services)).saveOf(game, signal);
  const { record, state } = await searchEngine.ask('trace', game.record, signal);
  const { setup, assisted, undone } = record;
  const played = { record: formatRecord(record), state, setup, assisted, canRedo: undone.length > 0 };
  return { ...createSave(played, game), saved: game.saved };
}

/** Replays every game, so that no score is taken on trust. It changes nothing. */
export async function checkBackup(
  services: Services,
  { games, lists, ...rest }: Backup,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Checked> {
  const checked: Checked = { ...rest, saves: [], lists: [], faults: [] };
  for (const [index, list] of lists.entries()) {
    await (await loadWords(services)).lists.rebuild(list, signal).then(
      (built) => checked.lists.push(built),
      (error: unknown) => checked.faults.push(`Word list ${index + 1}: ${messageOf(error)}`),
    );
  }
  for (let first = 0; first < games.length; first += BATCH) {
    onProgress(first);
    const outcomes = await Promise.allSettled(
      games.slice(first, first + BATCH).map((game) => saveOf(services, game, signal)),
    );
    signal.throwIfAborted();
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome.status === 'fulfilled') checked.saves.push(outcome.value);
      else checked.faults.push(`Game ${first + index + 1}: ${messageOf(outcome.reason)}`);
    }
  }
  return checked;
}

/** An unplayed board makes room for a game to go on with, if it was dealt at random or is that game's own. */
function givesWay(held: Save, imported: Save): boolean {
  return isBlank(held) && !held.side && !imported.over && (held.link === '' || held.link === imported.link);
}

/** One transaction, so that a failure leaves nothing half done. */
async function write(database: Database, { added, superseded }: Merge, aside: SetAside[]): Promise<void> {
  const transaction = database.transaction(['saves', 'current', 'aside'], 'readwrite');
  const saves = transaction.objectStore('saves');
  const current = transaction.objectStore('current');

  async function fill(): Promise<void> {
    for (const { id } of superseded) await saves.delete(id);
    await Promise.all(added.map(async (save) => saves.put(save, save.id)));
    for (const { id, reason, value } of aside) {
      if (await saves.count(id)) continue;
      await Promise.all([saves.put(value, id), transaction.objectStore('aside').put(reason, id)]);
    }
    // A place without a game of its own gets the latest that came.
    const latest = new Map(added.toSorted((a, b) => a.saved - b.saved).map((save) => [placeOf(save), save]));
    for (const [place, save] of latest) {
      const held = await saves.get((await current.get(slotOf(place))) ?? '');
      if (isSave(held) && !givesWay(held, save)) continue;
      await current.put(save.id, slotOf(place));
      if (isSave(held)) await saves.delete(held.id);
    }
  }
  const filling = fill().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  await Promise.all([filling, transaction.done]);
}

/** Shows an imported game in place of an earlier stage of it, or of a board that was never played. */
async function showImported(
  { store }: Services,
  session: Session,
  { added, superseded }: Merge,
): Promise<void> {
  const shown = session.autosave.current;
  const isSuperseded = (save: Save): boolean => superseded.some(({ id }) => id === save.id);
  session.autosave.forget((save) => isBlank(save) || isSuperseded(save));
  if (!shown) return;
  const laterStage = isSuperseded(shown) ? added.find(({ began }) => began === shown.began) : undefined;
  const restored = laterStage ?? (await store.current(placeOf(shown)));
  if (restored && !isBlank(restored) && (laterStage || givesWay(shown, restored)))
    await session.resume(restored);
}

/** Merges a checked backup in, and returns how many of its games were new. */
export async function importBackup(services: Services, checked: Checked): Promise<number> {
  const { store, settings, sessions } = services;
  const played = checked.saves.filter((save) => !isBlank(save));
  const merge = mergeSaves((await loadLibrary(services)).saves, played);
  const isWritten = await store.use((database) => write(database, merge, checked.aside).then(() => true));
  if (!isWritten) throw new Error('This browser’s storage is full or blocked.');

  for (const list of checked.lists) await (await loadWords(services)).lists.add(list);
  restoreSettings(settings, checked.settings);
  for (const session of sessions) await showImported(services, session, merge);
  return merge.added.length;
}
