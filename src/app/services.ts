import type { TurnBoard } from '../turn/index.ts';
import { Installer } from './install.ts';
import { Notices } from './notices.ts';
import { Session } from './session.ts';
import { Settings } from './settings.ts';
import { Store } from './store.ts';

export interface Services {
  notices: Notices;
  settings: Settings;
  installer: Installer;
  store: Store;
  session: Session;
  /** Draws the game screen again. */
  refresh(): void;
}

function describeStorageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'Storage is full';
  return name === 'VersionError' ? 'Your saves are from a newer version' : 'Storage is blocked';
}

function applySettings(settings: Settings, board: TurnBoard): void {
  const root = document.documentElement;
  board.theme = settings.get('theme');
  root.dataset.theme = board.theme;
  document
    .querySelector('meta[name=theme-color]')
    ?.setAttribute('content', getComputedStyle(root).backgroundColor);
  board.muted = settings.get('sound') === 'off';
  board.noVibration = settings.get('vibration') === 'off';
}

/** Wires the app's parts together. `changed` is called whenever the screen may be out of date. */
export function createServices(changed: () => void): Services {
  const notices = new Notices(changed);
  let toldOfStorage = false;
  const store = new Store({
    failed(error) {
      if (toldOfStorage) return;
      toldOfStorage = true;
      notices.show('storage', {
        text: `${describeStorageFailure(error)}. You can play on, but games may not be saved.`,
      });
    },
    setAside: () =>
      notices.show('aside', { text: 'A saved game could not be opened. It is set aside in the menu.' }),
  });
  // The database opens while the page is still being laid out.
  void store.use(async () => {});
  const session = new Session(store, changed);
  const apply = (): void => applySettings(settings, session.board);
  const settings: Settings = new Settings(apply);
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', apply);
  apply();
  return { notices, store, session, settings, installer: new Installer(changed), refresh: changed };
}
