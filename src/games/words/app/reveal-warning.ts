// A replay, a link and a file show every rack, so looking at a game that is still being played counts as help in it.

import type { App } from '../../../app/app.ts';
import { ask } from '../../../app/kit/question-sheet.ts';
import { loadSaves } from '../../../app/storage/all-saves.ts';
import type { Save } from '../../../app/storage/save.ts';
import { msg } from '../../../app/text.ts';
import { hasFinished } from '../rules/ending.ts';
import { formatRecord, parseRecord, type Setup, type State, start } from '../rules/index.ts';
import { humanSeats } from '../rules/players.ts';
import type { PlayedGame } from './save.ts';
import { SAVE_FORMAT } from './save-format.ts';
import type { WordsApp } from './words-app.ts';

const hasSeveralPeople = ({ players }: Pick<Setup, 'players'>): boolean => humanSeats(players).length > 1;
const isGroupGame = ({ record }: Save): boolean => hasSeveralPeople(parseRecord(record).setup);

/** Whether people are keeping their tiles from each other. Forward must not show such a game again unasked. */
export const hasSecretRacks = (state: State): boolean => hasSeveralPeople(state) && !hasFinished(state);

/** The unfinished games on this device that have a game's deal, as two do that open with the same rack. */
async function findSameDeal({ app, session }: WordsApp, { record }: PlayedGame): Promise<Save[]> {
  const { racks } = start(record.setup);
  const saves = await loadSaves(app, SAVE_FORMAT.id);
  // A game without a move is not listed.
  const { current } = session.autosave;
  if (current && !saves.includes(current)) saves.push(current);
  return saves.filter((save) => {
    try {
      return (
        !save.over && start(parseRecord(save.record).setup).racks.some((rack, seat) => rack === racks[seat])
      );
    } catch {
      return false;
    }
  });
}

/** The games in progress whose tiles a game gives away. One person's assisted game has nothing left to protect. */
export async function findRevealed(words: WordsApp, game: PlayedGame): Promise<Save[]> {
  return (await findSameDeal(words, game)).filter(
    (save) => !parseRecord(save.record).assisted || isGroupGame(save),
  );
}

/** Whether a game is a copy of one with challenges that is still being played on this device. */
export async function hasChallengeGameUnderWay(words: WordsApp, game: PlayedGame): Promise<boolean> {
  return (await findSameDeal(words, game)).some((save) => parseRecord(save.record).setup.challenge);
}

/** Changes the save in place, since a new one would become the game to resume. */
async function markStoredGame({ store }: App, save: Save): Promise<void> {
  const record = formatRecord({ ...parseRecord(save.record), assisted: true });
  await store.use((database) => database.put('saves', { ...save, record }, save.id));
}

/** Asks, if there are any games, and marks them as assisted. Resolves to whether to go on. */
export async function askBeforeRevealing(
  { app, session }: WordsApp,
  saves: Save[],
  question = { heading: msg('Look before the end?'), yes: msg('Look anyway') },
): Promise<boolean> {
  if (saves.length === 0) return true;
  const text = saves.some(isGroupGame)
    ? msg(
        'This shows every player’s tiles in a game that is still being played, so ask the others first. That game will count as assisted.',
      )
    : msg(
        'This shows hidden tiles of a game that you are still playing. That game will be marked as assisted, as it is by a hint.',
      );
  if (!(await ask(app, { ...question, text, no: msg('Not now') }))) return false;
  for (const save of saves) {
    if (save.began === session.autosave.current?.began) await session.markAssisted();
    else await markStoredGame(app, save);
  }
  return true;
}

/** Whoever has a link or a file can read it elsewhere. One person may do so with their own game unasked. */
export function askBeforeSharing(words: WordsApp, revealed: Save[]): Promise<boolean> {
  return askBeforeRevealing(words, revealed.filter(isGroupGame), {
    heading: msg('Share before the end?'),
    yes: msg('Share anyway'),
  });
}
