import { Workbox } from 'workbox-window';
import type { App } from './app.ts';
import { loadShellSheets } from './bar.ts';
import { CACHE_ALL_GAMES, CACHE_OPTIONAL_FILES, optionalNameOf } from './cache-protocol.ts';
import { isUnplayed } from './storage/save.ts';
import { msg } from './text.ts';

/** Whether reloading now would lose no game in progress. */
async function isSafe({ sessions, store }: App): Promise<boolean> {
  await Promise.all(sessions.filter(({ started }) => started).map(({ board }) => board.ready));
  const saves = sessions.flatMap(({ autosave }) => autosave.saves);
  const inProgress = saves.filter((save) => !save.over && !isUnplayed(save));
  return (await Promise.all(inProgress.map((save) => store.isStored(save)))).every(Boolean);
}

/** A version that is waiting needs its own files too. */
function tellEveryVersion({ installing, waiting, active }: ServiceWorkerRegistration, message: object): void {
  for (const worker of [installing, waiting, active]) worker?.postMessage(message);
}

/** A download that failed may succeed at these times. */
function repeatWhenBack(ask: () => void): void {
  addEventListener('online', ask);
  document.addEventListener('visibilitychange', ask);
}

/** Has each optional file that the page fetches cached, including those from before the service worker had control. */
function cacheOptionalFiles(registration: ServiceWorkerRegistration): void {
  const names = new Set<string>();

  function ask(): void {
    if (names.size > 0) tellEveryVersion(registration, { type: CACHE_OPTIONAL_FILES, names: [...names] });
  }

  new PerformanceObserver((requests) => {
    const fetched = requests.getEntries().flatMap(({ name }) => optionalNameOf(name) ?? []);
    for (const name of fetched) names.add(name);
    if (fetched.length > 0) ask();
  }).observe({ type: 'resource', buffered: true });
  repeatWhenBack(ask);
}

/** Has every game cached once the player has made a move or opened a second game. */
function cacheGamesWhenWanted(app: App, registration: ServiceWorkerRegistration): void {
  let isWanted = false;

  function ask(): void {
    if (isWanted) tellEveryVersion(registration, { type: CACHE_ALL_GAMES });
  }

  function check(): void {
    if (isWanted) return;
    const isOtherGame = app.sessions.length > 1 || (app.screen && app.screen.gameId !== app.games[0]?.id);
    isWanted = isOtherGame || app.sessions.some(({ autosave }) => autosave.current?.turns);
    ask();
  }

  app.addEventListener('change', check);
  repeatWhenBack(ask);
  check();
}

/** Call while this version's files can still be had: another tab may take the update at any time. */
function loadRestOfApp({ games }: App): void {
  loadShellSheets().catch(() => {});
  for (const game of games) {
    game
      .loadListing()
      .then((listing) => listing.preload?.())
      .catch(() => {});
  }
}

/** Registers the service worker, and offers each new version. Only the player ever reloads the page. */
export async function watchForUpdates(app: App): Promise<void> {
  const workbox = new Workbox('./sw.js');
  let isAccepted = false;

  async function update(): Promise<void> {
    if (!(await isSafe(app))) {
      offer(() => msg('Your game cannot be saved here, so finish it before you update.'));
      return;
    }
    isAccepted = true;
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.waiting && navigator.serviceWorker.controller) workbox.messageSkipWaiting();
    else location.reload();
  }

  function offer(text: () => string): void {
    app.notices.show('update', () => ({
      text: text(),
      action: { label: msg('Update'), run: () => void update() },
    }));
  }

  workbox.addEventListener('waiting', () => {
    loadRestOfApp(app);
    offer(() => msg('A new version is ready.'));
  });
  workbox.addEventListener('controlling', () => {
    if (isAccepted) void update();
  });
  const registration = await navigator.serviceWorker.ready;
  cacheGamesWhenWanted(app, registration);
  cacheOptionalFiles(registration);
  await workbox.register();

  // An installed app can stay open for weeks without the navigation that would check for an update.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}
