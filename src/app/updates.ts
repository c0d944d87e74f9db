import { Workbox } from 'workbox-window';
import type { App } from './app.ts';
import { CACHE_ALL_GAMES } from './cache-protocol.ts';
import { isUnplayed } from './storage/save.ts';

/** Whether reloading now would lose no game in progress. */
async function isSafe({ sessions, store }: App): Promise<boolean> {
  await Promise.all(sessions.filter(({ started }) => started).map(({ board }) => board.ready));
  const saves = sessions.flatMap(({ autosave }) => autosave.saves);
  const inProgress = saves.filter((save) => !save.over && !isUnplayed(save));
  return (await Promise.all(inProgress.map((save) => store.isStored(save)))).every(Boolean);
}

/**
 * Has every game cached once the player has made a move or opened a second game. A version that is waiting needs its
 * own files too.
 */
function cacheGamesWhenWanted(app: App, registration: ServiceWorkerRegistration): void {
  let isWanted = false;

  function ask(): void {
    if (!isWanted) return;
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.postMessage({ type: CACHE_ALL_GAMES });
  }

  function check(): void {
    if (isWanted) return;
    const isOtherGame = app.sessions.length > 1 || (app.screen && app.screen.gameId !== app.games[0]?.id);
    isWanted = isOtherGame || app.sessions.some(({ autosave }) => autosave.current?.turns);
    ask();
  }

  app.addEventListener('change', check);
  addEventListener('online', ask);
  document.addEventListener('visibilitychange', ask);
  check();
}

/**
 * Registers the service worker, and offers each new version. Only the player ever reloads the page.
 * `onWaiting` is called while this version's files can still be had: another tab may take the update at any time.
 */
export async function watchForUpdates(app: App, onWaiting: () => void): Promise<void> {
  const workbox = new Workbox('./sw.js');
  let isAccepted = false;

  async function update(): Promise<void> {
    if (!(await isSafe(app))) {
      offer('Your game cannot be saved here, so finish it before you update.');
      return;
    }
    isAccepted = true;
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.waiting && navigator.serviceWorker.controller) workbox.messageSkipWaiting();
    else location.reload();
  }

  function offer(text: string): void {
    app.notices.show('update', { text, action: { label: 'Update', run: () => void update() } });
  }

  workbox.addEventListener('waiting', () => {
    onWaiting();
    offer('A new version is ready.');
  });
  workbox.addEventListener('controlling', () => {
    if (isAccepted) void update();
  });
  cacheGamesWhenWanted(app, await navigator.serviceWorker.ready);
  await workbox.register();

  // An installed app can stay open for weeks without the navigation that would check for an update.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}
