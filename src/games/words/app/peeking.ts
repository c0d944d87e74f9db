// A replay shows every rack, so watching a game that is still being played counts as help in it.

import { QuestionSheet } from '../../../app/kit/question-sheet.ts';
import { loadLibrary } from '../../../app/storage/library.ts';
import type { Save } from '../../../app/storage/save.ts';
import { parseRecord, start } from '../rules/index.ts';
import type { Game } from './save.ts';
import type { Words } from './words-app.ts';

const QUESTION = {
  heading: 'Look before the end?',
  text: 'This shows hidden tiles of a game that you are still playing. That game will be marked as assisted, as it is by a hint.',
  yes: 'Look anyway',
  no: 'Not now',
};

/** A link has the game's own setup. A file has none, but opens with the same rack and move. */
function isRevealedBy({ record, state }: Game, save: Save): boolean {
  try {
    const { setup, moves, assisted } = parseRecord(save.record);
    if (save.over || assisted) return false;
    if (!record.setup.gcg) return JSON.stringify(setup) === JSON.stringify(record.setup);
    return moves[0] === record.moves[0] && start(setup).racks[0] === state.log[0]?.rack;
  } catch {
    return false;
  }
}

/** Resolves to whether the player has agreed, and the game is marked. It is then on the board. */
export async function askToPeek({ session, services }: Words, save: Save): Promise<boolean> {
  if (!(await new QuestionSheet(services, QUESTION).ask())) return false;
  if (save.began !== session.autosave.current?.began) await session.resume(save);
  await session.markAssisted();
  return true;
}

/** Resolves to whether a game may be watched, having asked about each of the player's own that it gives away. */
export async function mayWatch(words: Words, watched: Game): Promise<boolean> {
  const { saves } = await loadLibrary(words.services);
  for (const save of saves) {
    if (save.game === 'words' && isRevealedBy(watched, save) && !(await askToPeek(words, save))) return false;
  }
  return true;
}
