// What the app holds back while a game is being played: which words are good, and the tiles that are hidden.
import { Task } from '@lit/task';
import type { App } from '../../../app/app.ts';
import type { AppElement } from '../../../app/element.ts';
import { ask } from '../../../app/kit/question-sheet.ts';
import { loadSaves, uncheckedRecordOf } from '../../../app/storage/all-saves.ts';
import { isUnplayed, type Save } from '../../../app/storage/save.ts';
import { msg } from '../../../app/text.ts';
import { timeUntilLoss } from '../rules/clock.ts';
import { hasFinished } from '../rules/ending.ts';
import { formatRecord, parseRecord, type Setup, type State, start } from '../rules/index.ts';
import { humanSeats } from '../rules/players.ts';
import { onlineGameAddress } from './routes.ts';
import type { PlayedGame } from './save.ts';
import { SAVE_FORMAT } from './save-format.ts';
import type { WordsApp } from './words-app.ts';

/** The games on this device that are still being played. A finished one is so again after an undo. */
export async function loadUnfinished({ app, session }: WordsApp): Promise<Save[]> {
  const saves = await loadSaves(app, SAVE_FORMAT.id);
  // The list leaves out a game without a move, and one that has only been undone.
  const { current } = session.autosave;
  if (current && !saves.includes(current)) saves.push(current);
  return saves.filter(({ over }) => !over);
}

// Which words are good. Nothing says so while an online game, or a game with challenges, is live.

/** A game that is off the screen stays live for this long after a move, so an abandoned one locks nobody out. */
const LIVE_MS = 60 * 60_000;

/** An `other` game is not the one on the screen. */
type LiveGame = 'online' | 'other-online' | 'challenge' | 'other-challenge' | 'none';

/** A time far ahead comes from a clock that was wrong, and must not lock the tool until then. */
const isWithin = (span: number, time: number, now: number): boolean => Math.abs(now - time) < span;

/** It goes by the games as the device last knew them, so it needs no connection. */
async function findLiveOnlineGame(words: WordsApp): Promise<LiveGame | undefined> {
  const client = await words.loadOnlineClient();
  if (!client) return undefined;
  const games = client.games
    .all()
    .filter(({ status, resigned, seat }) => status === 'playing' && !resigned[seat]);
  if (games.some(({ id }) => words.app.screen?.address === onlineGameAddress(id))) return 'online';
  const serverTime = client.now();
  const isLive = games.some(({ updated, clock }) =>
    isWithin(Math.max(LIVE_MS, clock ? timeUntilLoss(clock, 0) : 0), updated, serverTime),
  );
  return isLive ? 'other-online' : undefined;
}

function hasChallenges(save: Save): boolean {
  return Boolean((uncheckedRecordOf(save)?.setup as Partial<Setup> | undefined)?.challenge);
}

async function findLiveGame(words: WordsApp): Promise<LiveGame> {
  const { app, screen, session } = words;
  const { state } = session.board;
  if (app.screen === screen && state?.challenge && !state.over) return 'challenge';
  // Online play that cannot be loaded cannot be played either.
  const online = await findLiveOnlineGame(words).catch(() => undefined);
  if (online) return online;
  const isLive = (await loadUnfinished(words)).some(
    (save) => !isUnplayed(save) && isWithin(LIVE_MS, save.saved, Date.now()) && hasChallenges(save),
  );
  return isLive ? 'other-challenge' : 'none';
}

/** A task whose value is the kind of game that is live, and which runs again whenever that may have changed. */
export function watchLiveGame(host: AppElement, words: WordsApp): Task<[], LiveGame> {
  const task = new Task<[], LiveGame>(host, { args: () => [], task: () => findLiveGame(words) });
  const check = (): Promise<void> => task.run();
  host.listen(words.session, 'change', check);
  // A game may have begun or ended in another tab or window.
  host.listen(document, 'visibilitychange', check);
  host.listen(window, 'focus', check);
  words
    .loadOnlineClient()
    .then((client) => client && host.listen(client, 'change', check))
    .catch(() => {});
  return task;
}

function explainLock(game: Exclude<LiveGame, 'none'>): string {
  switch (game) {
    case 'online':
      return msg('To keep play fair, words cannot be looked up while you are in an online game.');
    case 'other-online':
      return msg(
        'To keep play fair, words cannot be looked up while another game, an online one, is unfinished.',
      );
    case 'challenge':
      return msg('To keep play fair, words cannot be looked up while you are in a game with challenges.');
    case 'other-challenge':
      return msg(
        'To keep play fair, words cannot be looked up while another game, one with challenges, is unfinished.',
      );
  }
}

/** Why the word tool is closed, and when it opens. */
export function describeLiveGame(game: Exclude<LiveGame, 'none'>): { why: string; until: string } {
  const until =
    game === 'other-challenge'
      ? msg('Open it from Your games and finish or resign it, or wait until an hour after its last move.')
      : msg(
          'They can once that game is over, or once you have left it and an hour has passed without a move.',
        );
  return { why: explainLock(game), until };
}

/** What keeps a game or a position from being rated, and from being played on in a copy. */
export type Seal = 'own-challenges' | Exclude<LiveGame, 'none'>;

/**
 * A file, a recording or a position can hold any word and any rack, so rating it is a way to look words up. One that
 * was played until somebody went out is no quick question, and stays open, as every game that was dealt here does.
 */
export async function findSeal(words: WordsApp, game: State): Promise<Seal | undefined> {
  if (game.challenge && !game.over) return 'own-challenges';
  const hasGoneOut = game.ending === 'out' || game.held?.includes(0);
  if (!(game.source ?? game.opening) || hasGoneOut) return undefined;
  const live = await findLiveGame(words);
  return live === 'none' ? undefined : live;
}

/** Why there are no ratings, and how to get them. */
export function describeSeal(seal: Seal): string {
  if (seal === 'own-challenges')
    return msg(
      'Moves are rated once this game is over, since ratings would show which words are good. Until then, you cannot play from here either.',
    );
  const { why, until } = describeLiveGame(seal);
  if (seal === 'other-challenge') return `${why} ${until} ${msg('Then open this again to have it rated.')}`;
  const advice = msg(
    'So this is not rated. Open it again once that game is over, or once you have left it and an hour has passed without a move.',
  );
  return `${why} ${advice}`;
}

// Hidden tiles. A replay, a link and a file show every rack, so looking at an unfinished game counts as help in it.

const hasSeveralPeople = ({ players }: Pick<Setup, 'players'>): boolean => humanSeats(players).length > 1;
const isGroupGame = ({ record }: Save): boolean => hasSeveralPeople(parseRecord(record).setup);

/** Whether people are keeping their tiles from each other. Forward must not show such a game again unasked. */
export const hasSecretRacks = (state: State): boolean => hasSeveralPeople(state) && !hasFinished(state);

/** The unfinished games on this device that have a game's deal, as two do that open with the same rack. */
async function findSameDeal(words: WordsApp, { record }: PlayedGame): Promise<Save[]> {
  const { racks } = start(record.setup);
  return (await loadUnfinished(words)).filter((save) => {
    try {
      return start(parseRecord(save.record).setup).racks.some((rack, seat) => rack === racks[seat]);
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
