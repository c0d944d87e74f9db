// Tells the player, once and when there is something to lose, that the browser may erase it.

import { readItem, writeItem } from '../ui/web-storage.ts';
import type { App } from './app.ts';
import { loadShellSheets } from './bar.ts';
import { IS_APPLE_WEB_APP, isSafariEngine } from './install.ts';
import { loadAllSaves } from './storage/all-saves.ts';
import { isPersistent } from './storage/persistence.ts';
import { msg } from './text.ts';

/** Other browsers erase a site only when the disk is nearly full, which is not worth a word until there is a history. */
const GAMES_WORTH_A_WARNING = 10;
/** In Safari, it waits for about as long as the tutorial takes, whose lessons it would cover. */
const TURNS_WORTH_A_WARNING = 10;
const MOVES_BEFORE_HIDING = 3;

interface Warning {
  /** Each is given once. */
  topic: 'games' | 'account' | 'installed';
  text(): string;
}

const keyOf = (topic: Warning['topic']): string => `warned.${topic}`;
const isDue = (topic: Warning['topic']): boolean => readItem('localStorage', keyOf(topic)) === undefined;

async function isSignedIn({ games }: App): Promise<boolean> {
  const listings = await Promise.all(games.map((game) => game.loadListing()));
  return (await Promise.all(listings.map((listing) => listing.loadOnlineGames?.()))).some(Boolean);
}

/** An app installed from Safari is not erased, but it shares no storage with the browser. */
async function warningInInstalledApp(app: App): Promise<Warning | undefined> {
  if (!isDue('installed')) return undefined;
  const { saves, isComplete } = await loadAllSaves(app);
  if (!isComplete || saves.length > 0 || (await isSignedIn(app))) return undefined;
  return {
    topic: 'installed',
    text: () => msg('Played in your browser? Those games are not here yet.'),
  };
}

async function warningInSafari(app: App): Promise<Warning | undefined> {
  if (isDue('account') && (await isSignedIn(app)))
    return { topic: 'account', text: () => msg('This browser erases your online player after 7 days away.') };
  if (!isDue('games')) return undefined;
  const { saves } = await loadAllSaves(app);
  if (saves.reduce((turns, save) => turns + save.turns, 0) < TURNS_WORTH_A_WARNING) return undefined;
  return { topic: 'games', text: () => msg('This browser erases your games after 7 days away.') };
}

async function warningElsewhere(app: App): Promise<Warning | undefined> {
  if (!isDue('games') || (await loadAllSaves(app)).saves.length < GAMES_WORTH_A_WARNING) return undefined;
  return {
    topic: 'games',
    text: () => msg('This browser may erase your games if it runs out of space.'),
  };
}

async function findWarning(app: App): Promise<Warning | undefined> {
  if (IS_APPLE_WEB_APP) return warningInInstalledApp(app);
  if (await isPersistent()) return undefined;
  return isSafariEngine() ? warningInSafari(app) : warningElsewhere(app);
}

/** On a small screen the notice covers the score, so it goes if the player plays on without answering it. */
function hideAfterSomeMoves(app: App): void {
  const shownSaves = (): string => app.sessions.map(({ autosave }) => autosave.current?.id).join();
  const seen = new Set([shownSaves()]);
  app.addEventListener('change', function check() {
    if (seen.add(shownSaves()).size <= MOVES_BEFORE_HIDING) return;
    app.removeEventListener('change', check);
    app.notices.hide('erasure');
  });
}

export async function warnOfErasure(app: App): Promise<void> {
  const warning = await findWarning(app);
  // Where the note cannot be kept, the player has heard worse news of their storage already.
  if (!warning || !writeItem('localStorage', keyOf(warning.topic), 'yes')) return;
  const run = (): void => {
    app.notices.hide('erasure');
    void app.runWhenLoaded(loadShellSheets(), ({ KeepGamesSheet }) => KeepGamesSheet.open(app));
  };
  app.notices.show('erasure', () => ({
    text: warning.text(),
    action: {
      label:
        warning.topic === 'installed'
          ? msg('Bring', { desc: 'Button: bring my games here.' })
          : msg('Keep', { desc: 'Button: keep my games safe.' }),
      run,
    },
    dismissal: msg('Close'),
  }));
  hideAfterSomeMoves(app);
}
