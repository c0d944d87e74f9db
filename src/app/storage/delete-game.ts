import type { App } from '../app.ts';
import { msg } from '../text.ts';
import { loadSaves, repeatsFinish } from './all-saves.ts';
import { readJournal, removeFromJournal } from './journal.ts';
import type { Save } from './save.ts';
import type { Session } from './session.ts';

/** Deletes these saves and no others. It rejects if storage is blocked. */
export async function deleteSaves(app: App, ids: ReadonlySet<string>): Promise<void> {
  const isDeleted = await app.store.use(async (database) => {
    const { store: saves, done } = database.transaction('saves', 'readwrite');
    await Promise.all([...[...ids].map((id) => saves.delete(id)), done]);
    return true;
  });
  if (!isDeleted) throw new Error(msg('The game was not deleted, since this browser’s storage is blocked.'));

  for (const id of ids) removeFromJournal(id);
  for (const { autosave } of app.sessions) autosave.forget(({ id }) => ids.has(id));
}

/** Deletes a game, with any copy of it that the list leaves out. It resolves to the function that brings it back. */
export async function deleteGame(app: App, listed: Save): Promise<() => Promise<void>> {
  const { store } = app;
  const save = await latestStage(app, listed);
  const repeats = (await store.list()).saves.filter((other) => repeatsFinish(other, save));
  const unwritten = readJournal(store.formats).find((write) => write.save.id === save.id);
  const ids = new Set([save.id, ...repeats.map(({ id }) => id), ...(unwritten?.supersedes ?? [])]);

  await deleteSaves(app, ids);
  const showing = app.sessions.find(({ autosave }) => autosave.current && ids.has(autosave.current.id));
  if (showing) await takeOffBoard(app, showing, save.game);

  return async () => {
    if (!(await store.use((database) => database.put('saves', save, save.id))))
      throw new Error(msg('The game was not brought back, since this browser’s storage is full or blocked.'));
    await showing?.resume(save);
  };
}

/** A computer player may have moved since the list was made, which replaces the save. */
async function latestStage(app: App, listed: Save): Promise<Save> {
  await app.sessions.find(({ board }) => board.isConnected)?.board.ready;
  const stages = (await loadSaves(app, listed.game)).filter(({ began }) => began === listed.began);
  return stages.find(({ id }) => id === listed.id) ?? stages[0] ?? listed;
}

/** A board that is not on screen gets its next game when it is shown. */
async function takeOffBoard(app: App, session: Session, gameId: string): Promise<void> {
  session.autosave.current = undefined;
  if (app.screen?.board !== session.board) return;
  await app.games.find(({ id }) => id === gameId)?.open(new AbortController().signal);
}
