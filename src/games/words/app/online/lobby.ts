// Online play is one download, which only a player who can use it needs.

import type { Services } from '../../../../app/app.ts';
import { closeSheets, type Sheet } from '../../../../app/kit/sheet.ts';
import { adoptStyles } from '../../../../app/kit/styles.ts';
import { messageOf } from '../../../../core/messages.ts';
import { findServer } from '../../../../online/availability.ts';
import { Online } from '../../../../online/client.ts';
import { APP, isSignedIn, noteSignedIn } from '../../../../online/signed-in.ts';
import { goToGame } from '../../../turn/app/turn-app.ts';
import type { Words } from '../words-app.ts';
import { tidyNotes } from './game/notes.ts';
import { OnlineTable } from './game/screen.ts';
import { OnlineGrid } from './game-grid.ts';
import { noteOnShow } from './last-shown.ts';
import styles from './lobby.css?inline';
import { CUT_LINK, type OnlineRoute } from './routes.ts';
import { HomeSheet } from './sheets/home-sheet.ts';
import { JoinSheet } from './sheets/join-sheet.ts';
import { NewOnlineGameSheet } from './sheets/new-game-sheet.ts';
import { SignInSheet } from './sheets/sign-in-sheet.ts';
import { Turns } from './turn-alerts.ts';

const NO_SERVER = 'This copy of Tileturn has no server for online play, so that link cannot be used here.';
const SIGNED_OUT = 'This device has been signed out of online play.';
const UNKNOWN = 'The server does not know this device.';
const NOT_STORED = 'Storage is blocked or full, so online play may not be remembered after this visit.';

/** Joins the client to the app: which table is on show, which sheet an address opens, and what the player is told. */
export class Lobby {
  readonly words: Words;
  readonly services: Services;
  readonly online: Online;
  readonly #turns: Turns;
  #table?: { id: string; screen: OnlineTable };
  #hadPlayer: boolean;
  #wasUnknown = false;

  static async open(words: Words): Promise<Lobby> {
    let isTold = false;
    const online = new Online(APP, () => {
      if (isTold || !(online.identity.player || isSignedIn())) return;
      isTold = true;
      words.services.notices.show('online-storage', { text: NOT_STORED });
    });
    online.wake(document.hidden);
    await online.start();
    // Storage that could not be read this time may still hold a player.
    if (!isTold) noteSignedIn(online.identity.player !== undefined);
    return new Lobby(words, online);
  }

  private constructor(words: Words, online: Online) {
    this.words = words;
    this.services = words.services;
    this.online = online;
    this.#hadPlayer = online.identity.player !== undefined;
    this.#turns = new Turns(this);
    adoptStyles(styles);
    document.addEventListener('visibilitychange', () => online.wake(document.hidden));
    addEventListener('online', () => online.wake(document.hidden));
    addEventListener('offline', () => online.loseNetwork());
    online.subscribe(() => this.#onChange());
    this.#onChange();
  }

  /** The game on screen, if it is an online one. */
  get shownId(): string | undefined {
    return this.services.words === this.#table?.screen ? this.#table?.id : undefined;
  }

  /** Shows the game that an address names, unless the address changes first. Rejects with the cause. */
  async follow(id: string, hash: string): Promise<void> {
    await this.#find(id);
    if (location.hash !== hash) return;
    this.services.show(this.#tableOf(id));
    this.#turns.update();
  }

  /** Leaves any sheet for a game. */
  async play(id: string): Promise<void> {
    try {
      await Promise.all([this.#find(id), this.services.session.board.pause()]);
      const table = this.#tableOf(id);
      await goToGame(this.services, async () => {}, table);
      this.#turns.update();
      // A new board has nothing to focus until it is drawn.
      void table.board.ready.then(() => document.activeElement === document.body && table.board.focus());
    } catch (error) {
      closeSheets();
      this.services.notices.show('game', { text: messageOf(error) });
    }
  }

  openHome(): Promise<void> {
    return new HomeSheet(this).open();
  }

  chooseGame(): Promise<void> {
    return new NewOnlineGameSheet(this).open();
  }

  createGrid(changed: () => void, signal: AbortSignal): OnlineGrid {
    return new OnlineGrid(this, changed, signal);
  }

  /** Resolves when an address's sheet is closed. Rejects with the cause if it has none. */
  async visit(route: OnlineRoute, hash: string): Promise<void> {
    if (!this.online.identity.player && (await findServer()) === 'none') throw new Error(NO_SERVER);
    if (location.hash === hash) await this.enter(route);
  }

  /** Goes where a link leads, whether it was opened or pasted. */
  async enter(route: OnlineRoute): Promise<void> {
    if (route.to === 'cut') throw new Error(CUT_LINK);
    const isSeated = route.to === 'join' && this.online.games().some(({ id }) => id === route.id);
    if (route.to === 'game' || (route.to === 'join' && isSeated)) return this.play(route.id);
    let sheet: Sheet;
    if (route.to === 'join') sheet = new JoinSheet(this, route.id, route.invite);
    else sheet = route.to === 'signin' ? new SignInSheet(this, route.code) : new HomeSheet(this);
    await sheet.visit();
  }

  async #find(id: string): Promise<void> {
    const { online } = this;
    if (online.game(id)) return;
    if (!online.identity.player) {
      if ((await findServer()) === 'none') throw new Error(NO_SERVER);
      throw new Error('Only its players can open that game. To join one, ask for its invitation.');
    }
    if (!(await online.fetchGame(id))) throw new Error('That game is not one of yours.');
  }

  #tableOf(id: string): OnlineTable {
    if (!this.#table || this.shownId !== id) {
      this.#table = { id, screen: new OnlineTable(this.words, this.online, id) };
      this.#table.screen.signal.addEventListener('abort', () => this.#turns.update());
    }
    noteOnShow(id);
    return this.#table.screen;
  }

  /** Its game has gone, so the player is shown those that are left. */
  async #leaveTable(): Promise<void> {
    this.#table = undefined;
    await this.words.fallBack();
    if (this.online.identity.player && !document.querySelector('dialog[open]')) await this.openHome();
  }

  #tellIfUnknown(): void {
    const { isUnknown } = this.online.identity;
    if (isUnknown === this.#wasUnknown) return;
    this.#wasUnknown = isUnknown;
    const action = { label: 'Why?', run: () => void this.openHome() };
    if (isUnknown) this.services.notices.show('unknown-device', { text: UNKNOWN, action });
    else this.services.notices.hide('unknown-device');
  }

  #onChange(): void {
    const { online, services, shownId } = this;
    const hasPlayer = online.identity.player !== undefined;
    if (hasPlayer !== this.#hadPlayer) {
      this.#hadPlayer = hasPlayer;
      noteSignedIn(hasPlayer);
      if (hasPlayer) services.notices.hide('signed-out');
      else services.notices.show('signed-out', { text: SIGNED_OUT });
    }
    this.#tellIfUnknown();
    if (!hasPlayer) tidyNotes(online);
    if (shownId && !online.game(shownId)) void this.#leaveTable();
    this.#turns.update();
    this.words.turnsWaiting = this.#turns.count;
  }
}
