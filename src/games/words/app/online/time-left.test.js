import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clocksAt, describeLimit, timeLeft, timeLeftIn } from './time-left.ts';

const DAY = 86_400;

test.each([
  [3 * DAY, 3 * DAY, '3 days left', false],
  [3 * DAY - 1, 3 * DAY, '2 d 23 h left', false],
  [DAY - 1, DAY, '23 h left', false],
  [3600, DAY, '60 min left', false],
  [3599, DAY, '59 min left', true],
  [65, 120, '1:05 left', false],
  [23, 120, '0:23 left', true],
  [-5, 120, 'Time is up', true],
])('%i seconds of %i read as %s', (seconds, limit, text, isUrgent) => {
  expect(timeLeft(seconds * 1000, limit)).toMatchObject({ text, isUrgent });
});

test('the clock wakes just when its text changes', () => {
  const times = fc.oneof(...[1e4, 1e6, 1e7, 30 * DAY * 1000].map((max) => fc.integer({ min: 1000, max })));
  fc.assert(
    fc.property(times, (left) => {
      const { text, isUrgent, lasts } = timeLeft(left, DAY);
      expect(timeLeft(left - lasts + 1, DAY)).toMatchObject({ text, isUrgent });
      expect(timeLeft(left - lasts, DAY).text).not.toBe(text);
    }),
    { seed: 1 },
  );
});

test('a game clock counts from the server’s time, and never back', () => {
  const since = 1_000_000;
  const game = {
    toPlay: 1,
    clock: 25,
    timeLimit: null,
    clocks: { used: [7000, 60_000], since },
    deadline: since + 34 * 60_000,
  };
  expect(clocksAt(since + 500, game)).toEqual({ used: [7000, 60_500], running: 1 });
  expect(clocksAt(since - 500, game)).toEqual({ used: [7000, 60_000], running: 1 });
  expect(timeLeftIn(game, since).text).toBe('24 min left');
  expect(timeLeftIn(game, since + 24 * 60_000).text).toBe('In overtime');

  const held = { ...game, clocks: { used: [0, 0], since: null }, deadline: since + DAY * 1000 };
  expect(clocksAt(since + 500, held)).toEqual({ used: [0, 0] });
  expect(timeLeftIn(held, since + 500).text).toBe('23 h left');
});

test('a limit is told in its own unit', () => {
  expect([null, 90, 60, DAY, 3 * DAY].map(describeLimit)).toEqual([
    'No time limit',
    '90 seconds a move',
    '1 minute a move',
    '24 hours a move',
    '3 days a move',
  ]);
});
