// What the screen says of the clock, the other players, the connection and a move on its way.

import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { explain, msg, plural, str } from '../../../../../app/text.ts';
import type { OnlineGame, WordsSummary } from '../../../rules/online-game.ts';
import { RESIGN } from '../../../rules/parse-move.ts';
import { renderVerbatim } from '../../summary.ts';
import type { ShownGame } from '../interfaces.ts';
import { joinNames, nameAt, namesAt, otherSeats } from '../summary.ts';
import { Countdown, describeClockStart } from '../time-left.ts';

const TROUBLE_DELAY_MS = 2000;

/** A flag that comes on only once its cause has lasted, so that a moment's trouble shows nothing. */
class DelayedFlag implements ReactiveController {
  isOn = false;
  #timer?: number;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.set(false);
  }

  set(hasCause: boolean): void {
    if (hasCause) {
      this.#timer ??= window.setTimeout(() => {
        this.isOn = true;
        this.host.requestUpdate();
      }, TROUBLE_DELAY_MS);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.isOn = false;
    }
  }
}

/** Filled or hollow, so that it needs no colour. */
export function renderDot(isHere: boolean): TemplateResult {
  return html`<i class="dot ${isHere ? 'here' : ''}"></i>`;
}

/** A long name is cut short, so that the word after it shows. */
export function renderPresence(game: WordsSummary, seat: number): TemplateResult {
  // A deleted player is not merely away.
  if (game.playerIds?.[seat] === null)
    return html`<span class="presence">${renderVerbatim(nameAt(game, seat))}</span>`;
  const isHere = game.present[seat] ?? false;
  const word = isHere
    ? msg('here', { desc: 'After a player’s name: is online now.' })
    : msg('away', { desc: 'After a player’s name: is not online now.' });
  return html`<span class="presence">${renderDot(isHere)}${renderVerbatim(nameAt(game, seat))} <span>${word}</span></span>`;
}

/** In one line. Several have a dot each, in the order of the scores. */
function renderOthers(game: OnlineGame): TemplateResult {
  const others = otherSeats(game);
  const here = others.filter((seat) => game.present[seat]);
  const [only, second] = here.length > 0 ? here : others;
  if (only !== undefined && second === undefined) return renderPresence(game, only);
  const names = joinNames(namesAt(game, here));
  const whole = here.length > 0 ? msg(str`${names} are here`) : msg('The others are away');
  return html`<span class="presence" title=${whole}>
    ${others.map((seat) => renderDot(here.includes(seat)))}
    <span aria-hidden="true">${here.length > 0 ? plural(msg('{count} here | {count} here', { desc: 'How many players are online now.' }), { count: here.length }) : msg('All away')}</span>
    <span class="visually-hidden">${whole}</span>
  </span>`;
}

function describeLateMove(move: string, isOffline: boolean): string {
  if (move === RESIGN)
    return isOffline
      ? msg('Your resignation will be sent when you are back online.')
      : msg('Still sending your resignation…');
  return isOffline
    ? msg('Your move will be sent when you are back online.')
    : msg('Still sending your move…');
}

const isOwnClockRunning = ({ clocks, toPlay, seat }: OnlineGame): boolean =>
  Boolean(clocks?.since) && toPlay === seat;

export class StatusController implements ReactiveController {
  readonly #countdown: Countdown;
  readonly #outage: DelayedFlag;
  readonly #slowMove: DelayedFlag;
  readonly #heldClocks: DelayedFlag;
  #wasCutOff = false;
  /** Each try at connecting would otherwise change the word for the outage. */
  #hasBeenOffline = false;
  #hasDismissedDelay = false;
  #hasDismissedHeldClocks = false;
  /** The deadline that the player was last warned of. */
  #warnedOf?: number | null;

  constructor(private readonly screen: ShownGame) {
    this.#countdown = new Countdown(screen, screen.online.client);
    this.#outage = new DelayedFlag(screen);
    this.#slowMove = new DelayedFlag(screen);
    this.#heldClocks = new DelayedFlag(screen);
    screen.addController(this);
  }

  get isOffline(): boolean {
    return this.#outage.isOn;
  }

  /** Whether the player's own game clock is running while they are cut off. */
  get #isLosingTime(): boolean {
    return this.isOffline && isOwnClockRunning(this.screen.game);
  }

  get #outageText(): string {
    if (this.screen.online.client.identity.isBanned) return msg('Banned');
    return this.#hasBeenOffline ? msg('Offline') : msg('Reconnecting…');
  }

  hostUpdate(): void {
    const { online, game, announcer } = this.screen;
    const { connection, moves } = online.client;
    const isOut = connection === 'connecting' || connection === 'offline';
    this.#hasBeenOffline = isOut && (this.#hasBeenOffline || connection === 'offline');
    this.#outage.set(isOut);
    if (this.isOffline !== this.#wasCutOff)
      announcer.say(this.isOffline ? this.#outageText : msg('Back online'));
    this.#wasCutOff = this.isOffline;

    const isPending = moves.pending(game.id) !== undefined;
    this.#slowMove.set(isPending);
    if (!isPending && !this.#isLosingTime) this.#hasDismissedDelay = false;
    this.#heldClocks.set(game.status === 'playing' && game.clocks?.since === null);
  }

  /** It goes in the bar, so it costs the board no room. */
  render(): TemplateResult {
    const { game } = this.screen;
    const others = game.status === 'waiting' ? nothing : renderOthers(game);
    return html`<div class="online-status">
      ${this.#renderClock()} ${this.isOffline ? html`<span class="outage">${this.#outageText}</span>` : others}
    </div>`;
  }

  /** Tells of a move that is slow to go or has come back, of time that an outage costs, or of clocks that have not started. */
  renderMoveNotice(): unknown {
    const { online, game } = this.screen;
    const { moves, identity } = online.client;
    const handedBack = moves.handedBack(game.id);
    if (handedBack)
      return this.#renderNotice(
        html`<b>${msg('Your move was not played.')}</b> ${explain(handedBack.reason)}`,
        () => moves.dismiss(game.id),
      );
    const pending = moves.pending(game.id);
    const isLate = pending && (this.isOffline || this.#slowMove.isOn);
    // If the server does not know the device or has banned its player, the app's own notice has the true cause.
    if (!(isLate || this.#isLosingTime) || this.#hasDismissedDelay || identity.isUnknown || identity.isBanned)
      return this.#renderHeldClocks();
    const delay = isLate ? describeLateMove(pending.move, this.isOffline) : msg('You are offline.');
    const cost = isOwnClockRunning(game) && msg('Your clock is still running.');
    return this.#renderNotice(cost ? html`${delay} <b>${cost}</b>` : delay, () => {
      this.#hasDismissedDelay = true;
    });
  }

  #renderHeldClocks(): unknown {
    if (!this.#heldClocks.isOn || this.#hasDismissedHeldClocks) return nothing;
    return this.#renderNotice(describeClockStart(), () => {
      this.#hasDismissedHeldClocks = true;
    });
  }

  #renderNotice(text: unknown, forget: () => void): TemplateResult {
    const dismiss = (): void => {
      forget();
      this.screen.requestUpdate();
      this.screen.board.focus();
    };
    return html`<div class="notice"><p>${text}</p><button @click=${dismiss}>${msg('OK')}</button></div>`;
  }

  #renderClock(): unknown {
    const { game, announcer } = this.screen;
    // The board shows a game's clocks, beside the scores.
    const left = game.clocks?.since ? undefined : this.#countdown.read(game);
    if (!left) return nothing;
    const isUrgent = left.isUrgent && game.toPlay === game.seat;
    if (isUrgent && this.#warnedOf !== game.deadline) {
      this.#warnedOf = game.deadline;
      const timeLeft = left.text;
      announcer.say(
        msg(str`Your move: ${timeLeft}.`, {
          desc: 'The gap is the clock’s own label, such as "0:20 left" or "Time is up", so let it stand alone.',
        }),
      );
    }
    return html`<b role="timer" title=${msg('Time for this move')} class=${isUrgent ? 'urgent' : ''}>${left.text}</b>`;
  }
}
