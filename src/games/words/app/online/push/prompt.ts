import { msg } from '../../../../../app/text.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import type { OnlineApp } from '../interfaces.ts';
import { isMyTurn } from '../summary.ts';

export const PUSH_PROMPT = 'push-prompt';
/** With less time than this for a move, the players stay at the screen. */
const SLOW_GAME_SECONDS = 60 * 60;
const JUST_NOW_MS = 60_000;
const CONFIRMATION_MS = 5_000;

/** Until its clocks start, a club game gives a day for each move. */
const isSlow = ({ clock, clocks, timeLimit }: WordsSummary): boolean =>
  clock ? !clocks?.since : (timeLimit ?? Infinity) >= SLOW_GAME_SECONDS;

/** Offers notifications when the player has just begun to wait in a slow game, until they answer. */
export class PushPrompt {
  /** Opening one of these is arriving, and not making or joining it. */
  readonly #knownAtStart: Set<string>;
  /** The game on screen, if the player has moved in it. */
  #movedIn?: string;
  /** The game over which the offer stands. */
  #shownFor?: string;
  /** In this visit. */
  #isAnswered = false;

  constructor(private readonly online: OnlineApp) {
    const { app, client, push } = online;
    this.#knownAtStart = new Set(client.games.all().map(({ id }) => id));
    app.addEventListener('change', () => {
      // Only Not now takes the notice away without `#withdraw`.
      if (!this.#shownFor || app.notices.textOf(PUSH_PROMPT)) return;
      this.#shownFor = undefined;
      this.#isAnswered = true;
      push.putOff();
    });
  }

  /** `game` is the one on screen. */
  refresh(game: WordsSummary | undefined): void {
    const { client, push } = this.online;
    if (game && client.moves.pending(game.id)) this.#movedIn = game.id;
    else if (this.#movedIn !== game?.id) this.#movedIn = undefined;
    const isWaiting = game && !game.over && !game.resigned[game.seat] && !isMyTurn(game, client);
    // With a message unread, it would hide that message's preview.
    const fits = isWaiting && isSlow(game) && game.chat.unread === 0;
    if (this.#shownFor && (!fits || game.id !== this.#shownFor || push.isOn)) this.#withdraw();
    if (fits && this.#hasJustActed(game) && this.#mayOffer()) this.#show(game);
  }

  forgetPlayer(): void {
    this.#isAnswered = false;
    if (this.#shownFor) this.#withdraw();
  }

  #hasJustActed({ id, turn, updated }: WordsSummary): boolean {
    const { client } = this.online;
    // A move that is still on its way may come back, with a notice of its own.
    if (this.#movedIn === id) return !client.moves.pending(id);
    // In Safari, a player who has just joined is being told to install the app already, to keep their sign-in.
    if (this.online.needsInstalling) return false;
    return turn === 0 && !this.#knownAtStart.has(id) && client.now() - updated < JUST_NOW_MS;
  }

  #mayOffer(): boolean {
    const { push } = this.online;
    if (this.#isAnswered || push.isOn || push.isDeclined) return false;
    // It would hide a notice that matters more.
    if (document.querySelector('.notice')) return false;
    return this.online.needsInstalling || Boolean(push.permission && navigator.serviceWorker.controller);
  }

  #show({ id }: WordsSummary): void {
    this.online.app.notices.show(PUSH_PROMPT, () => ({
      text: msg('Get notified of your turns?'),
      action: { label: msg('Yes'), run: () => void this.#accept() },
      dismissal: msg('Not now'),
    }));
    this.#shownFor = id;
  }

  #withdraw(): void {
    this.#shownFor = undefined;
    this.online.app.notices.hide(PUSH_PROMPT);
  }

  /** One who then turns the browser down is not asked at every visit. One whose subscription fails is asked at the next. */
  async #accept(): Promise<void> {
    const { app, push, needsInstalling } = this.online;
    this.#isAnswered = true;
    this.#withdraw();
    app.screen?.board.focus();
    if (needsInstalling) {
      push.putOff();
      return this.online.openNotifications();
    }
    await this.online.runOrNotify(() => push.turnOn());
    if (push.permission !== 'granted') push.putOff();
    if (!push.isOn) return;
    app.notices.show(PUSH_PROMPT, () => ({ text: msg('Notifications are on. Change this under Account.') }));
    // It lies over the scores.
    setTimeout(() => this.#shownFor || app.notices.hide(PUSH_PROMPT), CONFIRMATION_MS);
  }
}
