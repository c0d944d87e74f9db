// Dates are `YYYY-MM-DD` texts. They are counted in UTC, where every day has 24 hours.

import { today } from './today.ts';
import { appTranslation, regionalLocale } from './translation.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

const format = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && format(time) === text;
}

export function addDays(date: string, days: number): string {
  return format(Date.parse(date) + days * DAY_MS);
}

export function firstOfMonth(date: string, monthsOn = 0): string {
  const start = new Date(date);
  return format(start.setUTCMonth(start.getUTCMonth() + monthsOn, 1));
}

export function daysOfMonth(first: string): string[] {
  const length = (Date.parse(firstOfMonth(first, 1)) - Date.parse(first)) / DAY_MS;
  return Array.from({ length }, (_, index) => addDays(first, index));
}

/** 0 for a Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function spellDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  const locale = regionalLocale(appTranslation().locale);
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: 'UTC' });
}

/** With the year, if it is not this one. */
export function shortDate(date: string): string {
  const year = date.startsWith(today().slice(0, 4)) ? undefined : 'numeric';
  return spellDate(date, { day: 'numeric', month: 'short', year });
}
