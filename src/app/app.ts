import { readForTab, writeForTab } from '../ui/web-storage.ts';
import type { Game, GameScreen } from './game.ts';
import { Installer } from './install.ts';
import { Notices } from './notices.ts';
import { type Route, Router } from './router.ts';
import { Settings } from './settings.ts';
import { SaveFormats } from './storage/save.ts';
import type { Session } from './storage/session.ts';
import { Store } from './storage/store.ts';
import { explain, msg } from './text.ts';

/** Where a bare address finds which game was on screen last. */
const LAST_GAME_KEY = 'game';

function describeStorageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'TimeoutError') return msg('Your saved games are slow to open. You can play meanwhile.');
  if (name === 'QuotaExceededError')
    return msg('Storage is full. You can play on, but games may not be saved.');
  if (name === 'VersionError')
    return msg('Your saves are from a newer version. You can play on, but games may not be saved.');
  return msg('Storage is blocked. You can play on, but games may not be saved.');
}

/** What every screen, sheet and game shares. It fires `change` whenever any of it changes, and `screen-change` too for a new screen. */
export class App extends EventTarget {
  readonly games: Game[] = [];
  /** The table of routes: each game's, and those that the shell adds. */
  readonly routes: Route[] = [];
  /** One for each game whose board has been made. */
  readonly sessions: Session[] = [];
  readonly settings = new Settings(() => this.#onSettingsChange());
  readonly notices = new Notices(() => this.#notify());
  readonly installer = new Installer(() => this.#notify());
  readonly store = new Store(new SaveFormats(this.games), {
    failed: (error) => this.#onStorageFailure(error),
    openedLate: () => this.#onLateStorage(),
    setAside: () =>
      this.notices.show('aside', () => ({
        text: msg('A saved game could not be opened. It is set aside in the menu.'),
      })),
  });
  readonly router = new Router({
    screen: () => this.screen,
    open: (hash, signal) => this.#openAddress(hash, signal),
    changed: () => this.#notify(),
  });
  screen?: GameScreen;
  /** Each is shown once. */
  readonly #storageNotices = new Set<string>();

  addGame(game: Game): void {
    this.games.push(game);
    this.routes.push(...game.routes);
  }

  addSession(session: Session): void {
    this.sessions.push(session);
    this.settings.applyTo(session.board);
    session.addEventListener('change', () => {
      this.router.syncHistory();
      this.#notify();
    });
    this.#notify();
  }

  /** Puts a game screen in the page, under any open sheet. Removing the previous one stops its clock and its opponent. */
  show(screen: GameScreen): void {
    if (screen !== this.screen) {
      this.router.closePanels();
      this.notices.hide('game');
      this.screen?.remove();
      this.screen = screen;
      document.body.prepend(screen);
      this.dispatchEvent(new Event('screen-change'));
    }
    writeForTab(LAST_GAME_KEY, screen.gameId);
    this.router.syncHistory();
    this.#notify();
  }

  /** Leaves the sheets for a screen, once `load` has given it its game. */
  async switchTo(screen: GameScreen, load?: () => Promise<unknown>): Promise<void> {
    const hadFocus = document.activeElement !== document.body;
    this.router.closeSheetsAndCancelRoute();
    await load?.();
    this.show(screen);
    await screen.updateComplete;
    // The button that had the focus has gone.
    if (hadFocus) screen.board.focus();
  }

  /** Runs what the player asked for. If it fails, the sheets close and a notice gives the cause. */
  async runOrNotify(work: () => unknown): Promise<void> {
    const askedFrom = this.router.topSheet;
    try {
      await work();
    } catch (error) {
      // If that sheet has gone, any that are open now have nothing to do with the failure.
      if (askedFrom?.isConnected) this.router.closeSheets();
      this.notices.show('game', () => ({ text: explain(error) }));
    }
  }

  /** Like `runOrNotify`, once `loading` resolves. It skips `work` if the screen or the top sheet has changed by then. */
  runWhenLoaded<Loaded>(loading: Promise<Loaded>, work: (loaded: Loaded) => unknown): Promise<void> {
    const { screen } = this;
    const { topSheet } = this.router;
    return this.runOrNotify(async () => {
      const loaded = await loading;
      if (screen === this.screen && topSheet === this.router.topSheet) await work(loaded);
    });
  }

  /** Shows the game that was on screen last. If that fails on an empty page, the default game is shown. */
  async openLastGame(signal: AbortSignal): Promise<void> {
    const id = readForTab(LAST_GAME_KEY);
    const game = this.games.find((each) => each.id === id) ?? this.games[0];
    await this.#openOrExplain(() => game?.open(signal), signal);
  }

  async #openAddress(hash: string, signal: AbortSignal): Promise<void> {
    const route = this.routes.find(({ pattern }) => pattern.test(hash));
    this.notices.hide('link');
    await this.screen?.pause?.();
    if (route) await this.#openOrExplain(() => route.open(hash, signal), signal);
    else await this.openLastGame(signal);
  }

  async #openOrExplain(open: () => unknown, signal: AbortSignal): Promise<void> {
    try {
      await open();
    } catch (error) {
      if (signal.aborted) return;
      this.notices.show('link', () => ({ text: explain(error) }));
      if (!this.screen) await this.games[0]?.open(signal);
    }
  }

  #onSettingsChange(): void {
    for (const { board } of this.sessions) this.settings.applyTo(board);
    this.#notify();
  }

  #onStorageFailure(error: unknown): void {
    const text = describeStorageFailure(error);
    if (!this.#storageNotices.has(text))
      this.notices.show('storage', () => ({ text: describeStorageFailure(error) }));
    this.#storageNotices.add(text);
  }

  #onLateStorage(): void {
    this.notices.hide('storage');
    this.store.recover();
    for (const session of this.sessions) void session.resumeStored();
  }

  #notify(): void {
    this.dispatchEvent(new Event('change'));
  }
}
