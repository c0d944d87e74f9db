// Results and streaks are worked out from the saves, so they have no storage of their own to lose.
import { uncheckedRecordOf } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { addDays } from '../../../../ui/dates.ts';
import { formatSetupQuery } from '../routes.ts';
import { setupOf } from '../saved-setup.ts';
import type { TurnApp } from '../turn-app.ts';
import { dateOfSetup } from './dates.ts';

export interface DailyResult {
  /** The first finish. */
  save: Save;
  /** Whether it had an undo, a hint, or an earlier try at its board. */
  assisted: boolean;
  /** Whether a finished game was begun on its date. */
  onTheDay: boolean;
}

export type DailyResults = ReadonlyMap<string, DailyResult>;

function dailiesByDate(saves: readonly Save[]): Map<string, Save[]> {
  const byDate = new Map<string, Save[]>();
  for (const save of saves) {
    const setup = save.mode === 'daily' && setupOf(save);
    const date = setup && dateOfSetup(setup);
    if (date) byDate.set(date, [...(byDate.get(date) ?? []), save]);
  }
  return byDate;
}

/** A side game is never a result: a link must not take the place of the player's own Daily. */
export function dailyResults(saves: readonly Save[]): DailyResults {
  const results = new Map<string, DailyResult>();
  for (const [date, games] of dailiesByDate(saves)) {
    const finishes = games.filter(({ over, side }) => over && !side);
    const [save] = finishes.sort((first, second) => first.saved - second.saved);
    if (!save) continue;
    const hadSeenIt = games.some(({ began, saved }) => began !== save.began && saved < save.saved);
    results.set(date, {
      save,
      assisted: hadSeenIt || Boolean(uncheckedRecordOf(save)?.assisted),
      // A friend further east may send the link before the date has begun here.
      onTheDay: finishes.some(({ day }) => day === date || day === addDays(date, -1)),
    });
  }
  return results;
}

/** Whether a Daily is the only game ever played on its date's board, and so can still be an unassisted result. */
export function isFirstTry(save: Save, saves: readonly Save[]): boolean {
  const [date] = dailiesByDate([save]).keys();
  if (!date) return false;
  return (dailiesByDate(saves).get(date) ?? []).every(({ began, over }) => began === save.began && !over);
}

/** The player's own game on a date's board, if one is under way. */
export function dailyInProgress(saves: readonly Save[], date: string): Save | undefined {
  return dailiesByDate(saves.filter(({ over, side }) => !over && !side)).get(date)?.[0];
}

export function playDaily(turn: TurnApp, date: string): Promise<void> {
  return turn.resumeOrRestart({ mode: 'daily', link: formatSetupQuery({ seed: date }) });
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
