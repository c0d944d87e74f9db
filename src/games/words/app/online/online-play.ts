import type { App } from '../../../../app/app.ts';
import type { OnlineGames } from '../../../../app/game.ts';
import { adoptStyles } from '../../../../app/kit/sheet.ts';
import { onDemand } from '../../../../app/on-demand.ts';
import { locale } from '../../../../app/text.ts';
import { codedError, errorFrom } from '../../../../core/coded-message.ts';
import { isUnreachable } from '../../../../online/api.ts';
import { findServer } from '../../../../online/availability.ts';
import { PushSubscriber } from '../../../../online/push.ts';
import type { NamedPlayer } from '../../../../online/safety.ts';
import { APP_URL, noteSignedIn } from '../../../../online/signed-in.ts';
import { standardLexicon } from '../../lexicon.ts';
import type { OnlineGame, WordsSummary } from '../../rules/online-game.ts';
import { CUT_LINK, type OnlineRoute } from '../routes.ts';
import type { WordsApp } from '../words-app.ts';
import { RecoveryPrompt } from './account/recovery-prompt.ts';
import { createClient, type WordsClient } from './client.ts';
import { removeStaleDrafts } from './game/drafts.ts';
import { OnlineScreen } from './game/screen.ts';
import { createGameList } from './game-grid.ts';
import type { Audience, OnlineApp } from './interfaces.ts';
import { OnlineNotices } from './notices.ts';
import { InvitationSheet } from './offers/invitation-sheet.ts';
import styles from './online.css?inline';
import { Notifications } from './push/notifications.ts';
import { RatingsSheet } from './ratings/ratings-sheet.ts';
import { AccountSheet } from './sheets/account-sheet.ts';
import { HomeSheet } from './sheets/home-sheet.ts';
import { JoinSheet } from './sheets/join-sheet.ts';
import { NewOnlineGameSheet } from './sheets/new-game-sheet.ts';
import { PasteSheet } from './sheets/paste-sheet.ts';
import { SignInSheet } from './sheets/sign-in-sheet.ts';
import { keepEntryCode } from './sheets/sign-up-form.ts';
import { OnlineTotals } from './statistics.ts';
import { TurnAlerts } from './turn-alerts.ts';

adoptStyles(styles);

// Few visits need these sheets.
const loadRecovery = onDemand(() => import('./account/recovery-sheet.ts'));
const loadData = onDemand(() => import('./account/data-sheet.ts'));
const loadNotifications = onDemand(() => import('./push/sheet.ts'));
const loadSafety = onDemand(() => import('./safety/sheets.ts'));

export async function startOnlinePlay(words: WordsApp): Promise<OnlinePlay> {
  const client = createClient(APP_URL);
  client.wake(document.hidden);
  await client.start();
  return new OnlinePlay(words, client);
}

/** Joins the client to the app: which game is on screen, which sheet an address opens, and what the player is told. */
class OnlinePlay implements OnlineApp {
  readonly app: App;
  readonly push: PushSubscriber;
  readonly #alerts: TurnAlerts;
  readonly #notifications: Notifications;
  readonly #recoveryPrompt = new RecoveryPrompt(this);
  readonly #notices: OnlineNotices;
  readonly #totals: OnlineTotals;
  /** Set while another game takes the place of one that has gone. */
  #leaving?: AbortController;
  /** Whose device this was at the client's last change. */
  #playerId?: string;

  constructor(
    readonly words: WordsApp,
    readonly client: WordsClient,
  ) {
    this.app = words.app;
    this.#notices = new OnlineNotices(this);
    this.#totals = new OnlineTotals(client);
    this.push = new PushSubscriber(client.identity.ask, locale);
    this.#alerts = new TurnAlerts(this);
    this.#notifications = new Notifications(this);
    document.addEventListener('visibilitychange', () => client.wake(document.hidden));
    addEventListener('online', () => client.wake(document.hidden));
    addEventListener('offline', () => client.loseNetwork());
    client.addEventListener('change', () => this.#onClientChange());
    this.app.addEventListener('screen-change', () => {
      this.#leaving?.abort();
      this.#alerts.refresh(this.#shown?.game.id);
      this.#notifications.refresh(this.#shown?.game.id);
      this.#recoveryPrompt.refresh(this.#shown?.game.id);
    });
    this.#onClientChange();
  }

  get needsInstalling(): boolean {
    return !this.push.permission && this.app.installer.method === 'ios';
  }

  get turnsWaiting(): number {
    return this.#alerts.count;
  }

  get #shown(): OnlineScreen | undefined {
    return this.app.screen instanceof OnlineScreen ? this.app.screen : undefined;
  }

  /** Shows a game unless `signal` aborts first. Rejects with the cause. */
  async showGame(id: string, signal: AbortSignal): Promise<void> {
    const game = await this.#find(id);
    if (!signal.aborted) this.app.show(this.#screenOf(game));
  }

  /** Opens the page's address, or rejects with the cause. */
  async openRoute(route: OnlineRoute, signal: AbortSignal): Promise<void> {
    if (route.to === 'cut') throw errorFrom(CUT_LINK);
    if (route.to === 'game') return this.#showGameOrExplain(route.id, signal);
    await this.#checkServer();
    if (!signal.aborted) void this.followLink(route);
  }

  play(id: string): Promise<void> {
    if (this.client.lobby.invitation(id)) {
      this.#notifications.close(id);
      return InvitationSheet.open(this, id);
    }
    const loading = Promise.all([
      this.#notices.runOrNotify(() => this.#find(id)),
      this.app.screen?.pause?.(),
    ]);
    return this.app.runWhenLoaded(loading, async ([game]) => {
      if (!game) return;
      const screen = this.#screenOf(game);
      await this.app.switchTo(screen);
      // A new board has nothing to focus until it is drawn.
      void screen.board.ready.then(() => document.activeElement === document.body && screen.board.focus());
    });
  }

  async runOrNotify(work: () => Promise<unknown>): Promise<void> {
    await this.#notices.runOrNotify(work);
  }

  openHome(): Promise<void> {
    return HomeSheet.open(this);
  }

  openNewGame(audience?: Audience): Promise<void> {
    return NewOnlineGameSheet.open(this, audience);
  }

  openAccount(): Promise<void> {
    return AccountSheet.open(this);
  }

  openRatings(): Promise<void> {
    return RatingsSheet.open(this);
  }

  openPaste(): Promise<void> {
    return PasteSheet.open(this);
  }

  openRecovery(): Promise<void> {
    return this.app.runWhenLoaded(loadRecovery(), ({ RecoverySheet }) => RecoverySheet.open(this));
  }

  openData(): Promise<void> {
    return this.app.runWhenLoaded(loadData(), ({ DataSheet }) => DataSheet.open(this));
  }

  openNotifications(): Promise<void> {
    return this.app.runWhenLoaded(loadNotifications(), ({ NotificationsSheet }) =>
      NotificationsSheet.open(this),
    );
  }

  openBlocked(): Promise<void> {
    return this.app.runWhenLoaded(loadSafety(), ({ BlockedSheet }) => BlockedSheet.open(this));
  }

  openBlockOrReport(player: NamedPlayer): Promise<void> {
    return this.app.runWhenLoaded(loadSafety(), ({ BlockOrReportSheet }) =>
      BlockOrReportSheet.open(this, player),
    );
  }

  openBlockOrReportIn(game: WordsSummary): Promise<void> {
    return this.app.runWhenLoaded(loadSafety(), ({ chooseOpponent }) => chooseOpponent(this, game));
  }

  followLink(route: Exclude<OnlineRoute, { to: 'cut' }>): Promise<void> {
    if (route.to === 'entry') keepEntryCode(route.code);
    if (route.to === 'home' || route.to === 'entry') return this.openHome();
    if (route.to === 'signin') return SignInSheet.open(this, route.code);
    if (route.to === 'game' || this.client.games.summary(route.id)) return this.play(route.id);
    return JoinSheet.open(this, route.id, route.invite);
  }

  createGameList(): OnlineGames {
    return { ...createGameList(this), statistics: this.#totals };
  }

  async #showGameOrExplain(id: string, signal: AbortSignal): Promise<void> {
    try {
      await this.showGame(id, signal);
    } catch (error) {
      if (!this.app.screen) await this.words.open('', signal);
      // The notification of an invitation has the address of its game.
      if (!isUnreachable(error)) await this.client.refresh();
      if (signal.aborted) return;
      if (this.client.lobby.invitation(id)) void this.play(id);
      else this.#notices.showFailure(error);
    }
  }

  async #checkServer(): Promise<void> {
    if (!this.client.identity.player && (await findServer()) === 'none')
      throw codedError(
        'no-online-server',
        'This copy of Tileturn has no server for online play, so that link cannot be used here.',
      );
  }

  async #find(id: string): Promise<OnlineGame> {
    const { games, identity, stores } = this.client;
    await stores.loading.run();
    const known = games.view(id);
    if (known) return known;
    await this.#checkServer();
    if (!identity.player && !stores.isLoaded)
      throw codedError(
        'online-storage-unreadable',
        'This device’s storage could not be read, so that game cannot be opened yet.',
      );
    if (!identity.player)
      throw codedError(
        'game-for-its-players',
        'Only its players can open that game. To join one, ask for its invitation.',
      );
    const fetched = await games.fetch(id);
    if (!fetched) throw codedError('game-not-yours', 'That game is not one of yours.');
    return fetched;
  }

  #screenOf(game: OnlineGame): OnlineScreen {
    return this.#shown?.game.id === game.id ? this.#shown : new OnlineScreen(this, game);
  }

  /** The game on screen has gone, so the player is shown those that are left. Any open sheet stays open. */
  async #leaveGame(): Promise<void> {
    this.#leaving = new AbortController();
    await this.words.open('', this.#leaving.signal);
    this.#leaving = undefined;
    if (this.client.identity.player && !this.app.router.topSheet) await this.openHome();
  }

  #onClientChange(): void {
    const { client } = this;
    const shownId = this.#shown?.game.id;
    const hasPlayer = client.identity.player !== undefined;
    // Storage that has not been read may still hold a player.
    if (hasPlayer || client.stores.isLoaded) noteSignedIn(hasPlayer);
    if (client.stores.isLoaded) this.#followPlayer();
    this.#notices.refresh();
    if (shownId && !client.games.view(shownId) && !this.#leaving) void this.#leaveGame();
    this.#alerts.refresh(shownId);
    this.#notifications.refresh(shownId);
    this.#recoveryPrompt.refresh(shownId);
    this.#fetchWordLists();
  }

  /** The client clears its own state when a player goes. This clears what the rest of online play holds of them. */
  #followPlayer(): void {
    const before = this.#playerId;
    const id = this.client.identity.player?.id;
    this.#playerId = id;
    // Without a player it always clears, since the last one may have gone while no page was open.
    if (id && (!before || before === id)) return;
    removeStaleDrafts(this.client);
    this.#notifications.forgetPlayer();
    this.#recoveryPrompt.forgetPlayer();
  }

  /** Any game may next be opened offline. A failure is tried again at the next change, and is the board's to report. */
  #fetchWordLists(): void {
    if (!this.client.isConnected) return;
    for (const { tiles, over } of this.client.games.all())
      if (tiles && !over) standardLexicon(tiles).catch(() => {});
  }
}
