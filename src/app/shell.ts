// Starts the app.

import { EMBED_ADDRESS, prefixPattern, RECEIVED_ADDRESS } from './addresses.ts';
import { App } from './app.ts';
import { loadShellSheets } from './bar.ts';
import type { Game } from './game.ts';
import { IS_APPLE_WEB_APP } from './install.ts';
import { followLanguage } from './language.ts';

export async function startShell(games: ((app: App) => Game)[]): Promise<void> {
  const app = new App();
  await followLanguage(app);
  // The database opens while the page is still being laid out.
  void app.store.use(async () => {});
  for (const createGame of games) app.addGame(createGame(app));
  app.routes.push({
    pattern: prefixPattern(EMBED_ADDRESS),
    async open(_hash, signal) {
      const [{ EmbedSheet }] = await Promise.all([loadShellSheets(), app.openLastGame(signal)]);
      if (!signal.aborted) void EmbedSheet.open(app);
    },
  });
  app.routes.push({
    pattern: prefixPattern(RECEIVED_ADDRESS),
    async open(hash, signal) {
      const [{ openReceivedFiles }] = await Promise.all([loadShellSheets(), app.openLastGame(signal)]);
      if (!signal.aborted) await openReceivedFiles(app, hash);
    },
  });
  addEventListener('keydown', ({ key, target }) => {
    if (target === document.body && key.startsWith('Arrow')) app.screen?.board.focus();
  });

  await app.router.start();
  for (const game of app.games) game.startInBackground?.();
  warnOfErasureBetweenGames(app);
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    // Private windows refuse service workers. The games play as well without one, only not offline.
    await installServiceWorker(app).catch(() => {});
  }
}

/** At a return visit, a new screen and the end of a game, so that the warning never interrupts play. */
function warnOfErasureBetweenGames(app: App): void {
  const warn = (): unknown =>
    import('./storage-warning.ts').then(({ warnOfErasure }) => warnOfErasure(app)).catch(() => {});
  const shownSave = () => app.sessions.find(({ board }) => board === app.screen?.board)?.autosave.current;
  let wasOver = shownSave()?.over;
  app.addEventListener('screen-change', warn);
  app.addEventListener('change', () => {
    if (shownSave()?.over && !wasOver) warn();
    wasOver = shownSave()?.over;
  });
  if (shownSave()?.turns !== 0 || IS_APPLE_WEB_APP) warn();
}

async function installServiceWorker(app: App): Promise<void> {
  // Installing comes first, so that a first visit gets the rest of the app only once, into the cache.
  if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register('./sw.js');
  await navigator.serviceWorker.ready;
  const { watchForUpdates } = await import('./updates.ts');
  await watchForUpdates(app);
}
