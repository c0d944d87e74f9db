// Results and streaks are worked out from the saves, so they have no storage of their own to lose.
import type { Save } from '../../save.ts';
import { isOwnWork, recordOf } from '../library.ts';
import { addDays, dateOfSetup } from './dates.ts';

export interface DailyResult {
  /** The first finish. */
  save: Save;
  assisted: boolean;
  /** Whether a finished game was begun on its date. */
  onTheDay: boolean;
}

export type DailyResults = ReadonlyMap<string, DailyResult>;

export function dailyResults(saves: readonly Save[]): DailyResults {
  const results = new Map<string, DailyResult>();
  const finishes = saves.filter((save) => save.mode === 'daily' && save.over && isOwnWork(save));
  for (const save of finishes.sort((first, second) => first.saved - second.saved)) {
    const record = recordOf(save);
    const date = record && dateOfSetup(record.setup);
    if (!date) continue;
    const result = results.get(date) ?? { save, assisted: record.assisted, onTheDay: false };
    // A friend further east may send the link before the date has begun here.
    result.onTheDay ||= save.day === date || save.day === addDays(date, -1);
    results.set(date, result);
  }
  return results;
}

function runEndingOn(results: DailyResults, date: string): number {
  let length = 0;
  while (results.get(addDays(date, -length))?.onTheDay) length++;
  return length;
}

/** The days in a row that were played on the day. It stands until today has been missed. */
export function streakOf(results: DailyResults, today: string): number {
  return runEndingOn(results, today) || runEndingOn(results, addDays(today, -1));
}

export function longestStreak(results: DailyResults): number {
  const ends = [...results.keys()].filter((date) => !results.get(addDays(date, 1))?.onTheDay);
  return ends.reduce((longest, date) => Math.max(longest, runEndingOn(results, date)), 0);
}
