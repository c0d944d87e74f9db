// All that the app adds to Words' elements, apart from online play, as one download.
import '../elements/picture.ts';
import '../index.ts';
import type { App } from '../../../app/app.ts';
import type { ThumbnailRenderer } from '../../../app/game.ts';
import { adoptStyles } from '../../../app/kit/sheet.ts';
import type { StartInfo } from '../../../app/storage/save.ts';
import { findServer } from '../../../online/availability.ts';
import { mayBeSignedIn } from '../../../online/signed-in.ts';
import { engine } from '../engine/index.ts';
import { parseLink } from '../rules/link.ts';
import { askBeforeRevealing, findRevealed } from './fair-play.ts';
import { ImportSheet } from './import-sheet.ts';
import { defineTappedWords } from './lookup/word-taps.ts';
import { NewGameSheet } from './new-game-sheet.ts';
import { lastOnlineGame } from './online/last-shown.ts';
import { loadOnlinePlay } from './online/load.ts';
import { reviewGame, WordsReplaySheet } from './replay/replay-sheet.ts';
import {
  ONLINE_ROUTE,
  parseOnlineRoute,
  parseStudyRoute,
  REPLAY_ADDRESS,
  REPLAY_ROUTE,
  type StudyPage,
  setupQueryIn,
} from './routes.ts';
import { createSave } from './save.ts';
import { WordsScreen } from './screen.ts';
import { loadStudyPage, openStudyPage } from './study-tools.ts';
import { renderThumbnail } from './summary.ts';
import { exportLists, rebuildList } from './word-lists.ts';
import styles from './words.css?inline';
import { WordsApp } from './words-app.ts';

adoptStyles(styles);

/** Makes Words' session and screen, and gives what `game.ts` and the listing ask of them. */
export function startWords(app: App) {
  // The worker downloads while the saves are read.
  engine.warmUp();
  const words: WordsApp = new WordsApp(
    app,
    (owner) => new WordsScreen(owner),
    () => openStudyPage(words, 'study'),
    async () => ((await mayBeSignedIn()) ? (await loadOnlinePlay(words)).client : undefined),
  );
  defineTappedWords(words);
  const thumbnails: ThumbnailRenderer = (save, open, signal) =>
    renderThumbnail(save, app.settings.get('theme'), open, signal);
  return {
    words,
    thumbnails,
    exportLists,
    rebuildList,
    openAddress: (hash: string, signal: AbortSignal) => openAddress(words, hash, signal),
    openLast: (signal: AbortSignal) => openLast(words, signal),
    openNewGame: () => NewGameSheet.open(words),
    importFile: (file: File) => void ImportSheet.open(words, file),
    review: (record: string) => reviewGame(words, record),
    checkRecord: async (record: string, startInfo: StartInfo, signal: AbortSignal) =>
      createSave(await engine.ask('open', record, signal), startInfo),
    loadOnlinePlay: () => loadOnlinePlay(words),
  };
}

function openAddress(words: WordsApp, hash: string, signal: AbortSignal): Promise<void> {
  if (REPLAY_ROUTE.test(hash)) return openReplayLink(words, hash, signal);
  const page = parseStudyRoute(hash);
  if (page) return openStudyLink(words, page, signal);
  return ONLINE_ROUTE.test(hash) ? openOnline(words, hash, signal) : openGame(words, hash, signal);
}

/** A bad link is refused, and leaves the player in the game of Words that they were in. */
async function openGame(words: WordsApp, hash: string, signal: AbortSignal): Promise<void> {
  try {
    await words.open(setupQueryIn(hash), signal);
  } catch (error) {
    await words.open('', signal);
    throw error;
  }
}

async function openReplayLink(words: WordsApp, hash: string, signal: AbortSignal): Promise<void> {
  await words.open('', signal);
  const game = await engine.ask('open', parseLink(hash.slice(REPLAY_ADDRESS.length + 1)), signal);
  const revealed = await findRevealed(words, game);
  if (signal.aborted) return;
  // The address counts as open once its first sheet is, which may be a question.
  void askBeforeRevealing(words, revealed).then((isAgreed) =>
    isAgreed ? WordsReplaySheet.open(words, game, { link: hash }) : undefined,
  );
}

async function openStudyLink(words: WordsApp, page: StudyPage, signal: AbortSignal): Promise<void> {
  const [sheet] = await Promise.all([loadStudyPage[page](), words.app.screen ?? openLast(words, signal)]);
  if (!signal.aborted) void sheet.open(words);
}

/** The online game that was on screen last or, failing that, this device's own. */
async function openLast(words: WordsApp, signal: AbortSignal): Promise<void> {
  const id = lastOnlineGame();
  const openOwn = (): Promise<void> => words.open('', signal);
  if (!id) return openOwn();
  await loadOnlinePlay(words)
    .then((online) => online.showGame(id, signal))
    .catch(openOwn);
}

async function openOnline(words: WordsApp, hash: string, signal: AbortSignal): Promise<void> {
  const route = parseOnlineRoute(hash) ?? { to: 'cut' };
  // On a first visit, the game behind a link's sheet would otherwise show for as long as these take.
  if (route.to === 'join' || route.to === 'signin')
    await Promise.allSettled([loadOnlinePlay(words), findServer()]);
  if (route.to !== 'game' && !words.app.screen) await openLast(words, signal);
  try {
    await (await loadOnlinePlay(words)).openRoute(route, signal);
  } catch (error) {
    if (!words.app.screen) await words.open('', signal);
    throw error;
  }
}
