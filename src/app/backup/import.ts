import { errorFrom } from '../../core/coded-message.ts';
import type { App } from '../app.ts';
import type { BackupAttachments } from '../game.ts';
import { loadAllSaves } from '../storage/all-saves.ts';
import type { Database } from '../storage/database.ts';
import { isUnplayed, type Save, type SaveFormats, UNKNOWN_GAME } from '../storage/save.ts';
import type { Session } from '../storage/session.ts';
import type { SetAside, Store } from '../storage/store.ts';
import { explain, msg, str } from '../text.ts';
import type { BackedUpGame, Backup } from './format.ts';
import { type Merge, mergeSaves } from './merge.ts';

/** A backup whose games have been replayed. */
export interface CheckedBackup extends Pick<Backup, 'settings' | 'aside'> {
  saves: Save[];
  attachments: { kind: BackupAttachments; store(): Promise<void> }[];
  /** For each game or attachment that could not be opened, its number and the cause. */
  errors: string[];
}

/** Enough questions at once to keep the worker busy. */
const BATCH = 50;

const describeRefusal = (number: number, cause: string): string => msg(str`Game ${number}: ${cause}`);

async function saveOf({ games }: App, backedUp: BackedUpGame, signal: AbortSignal): Promise<Save> {
  const game = backedUp.game === undefined ? games[0] : games.find(({ id }) => id === backedUp.game);
  if (!game) throw errorFrom(UNKNOWN_GAME);
  const save = await (await game.loadListing()).checkRecord(backedUp.record, backedUp, signal);
  return { ...save, saved: backedUp.saved };
}

/** Replays every game, so that no score is taken on trust. It changes nothing. */
export async function checkBackup(
  app: App,
  kinds: BackupAttachments[],
  { games, attachments, settings, aside }: Backup,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<CheckedBackup> {
  const checked: CheckedBackup = { settings, aside, saves: [], attachments: [], errors: [] };
  for (const kind of kinds) {
    for (const [index, item] of (attachments[kind.key] ?? []).entries()) {
      try {
        checked.attachments.push({ kind, store: await kind.check(item, signal) });
      } catch (error) {
        checked.errors.push(kind.describeRefusal(index + 1, explain(error)));
      }
    }
  }
  for (let first = 0; first < games.length; first += BATCH) {
    onProgress(first);
    const outcomes = await Promise.allSettled(
      games.slice(first, first + BATCH).map((game) => saveOf(app, game, signal)),
    );
    signal.throwIfAborted();
    for (const [index, outcome] of outcomes.entries()) {
      if (outcome.status === 'fulfilled') checked.saves.push(outcome.value);
      else checked.errors.push(describeRefusal(first + index + 1, explain(outcome.reason)));
    }
  }
  return checked;
}

/** Merges a checked backup in, and returns how many of its games were new. */
export async function importBackup(app: App, checked: CheckedBackup): Promise<number> {
  const merge = await storeSaves(app, checked.saves, checked.aside);
  for (const { store } of checked.attachments) await store();
  app.settings.restore(checked.settings);
  for (const session of app.sessions) await showImported(app.store, session, merge);
  return merge.added.length;
}

/** Merges saves into those on this device, and displaces no game in progress. Rejects if they cannot be stored. */
async function storeSaves(app: App, saves: Save[], aside: SetAside[]): Promise<Merge> {
  const { store } = app;
  const played = saves.filter((save) => !isUnplayed(save));
  const merge = mergeSaves((await loadAllSaves(app)).saves, played);
  const isWritten = await store.use((database) =>
    write(database, store.formats, merge, aside).then(() => true),
  );
  if (!isWritten) throw new Error(msg('This browser’s storage is full or blocked.'));
  return merge;
}

/** An unplayed board makes room for a game to go on with, if it was dealt at random or is that game's own. */
function canBeReplacedBy(held: Save, imported: Save): boolean {
  return (
    isUnplayed(held) && !held.side && !imported.over && (held.link === '' || held.link === imported.link)
  );
}

/** One transaction, so that a failure leaves nothing half done. */
async function write(
  database: Database,
  formats: SaveFormats,
  { added, superseded }: Merge,
  aside: SetAside[],
): Promise<void> {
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
    // A slot without a game of its own gets the latest that came.
    const inOrder = added.toSorted((first, second) => first.saved - second.saved);
    for (const [slot, save] of new Map(inOrder.map((each) => [formats.slotOf(each), each]))) {
      const held = await saves.get((await current.get(slot)) ?? '');
      if (formats.isSave(held) && !canBeReplacedBy(held, save)) continue;
      await current.put(save.id, slot);
      if (formats.isSave(held)) await saves.delete(held.id);
    }
  }
  const filling = fill().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  await Promise.all([filling, transaction.done]);
}

/** Shows an imported game in place of an earlier stage of it, or of a board that was never played. */
async function showImported(store: Store, session: Session, { added, superseded }: Merge): Promise<void> {
  const shown = session.autosave.current;
  const isSuperseded = (save: Save): boolean => superseded.some(({ id }) => id === save.id);
  session.autosave.forget((save) => isUnplayed(save) || isSuperseded(save));
  if (!shown) return;
  const laterStage = isSuperseded(shown) ? added.find(({ began }) => began === shown.began) : undefined;
  const latest = session.findSaveToReplaceFirstVisit(
    added.toSorted((first, second) => second.saved - first.saved),
  );
  if (latest) return session.resume(latest);
  const restored = laterStage ?? (await store.current(store.formats.slotOf(shown)));
  if (restored && !isUnplayed(restored) && (laterStage || canBeReplacedBy(shown, restored)))
    await session.resume(restored);
}
