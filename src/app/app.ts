import type { TemplateResult } from 'lit';
import { TurnSession } from '../games/turn/app/session.ts';
import { Installer } from './install.ts';
import { Notices } from './notices.ts';
import { Settings } from './settings.ts';
import type { Session } from './storage/session.ts';
import { Store } from './storage/store.ts';

/** A game screen that takes the place of Turn's. */
export interface GameScreen {
  readonly board: HTMLElement;
  /** For the mode button. */
  readonly title: string;
  readonly hash: string;
  /** What it adds to the bar at the top. */
  readonly buttons: TemplateResult;
  render(bar: TemplateResult, notices: TemplateResult): TemplateResult;
  /** Its entries in the menu. */
  renderMenu(): unknown;
  /** Called when the tab comes back into view. */
  catchUp?(): Promise<void>;
  /** Called when another screen takes its place. */
  close?(): void;
}

export interface Services {
  notices: Notices;
  settings: Settings;
  installer: Installer;
  store: Store;
  session: TurnSession;
  /** Turn's, and Words' once it has been opened. */
  sessions: Session[];
  /** Set while Words is on show. */
  words?: GameScreen;
  /** Shows Words or, given nothing, Turn. */
  show(words?: GameScreen): void;
  /** Draws the game screen again. */
  refresh(): void;
}

function describeStorageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'Storage is full';
  return name === 'VersionError' ? 'Your saves are from a newer version' : 'Storage is blocked';
}

function applyTheme(settings: Settings): void {
  const root = document.documentElement;
  root.dataset.theme = settings.get('theme');
  document
    .querySelector('meta[name=theme-color]')
    ?.setAttribute('content', getComputedStyle(root).backgroundColor);
}

/** Wires the app's parts together. `changed` is called whenever the screen may be out of date. */
export function createServices(changed: () => void, show: Services['show']): Services {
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
  const session = new TurnSession(store, changed);
  const apply = (): void => {
    applyTheme(settings);
    changed();
  };
  const settings: Settings = new Settings(apply);
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', apply);
  applyTheme(settings);
  const installer = new Installer(changed);
  return { notices, store, session, sessions: [session], settings, installer, show, refresh: changed };
}
