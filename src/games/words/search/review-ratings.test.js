import { expect, test } from 'vitest';
import {
  bestMoveOf,
  candidatesOf,
  isBeaten,
  mainMoveOf,
  movesToSimulate,
  totalsOf,
  withChances,
} from './review-ratings.ts';

const rated = (move, worth) => ({ move, worth });
const REASON = { kind: 'points', points: 10 };
const MISS = { best: [rated('A', 40), rated('B', 36)], made: rated('C', 30), loss: 10, reason: REASON };

function simulated(review, chances) {
  return withChances(
    review,
    Object.entries(chances).map(([move, winChance]) => ({ move, winChance, iterations: 1000 * winChance })),
  );
}

const orderOf = (review) => candidatesOf(review).map(({ move, winChance }) => `${move} ${winChance}`);

test('a simulation that agrees, to the nearest hundredth, keeps the rating and its reason', () => {
  const review = simulated(MISS, { A: 0.596, B: 0.4, C: 0.604 });
  expect(orderOf(review)).toEqual(['A 0.6', 'C 0.6', 'B 0.4']);
  expect([review.loss, review.reason, review.isOverruled]).toEqual([10, REASON, undefined]);
});

test('a simulation that prefers another move measures the loss from that, and drops the reason', () => {
  const review = simulated(MISS, { A: 0.5, B: 0.6, C: 0.4 });
  expect(orderOf(review)).toEqual(['B 0.6', 'A 0.5', 'C 0.4']);
  expect([review.loss, review.reason, isBeaten(review), review.deals]).toEqual([6, undefined, true, 600]);
});

test('the move made is no miss if nothing wins more often', () => {
  const review = simulated(MISS, { A: 0.5, B: 0.6, C: 0.6 });
  expect([review.loss, isBeaten(review), mainMoveOf(review).move]).toEqual([0, false, 'C']);
});

test('a move that was rated best can be beaten, though it gave up no points', () => {
  const review = simulated({ ...MISS, made: rated('A', 40), loss: 0 }, { A: 0.5, B: 0.6 });
  expect([review.loss, isBeaten(review), mainMoveOf(review).move]).toEqual([0, true, 'B']);
});

test('a play that was challenged off is simulated as a pass', () => {
  const withdrawn = { ...MISS, isWithdrawn: true };
  expect(movesToSimulate(withdrawn)).toEqual(['A', 'B', '-']);
  expect(orderOf(simulated(withdrawn, { A: 0.6, B: 0.5, '-': 0.3 }))).toEqual(['A 0.6', 'B 0.5', 'C 0.3']);
});

test('a move from a partial rack is never best and is left out of the totals, but can be a miss', () => {
  const from = (rack, review) => ({ ...review, view: { rack, held: [2, 7], seat: 1 } });
  const unbeaten = { ...MISS, made: rated('A', 40), loss: 0 };
  const turns = [from('AEINRST', unbeaten), from('AEINRST', MISS), from('EPY', unbeaten), from('EPY', MISS)];
  expect(turns.map((turn) => bestMoveOf(turn)?.move)).toEqual(['A', 'A', undefined, 'A']);
  const unknown = from('', { best: [], loss: 0 });
  expect(totalsOf([...turns, unknown])).toEqual({ found: 1, total: 2, missed: 10, leftOut: 3 });
});
