// Numbers, words and dates as the app writes them.
import { today } from '../../ui/today.ts';
import { locale } from '../text.ts';

export function formatNumber(value: number): string {
  return value.toLocaleString(locale());
}

/** Such as `A, B and C`. */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

export function signed(value: number): string {
  if (value === 0) return '0';
  return `${value < 0 ? '−' : '+'}${formatNumber(Math.abs(value))}`;
}

/** The day of a moment, with the year if it is not this one. */
export function formatDay(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(locale(), { day: 'numeric', month: 'short', year });
}

/** The local date and time for a file's name, such as `2026-03-09-140507`, so that no export replaces an earlier one. */
export function fileStamp(): string {
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  return `${today()}-${time}`;
}
