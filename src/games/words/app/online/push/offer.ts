import { msg } from '../../../../../app/text.ts';
import { APP_URL } from '../../../../../online/signed-in.ts';
import { readItem, writeItem } from '../../../../../ui/web-storage.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import type { OnlineApp } from '../interfaces.ts';
import { isMyTurn } from '../summary.ts';
import { needsInstalling } from './needs-installing.ts';
import { openNotifications } from './open.ts';

const TOPIC = 'push-offer';
const DECLINED_KEY = `online-push-declined ${APP_URL.pathname}`;
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;
/** With less time than this for a move, the players stay at the screen. */
const SLOW_GAME_SECONDS = 60 * 60;
const JUST_NOW_MS = 60_000;

const isSlow = ({ clock, timeLimit }: WordsSummary): boolean =>
  !clock && (timeLimit ?? Infinity) >= SLOW_GAME_SECONDS;

/** Offers notifications when the player has just begun to wait in a slow game, and no more than once a visit. */
export class PushOffer {
  /** Opening one of these is arriving, and not making or joining it. */
  readonly #knownAtStart: Set<string>;
  /** The game on screen, if the player has moved in it. */
  #movedIn?: string;
  /** The game over which the offer stands. */
  #shownFor?: string;
  #hasOffered = false;

  constructor(private readonly online: OnlineApp) {
    const { app, client } = online;
    this.#knownAtStart = new Set(client.games.all().map(({ id }) => id));
    app.addEventListener('change', () => {
      // Anything but the player's own answer goes through `#withdraw`.
      if (!this.#shownFor || app.notices.textOf(TOPIC)) return;
      this.#shownFor = undefined;
      writeItem('localStorage', DECLINED_KEY, String(Date.now()));
    });
  }

  /** `game` is the one on screen. */
  refresh(game: WordsSummary | undefined): void {
    const { client, push } = this.online;
    if (game && client.moves.pending(game.id)) this.#movedIn = game.id;
    else if (this.#movedIn !== game?.id) this.#movedIn = undefined;
    const isWaiting = game && !game.over && !game.resigned[game.seat] && !isMyTurn(game, client);
    // It would hide a message's preview.
    const fits = isWaiting && game.chat.unread === 0;
    if (this.#shownFor && (!fits || game.id !== this.#shownFor || push.isOn)) this.#withdraw();
    if (fits && isSlow(game) && this.#hasJustActed(game) && this.#mayOffer()) this.#show(game);
  }

  #hasJustActed({ id, turn, updated }: WordsSummary): boolean {
    const { client } = this.online;
    // A move that is still on its way may come back, with a notice of its own.
    if (this.#movedIn === id) return !client.moves.pending(id);
    // Safari's new player is being warned that it erases them, which also leads to installing.
    if (needsInstalling(this.online)) return false;
    return turn === 0 && !this.#knownAtStart.has(id) && client.now() - updated < JUST_NOW_MS;
  }

  #mayOffer(): boolean {
    const { push } = this.online;
    if (this.#hasOffered || push.isOn || push.isTurnedOff || push.permission === 'denied') return false;
    // It would hide a notice that matters more.
    if (document.querySelector('.notice')) return false;
    if (Date.now() - Number(readItem('localStorage', DECLINED_KEY) ?? 0) < ASK_AGAIN_MS) return false;
    return needsInstalling(this.online) || Boolean(push.permission && navigator.serviceWorker.controller);
  }

  #show({ id }: WordsSummary): void {
    this.#hasOffered = true;
    this.online.app.notices.show(TOPIC, () => ({
      text: msg('Get notified of your turns?'),
      action: { label: msg('Yes'), run: () => void this.#accept() },
      dismissal: msg('Not now'),
    }));
    this.#shownFor = id;
  }

  #withdraw(): void {
    this.#shownFor = undefined;
    this.online.app.notices.hide(TOPIC);
  }

  /** It counts as an answer, so one who then turns the browser down is not asked at every visit. */
  async #accept(): Promise<void> {
    const { app, push } = this.online;
    app.notices.hide(TOPIC);
    app.screen?.board.focus();
    if (needsInstalling(this.online)) return openNotifications(this.online);
    await this.online.runOrNotify(() => push.turnOn());
    if (push.isOn)
      app.notices.show(TOPIC, () => ({ text: msg('Notifications are on. Account has their settings.') }));
  }
}
