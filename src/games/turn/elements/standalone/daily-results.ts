// The last Daily that was finished on its day, and the streak that led to it.
import type { BoardStorage } from '../../../../ui/board-storage.ts';
import { addDays } from '../../../../ui/dates.ts';
import { isObject } from '../../../../ui/json-attribute.ts';
import { today } from '../../../../ui/today.ts';

export interface DailyResult {
  date: string;
  record: string;
  /** Whether it had an undo, a hint, or an earlier try at its board. */
  assisted: boolean;
  streak: number;
}

/** How many games were begun on one date's board. */
interface Tries {
  date: string;
  count: number;
}

const isResult = (value: unknown): value is DailyResult =>
  isObject(value) &&
  typeof value.date === 'string' &&
  typeof value.record === 'string' &&
  Number.isInteger(value.streak);

const isTries = (value: unknown): value is Tries => isObject(value) && Number.isInteger(value.count);

/** A game may end after midnight, and a page's own `seed` may be the date in another time zone. */
const isCurrent = (date: string): boolean => [-1, 0, 1].some((days) => addDays(today(), days) === date);

export const lastResult = (storage: BoardStorage): DailyResult | undefined => storage.read('daily', isResult);

function triesOn(storage: BoardStorage, date: string): number {
  const tries = storage.read('tries', isTries);
  return tries?.date === date ? tries.count : 0;
}

/** Call at a game's first move. */
export function countTry(storage: BoardStorage, date: string): void {
  if (isCurrent(date)) storage.write('tries', { date, count: triesOn(storage, date) + 1 });
}

/** Only a date's first finish counts. Any other game is practice. */
export function addResult(
  storage: BoardStorage,
  { date, record, assisted }: Omit<DailyResult, 'streak'>,
): void {
  const last = lastResult(storage);
  // A result from further ahead was made with a wrong clock, and must not block those that follow.
  if (!isCurrent(date) || (last && isCurrent(last.date) && last.date >= date)) return;
  const streak = last?.date === addDays(date, -1) ? last.streak + 1 : 1;
  storage.write('daily', { date, record, assisted: assisted || triesOn(storage, date) > 1, streak });
}

/** It stands until today has been missed. */
export function currentStreak(storage: BoardStorage): number {
  const last = lastResult(storage);
  return last && isCurrent(last.date) ? last.streak : 0;
}
