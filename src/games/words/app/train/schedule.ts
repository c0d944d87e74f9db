// When a position comes back. Days are the player's local dates, as `YYYY-MM-DD`.
import { LONGEST_INTERVAL } from './store.ts';

export interface Schedule {
  /** The days between its last answer and `due`. It is 0 until the first answer. */
  interval: number;
  due: string;
}

/** `wrong` is any wrong play, or a look at the answer. */
export type Outcome = 'right' | 'hinted' | 'wrong';

export const SESSION_LENGTH = 5;

/** Each right answer multiplies the interval by this. */
const GROWTH = 2.5;
const DAY_MS = 86_400_000;

// Dates are read as UTC, where every day has 24 hours.
const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;
const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export function reschedule({ interval }: Schedule, outcome: Outcome, today: string): Schedule {
  const intervals: Record<Outcome, number> = {
    right: Math.min(LONGEST_INTERVAL, Math.ceil(Math.max(1, interval) * GROWTH)),
    hinted: Math.max(1, Math.floor(interval / 2)),
    wrong: 1,
  };
  return { interval: intervals[outcome], due: addDays(today, intervals[outcome]) };
}

/** One that is further off than its interval was scheduled by a clock that was ahead, and might otherwise never return. */
function isDue({ interval, due }: Schedule, today: string): boolean {
  const days = daysBetween(today, due);
  // A day's grace is for a player who has travelled west.
  return interval === 0 || days <= 0 || days > interval + 1;
}

/** Those that were answered before come first, the longest overdue leading. New ones keep their order. */
export function listDue<Item extends Schedule>(items: readonly Item[], today: string): Item[] {
  const due = items.filter((item) => isDue(item, today));
  const repeated = due.filter(({ interval }) => interval > 0);
  const fresh = due.filter(({ interval }) => interval === 0);
  return [...repeated.toSorted((one, other) => daysBetween(other.due, one.due)), ...fresh];
}

/** How many days it is until more are due, and how many those are. */
export function findNextDue(
  items: readonly Schedule[],
  today: string,
): { days: number; count: number } | undefined {
  const waits = items.filter((item) => !isDue(item, today)).map(({ due }) => daysBetween(today, due));
  const days = Math.min(...waits);
  return waits.length > 0 ? { days, count: waits.filter((wait) => wait === days).length } : undefined;
}
