// A replay shows every rack, so watching a game that is still being played counts as help in it.

import { ask } from '../../../app/kit/question-sheet.ts';
import { loadSaves } from '../../../app/storage/all-saves.ts';
import type { Save } from '../../../app/storage/save.ts';
import { parseRecord, start } from '../rules/index.ts';
import type { PlayedGame } from './save.ts';
import { SAVE_FORMAT } from './save-format.ts';
import type { WordsApp } from './words-app.ts';

const QUESTION = {
  heading: 'Look before the end?',
  text: 'This shows hidden tiles of a game that you are still playing. That game will be marked as assisted, as it is by a hint.',
  yes: 'Look anyway',
  no: 'Not now',
};

/** A link has the game's own setup. A file has none, but opens with the same rack and move. */
function isRevealedBy({ record, state }: PlayedGame, save: Save): boolean {
  try {
    const { setup, moves, assisted } = parseRecord(save.record);
    if (save.over || assisted) return false;
    if (!record.setup.gcg) return JSON.stringify(setup) === JSON.stringify(record.setup);
    return moves[0] === record.moves[0] && start(setup).racks[0] === state.log[0]?.rack;
  } catch {
    return false;
  }
}

/** The player's own games in progress whose tiles another game gives away. */
export async function findRevealed({ app }: WordsApp, watched: PlayedGame): Promise<Save[]> {
  return (await loadSaves(app, SAVE_FORMAT.id)).filter((save) => isRevealedBy(watched, save));
}

/** Asks about each game, and marks it as assisted. Resolves to whether the player agreed to all of them. */
export async function askBeforeRevealing({ app, session }: WordsApp, saves: Save[]): Promise<boolean> {
  for (const save of saves) {
    if (!(await ask(app, QUESTION))) return false;
    if (save.began !== session.autosave.current?.began) await session.resume(save);
    await session.markAssisted();
  }
  return true;
}
