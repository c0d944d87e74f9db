import { locale } from '../../../../../app/text.ts';
import {
  NOTIFICATION_TAPPED,
  type NotificationData,
  onScreenLock,
} from '../../../../../core/push-message.ts';
import { isUnreachable } from '../../../../../online/api.ts';
import { revisionOf } from '../../../../../online/push-protocol.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import { timeWarningOf } from '../../../rules/time-warning.ts';
import type { OnlineApp } from '../interfaces.ts';
import { isMyTurn, isRematchOffered } from '../summary.ts';
import { PushPrompt } from './prompt.ts';

/** An installed app can stay open for weeks. */
const REPAIR_EVERY_MS = 60 * 60 * 1000;
/** A timer cannot be set weeks ahead. */
const LONGEST_TIMER_MS = 24 * 60 * 60 * 1000;

const revisionOfGame = ({ version, chat }: WordsSummary): number => revisionOf(version, chat.last);

async function closeWhere(isNeedless: (data: NotificationData) => boolean): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications()) ?? [])
    if (isNeedless(notification.data)) notification.close();
}

/** Keeps the system's notifications in step with the page: none for the game on screen, and a tap opens its game. */
export class Notifications {
  readonly #prompt: PushPrompt;
  #shown?: WordsSummary;
  /** What the server was last told. */
  #reported?: string;
  /** It tells the service worker what is on screen. */
  #lock?: { name: string; release(): void };
  #warningTimer?: number;
  #repaired?: { token: string; language: string; time: number };

  constructor(private readonly online: OnlineApp) {
    this.#prompt = new PushPrompt(online);
    document.addEventListener('visibilitychange', () => this.#update());
    online.push.addEventListener('change', () => this.#update());
    // The language may have changed.
    online.app.addEventListener('change', () => this.#repairIfDue());
    navigator.serviceWorker?.addEventListener('message', ({ data, ports: [answer] }) => {
      if (data?.type !== NOTIFICATION_TAPPED) return;
      answer?.postMessage('taken');
      this.#open(data);
    });
  }

  /** Call when the client or the screen has changed. `shownId` is the game on screen. */
  refresh(shownId: string | undefined): void {
    this.#shown = shownId ? this.online.client.games.summary(shownId) : undefined;
    this.#update();
  }

  close(id: string): void {
    closeWhere(({ tag }) => tag === id).catch(() => {});
  }

  forgetPlayer(): void {
    this.#prompt.forgetPlayer();
    closeWhere(() => true).catch(() => {});
    this.online.push.forget().catch(() => {});
  }

  #update(): void {
    this.#prompt.refresh(this.#shown);
    const game = document.hidden ? undefined : this.#shown;
    this.#report(game);
    this.#holdLock(game && this.online.push.isOn ? onScreenLock(game.id, revisionOfGame(game)) : undefined);
    if (this.online.push.isOn)
      closeWhere((data) => data.tag === game?.id || this.#isOutdated(data)).catch(() => {});
    this.#repairIfDue();
  }

  #hasNews(game: WordsSummary): boolean {
    return isMyTurn(game, this.online.client) || isRematchOffered(game) || game.chat.unread > 0;
  }

  /** Every device reports, since the notification may be for another one. */
  #report(game: WordsSummary | undefined): void {
    const { client } = this.online;
    clearTimeout(this.#warningTimer);
    if (!game || !client.isConnected || !(this.#hasNews(game) || game.over || game.resigned[game.seat])) {
      this.#reported = undefined;
      return;
    }
    const warning = timeWarningOf({ ...game, runningClock: (game.clocks?.since && game.clock) || null });
    const untilWarning = (warning?.at ?? Infinity) - client.now();
    // Nothing else happens when time runs low.
    if (warning && untilWarning > 0)
      this.#warningTimer = window.setTimeout(() => this.#update(), Math.min(untilWarning, LONGEST_TIMER_MS));
    const seen = { id: game.id, revision: revisionOfGame(game) };
    const report = `${seen.id} ${seen.revision} ${untilWarning > 0}`;
    if (report !== this.#reported) client.reportSeen(seen);
    this.#reported = report;
  }

  #holdLock(name: string | undefined): void {
    if (name === this.#lock?.name) return;
    this.#lock?.release();
    this.#lock = undefined;
    if (!name) return;
    const released = new Promise<void>((release) => {
      this.#lock = { name, release };
    });
    navigator.locks.request(name, { mode: 'shared' }, () => released).catch(() => {});
  }

  /** Whether its game has been seen to on another device, or its game or invitation has gone. */
  #isOutdated({ tag, revision, shown }: NotificationData): boolean {
    const { games, lobby, listedAt } = this.online.client;
    const game = games.summary(tag);
    if (game) return revisionOfGame(game) > revision && !this.#hasNews(game);
    // A push can come before the page has heard of its invitation.
    return shown < listedAt && !lobby.invitation(tag);
  }

  #repairIfDue(): void {
    const { client, push } = this.online;
    const token = client.identity.player?.token;
    const last = this.#repaired;
    const language = locale();
    const isFresh =
      last && last.token === token && last.language === language && Date.now() - last.time < REPAIR_EVERY_MS;
    if (!token || isFresh || !client.isConnected || !push.isOn) return;
    this.#repaired = { token, language, time: Date.now() };
    push.repair().catch((error: unknown) => {
      // It is tried again once the server is back. Any other failure waits for the hour.
      if (isUnreachable(error)) this.#repaired = undefined;
    });
  }

  /** The address serves for what is not among the player's games, such as an invitation. */
  #open({ tag, address }: NotificationData): void {
    const { app, client } = this.online;
    if (client.games.summary(tag)) void this.online.play(tag);
    else app.router.navigate(address);
  }
}
