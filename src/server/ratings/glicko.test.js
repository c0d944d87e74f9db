import { expect, test } from 'vitest';
import { DAY } from '../time.ts';
import { afterResults, afterTimeAway, NEWCOMER, timeUntilProvisional } from './glicko.ts';

// "Example of the Glicko-2 system" rounds each step, so its last digits differ from the exact ones by one.
test('it agrees with the worked example in Glickman’s paper', () => {
  const { rating, deviation, volatility } = afterResults({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, score: 1 },
    { opponent: { rating: 1550, deviation: 100 }, score: 0 },
    { opponent: { rating: 1700, deviation: 300 }, score: 0 },
  ]);
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(volatility - 0.05999)).toBeLessThan(0.00001);
});

test('the deviation grows with time away, up to a newcomer’s', () => {
  const regular = { rating: 1700, deviation: 60, volatility: 0.06 };
  const deviationAfter = (time) => afterTimeAway(regular, time).deviation;
  // The paper's step for a period without a game.
  expect(deviationAfter(3 * DAY)).toBeCloseTo(173.7178 * Math.hypot(60 / 173.7178, 0.06));
  expect(deviationAfter(-DAY)).toBe(60);
  expect(deviationAfter(10_000 * DAY)).toBe(350);
  expect(deviationAfter(timeUntilProvisional(regular))).toBeCloseTo(150);
});

test('two newcomers who take turns to win are settled after seven or eight games', () => {
  let pair = [NEWCOMER, NEWCOMER];
  let games = 0;
  for (; timeUntilProvisional(pair[0]) === 0; games++)
    pair = pair.map((own, seat) =>
      afterResults(own, [{ opponent: pair[1 - seat], score: (games + seat) % 2 }]),
    );
  expect([7, 8]).toContain(games);
});
