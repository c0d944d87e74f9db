import type { ReactiveController } from 'lit';
import type { AppElement } from '../../../../app/element.ts';
import { locale, msg, plural, str } from '../../../../app/text.ts';
import { DEFAULT_TIME_LIMIT } from '../../../../online/protocol.ts';
import { MOST_OVERTIME } from '../../rules/clock.ts';
import type { WordsSummary } from '../../rules/online-game.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const inUnit = (count: number, unit: string): string =>
  count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });

/** Whole days alone would make a new 3-day game look a day shorter. */
function daysLeft(allHours: number): string {
  const days = Math.floor(allHours / 24);
  const hours = allHours % 24;
  return hours === 0
    ? plural(msg('{count} day left | {count} days left'), { count: days })
    : msg(str`${days} d ${hours} h left`, { desc: 'Days and hours, as short as can be.' });
}

function secondsLeft(seconds: number): string {
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return msg(str`${clock} left`, { id: 'clock-left', desc: 'Minutes and seconds, such as 1:05.' });
}

/** Each is used from `least` up. They round down, so that none promises time that is not there. */
const SCALES = [
  { least: 2 * DAY, unit: HOUR, write: daysLeft },
  { least: 2 * HOUR, unit: HOUR, write: (hours: number) => msg(str`${hours} h left`) },
  { least: 5 * MINUTE, unit: MINUTE, write: (minutes: number) => msg(str`${minutes} min left`) },
  { least: 1, unit: SECOND, write: secondsLeft },
];

interface TimeLeft {
  text: string;
  /** In the last fifth of the time, or the last hour if that is shorter. */
  isUrgent: boolean;
  /** The milliseconds until this changes, if it will. */
  lasts?: number;
}

/** `left` is in milliseconds, and `limit` in seconds. */
export function timeLeft(left: number, limit: number): TimeLeft {
  const scale = SCALES.find(({ least }) => left >= least);
  if (!scale) return { text: msg('Time is up'), isUrgent: true };
  const count = Math.floor(left / scale.unit);
  return {
    text: scale.write(count),
    isUrgent: count * scale.unit < Math.min((limit * SECOND) / 5, HOUR),
    lasts: (left % scale.unit) + 1,
  };
}

/** `time` is in milliseconds. */
export function describeDuration(time: number): string {
  if (time > DAY && time % DAY === 0) return inUnit(time / DAY, 'day');
  if (time % HOUR === 0) return inUnit(time / HOUR, 'hour');
  return time % MINUTE === 0 ? inUnit(time / MINUTE, 'minute') : inUnit(time / SECOND, 'second');
}

/** Such as `24 hours a move`. */
export function describeLimit(limit: number | null): string {
  if (limit === null) return msg('No time limit');
  const duration = describeDuration(limit * SECOND);
  return msg(str`${duration} a move`, { desc: 'A time limit, such as "24 hours a move".' });
}

export const describeClockStart = (): string =>
  msg('The clocks start once everyone is here, or has had a turn.');

/** What a game's clocks read at `now`, by the server's clock, as a board takes them. */
export function clocksAt(
  now: number,
  { clocks, toPlay }: WordsSummary,
): { used: number[]; running?: number } | undefined {
  if (!clocks) return undefined;
  const { used, since } = clocks;
  if (since === null) return { used: [...used] };
  return { used: used.with(toPlay, (used[toPlay] ?? 0) + Math.max(0, now - since)), running: toPlay };
}

/** The time that the side to move has, for its move or on its clock. */
export function timeLeftIn(
  { deadline, timeLimit, clock, clocks }: WordsSummary,
  now: number,
): TimeLeft | undefined {
  if (deadline === null) return undefined;
  if (!clock || !clocks?.since) {
    // That is also the time for a move before a game's clocks have started.
    const limit = timeLimit ?? DEFAULT_TIME_LIMIT;
    return timeLeft(Math.min(deadline - now, limit * SECOND), limit);
  }
  const left = Math.min(deadline - MOST_OVERTIME * MINUTE - now, clock * MINUTE);
  return left > 0 ? timeLeft(left, clock * 60) : { text: msg('In overtime'), isUrgent: true };
}

/** Gives an element the time left in games, and renders it again when the first of those texts changes. */
export class Countdown implements ReactiveController {
  #nextChangeMs = Infinity;
  #timer?: number;

  constructor(
    private readonly host: AppElement,
    private readonly clock: { now(): number },
  ) {
    host.addController(this);
    host.watch(document, 'visibilitychange');
  }

  /** Call while rendering. A game whose clock is not running has none. */
  read(game: WordsSummary): TimeLeft | undefined {
    const left = timeLeftIn(game, this.clock.now());
    this.#nextChangeMs = Math.min(this.#nextChangeMs, left?.lasts ?? Infinity);
    return left;
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    if (this.#nextChangeMs < Infinity && this.host.isConnected && !document.hidden)
      this.#timer = window.setTimeout(() => this.host.requestUpdate(), this.#nextChangeMs);
    this.#nextChangeMs = Infinity;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
