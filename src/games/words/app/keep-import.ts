import { loadAllSaves } from '../../../app/storage/all-saves.ts';
import { msg } from '../../../app/text.ts';
import { createSave, type PlayedGame } from './save.ts';
import type { WordsApp } from './words-app.ts';

/** Adds a game to Your games without displacing the game in progress. Resolves to a sentence on how that went. */
export async function keepImport(
  { app, session }: WordsApp,
  game: PlayedGame,
  began: number,
): Promise<string> {
  const save = createSave(game, { link: '', began });
  const { saves } = await loadAllSaves(app);
  if (saves.some(({ record }) => record === save.record)) return msg('It was in Your games already.');
  app.store.add(save);
  session.autosave.hold(save);
  if (await app.store.isStored(save)) return msg('It is now in Your games.');
  return msg('It is in Your games, but storage has refused it so far, so keep the file.');
}
