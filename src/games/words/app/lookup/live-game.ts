// The word tool and the definitions are closed while the player has a live game in which they would be cheating.
import { Task } from '@lit/task';
import type { AppElement } from '../../../../app/element.ts';
import { loadSaves, uncheckedRecordOf } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg } from '../../../../app/text.ts';
import { mayBeSignedIn } from '../../../../online/signed-in.ts';
import { timeUntilLoss } from '../../rules/clock.ts';
import type { Setup } from '../../rules/state.ts';
import { loadOnlinePlay, unfinishedOnlineGames } from '../online/load.ts';
import { onlineGameAddress } from '../routes.ts';
import { SAVE_FORMAT } from '../save-format.ts';
import type { WordsApp } from '../words-app.ts';

/** A game that is off the screen stays live for this long after a move, so an abandoned one locks nobody out. */
const LIVE_MS = 60 * 60_000;

type LiveGame = 'online' | 'challenge' | 'none';

/** A time far ahead comes from a clock that was wrong, and must not lock the tool until then. */
const isWithin = (span: number, time: number, now: number): boolean => Math.abs(now - time) < span;

async function hasLiveOnlineGame(words: WordsApp): Promise<boolean> {
  const games = await unfinishedOnlineGames(words);
  if (games.length === 0) return false;
  const serverTime = (await loadOnlinePlay(words)).client.now();
  return games.some(
    ({ id, updated, clock }) =>
      words.app.screen?.address === onlineGameAddress(id) ||
      isWithin(Math.max(LIVE_MS, clock ? timeUntilLoss(clock, 0) : 0), updated, serverTime),
  );
}

function hasChallenges(save: Save): boolean {
  return Boolean((uncheckedRecordOf(save)?.setup as Partial<Setup> | undefined)?.challenge);
}

async function hasLiveChallengeGame({ app, screen, session }: WordsApp): Promise<boolean> {
  const { state } = session.board;
  if (app.screen === screen && state?.challenge && !state.over) return true;
  const saves = await loadSaves(app, SAVE_FORMAT.id);
  return saves.some((save) => !save.over && isWithin(LIVE_MS, save.saved, Date.now()) && hasChallenges(save));
}

async function findLiveGame(words: WordsApp): Promise<LiveGame> {
  // Online play that cannot be loaded cannot be played either.
  if (await hasLiveOnlineGame(words).catch(() => false)) return 'online';
  return (await hasLiveChallengeGame(words)) ? 'challenge' : 'none';
}

/** A task whose value is the kind of game that is live, and which runs again whenever that may have changed. */
export function watchLiveGame(host: AppElement, words: WordsApp): Task<[], LiveGame> {
  const task = new Task<[], LiveGame>(host, { args: () => [], task: () => findLiveGame(words) });
  const check = (): Promise<void> => task.run();
  host.listen(words.session, 'change', check);
  // A game may have begun or ended in another tab or window.
  host.listen(document, 'visibilitychange', check);
  host.listen(window, 'focus', check);
  mayBeSignedIn()
    .then(async (may) => may && host.listen((await loadOnlinePlay(words)).client, 'change', check))
    .catch(() => {});
  return task;
}

/** Why the tool is closed, and when it opens. */
export function describeLiveGame(game: Exclude<LiveGame, 'none'>): { why: string; until: string } {
  const why =
    game === 'online'
      ? msg('To keep play fair, words cannot be looked up while you are in an online game.')
      : msg('To keep play fair, words cannot be looked up while you are in a game with challenges.');
  return {
    why,
    until: msg(
      'They can once that game is over, or once you have left it and an hour has passed without a move.',
    ),
  };
}
