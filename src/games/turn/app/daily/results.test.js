import { expect, test } from 'vitest';
import { addDays, daysOfMonth, firstOfMonth, isDate, weekdayOf } from '../../../../ui/dates.ts';
import { createRecord, formatRecord } from '../../rules/index.ts';
import { dailyResults, longestStreak, streakOf } from './results.ts';

function finish(seed, fields = {}) {
  const record = formatRecord(createRecord({ mode: 'daily', seed }));
  return { mode: 'daily', over: true, record, day: seed, saved: 1, score: 100, ...fields };
}

test('dates step over month ends, leap days and changes of the clocks', () => {
  expect(['2026-03-29', '2026-10-25', '2026-12-31', '2028-02-28'].map((date) => addDays(date, 1))).toEqual([
    '2026-03-30',
    '2026-10-26',
    '2027-01-01',
    '2028-02-29',
  ]);
  expect([firstOfMonth('2026-03-31', -1), daysOfMonth('2028-02-01').length]).toEqual(['2026-02-01', 29]);
  expect(weekdayOf('2026-12-25')).toBe(4);
  expect(['2026-02-28', '2026-02-30', '2026-2-3', 'abc'].map(isDate)).toEqual([true, false, false, false]);
});

test('the first finish counts, and a side game or one left unfinished does not', () => {
  const results = dailyResults([
    finish('2026-12-25', { saved: 4, score: 900 }),
    finish('2026-12-25', { saved: 3, score: 200 }),
    finish('2026-12-25', { saved: 2, side: 'race' }),
    finish('2026-12-25', { saved: 1, over: false }),
    finish('not a date'),
  ]);
  expect([...results].map(([date, { save }]) => [date, save.score])).toEqual([['2026-12-25', 200]]);
});

test('a finish after an earlier try at the board is marked as assisted', () => {
  const assisted = (...others) =>
    dailyResults([finish('2026-12-25', { began: 5, saved: 9 }), ...others]).get('2026-12-25').assisted;
  const tries = [
    [4, 4],
    [6, 7],
    [5, 8],
    [10, 11],
  ].map(([began, saved]) => finish('2026-12-25', { began, saved, over: false }));
  expect(tries.map((other) => assisted(other))).toEqual([true, true, false, false]);
});

test('a streak counts days begun on the day, and lasts until a day is missed', () => {
  const results = dailyResults([
    ...['2026-11-29', '2026-11-30', '2026-12-01', '2026-12-24'].map((date) => finish(date)),
    finish('2026-12-23', { day: '2026-12-22' }),
    finish('2026-12-22', { day: '2026-12-24' }),
  ]);
  expect(['2026-12-24', '2026-12-25', '2026-12-26'].map((today) => streakOf(results, today))).toEqual([
    2, 2, 0,
  ]);
  expect(longestStreak(results)).toBe(3);
});
