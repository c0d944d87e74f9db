import { expect, test } from 'vitest';
import { findNextDue, listDue, reschedule } from './schedule.ts';

const NEW = { interval: 0, due: '2027-01-01' };

test('right answers lengthen the interval, up to a year', () => {
  const schedules = [NEW];
  for (let answers = 0; answers < 8; answers++)
    schedules.push(reschedule(schedules.at(-1), 'right', schedules.at(-1).due));
  expect(schedules.map(({ interval }) => interval)).toEqual([0, 3, 8, 20, 50, 125, 313, 365, 365]);
  expect(schedules.slice(1, 4).map(({ due }) => due)).toEqual(['2027-01-04', '2027-01-12', '2027-02-01']);
});

test.each([
  [0, 'hinted', 1, '2028-02-29'],
  [20, 'hinted', 10, '2028-03-09'],
  [0, 'wrong', 1, '2028-02-29'],
  [125, 'wrong', 1, '2028-02-29'],
  [1, 'right', 3, '2028-03-02'],
])('an interval of %i, after a %s answer, is %i', (before, outcome, interval, due) =>
  expect(reschedule({ ...NEW, interval: before }, outcome, '2028-02-28')).toEqual({ interval, due }),
);

test('the longest overdue come first, then the new ones, and none before its day', () => {
  const items = [
    { name: 'new', interval: 0, due: '2027-03-11' },
    { name: 'today', interval: 3, due: '2027-03-10' },
    { name: 'tomorrow', interval: 1, due: '2027-03-11' },
    { name: 'overdue', interval: 8, due: '2027-02-01' },
    { name: 'also tomorrow', interval: 20, due: '2027-03-11' },
    { name: 'later', interval: 20, due: '2027-03-25' },
  ];
  expect(listDue(items, '2027-03-10').map(({ name }) => name)).toEqual(['overdue', 'today', 'new']);
  expect(findNextDue(items, '2027-03-10')).toEqual({ days: 1, count: 2 });
  expect(findNextDue(items, '2027-03-11')).toEqual({ days: 14, count: 1 });
  expect(findNextDue(items, '2027-03-25')).toBeUndefined();
});

test('a position that a wrong clock put years off is due, but not one that a journey west put a day off', () => {
  expect(listDue([reschedule(NEW, 'right', '2037-01-01')], '2027-01-01')).toHaveLength(1);
  expect(listDue([reschedule(NEW, 'right', '2027-01-02')], '2027-01-01')).toEqual([]);
});
