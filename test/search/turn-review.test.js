import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { apply, formatBoard, legalMoves, matchingMoves, start } from '../../src/games/turn/rules/index.ts';
import { importBundle } from '../../tools/bundle.js';
import { countUpTo, missesOf, playGame, SEEDED, setups } from '../support/games.js';

const { planMove, rateMove } = await importBundle('test/bench/bundle-entry.js');

const rate = (state, move) => finish(rateMove(state, move));

test('a rating is in whole points, and the played move never beats the best', () => {
  const property = fc.property(setups, fc.nat(), (setup, pick) => {
    const state = start(setup);
    const moves = legalMoves(state);
    const move = moves[pick % moves.length];
    const { best, ...numbers } = rate(state, move);
    expect(Object.values(numbers).every(Number.isInteger)).toBe(true);
    expect(numbers.value).toBeLessThanOrEqual(numbers.bestValue);
    expect(best === move).toBe(numbers.value === numbers.bestValue);
    expect(moves).toContain(best);
  });
  fc.assert(property, { ...SEEDED, numRuns: 6 });
});

test('the hint loses nothing, in whichever case it is written', () => {
  const state = start({ mode: 'daily', seed: '2027-01-01' });
  const { move } = finish(planMove(state));
  const rating = rate(state, move.toUpperCase());
  expect(rating).toMatchObject({ best: move, value: rating.bestValue });
});

test.each(['levels', 'classic', 'daily'])('in %s, a miss is costly when a match was there', (mode) => {
  const state = playGame({ mode, seed: 'miss' }, [1, 2]).states.at(-1);
  const rating = rate(state, missesOf(state)[0]);
  expect(rating.expected).toBe(0);
  expect(rating.bestValue - rating.value).toBeGreaterThan(300);
  expect(matchingMoves(state)).toContain(rating.best);
});

test('the expected points are the mean of the plain rules over unseen tiles, whatever the seed', () => {
  // One move's points vary too widely to compare, so several boards are added up.
  const totals = { rated: 0, real: 0 };
  for (const boardSeed of countUpTo(8)) {
    const board = formatBoard(start({ mode: 'classic', seed: boardSeed }));
    const states = countUpTo(600).map((seed) => start({ mode: 'classic', seed, board }));
    const move = matchingMoves(states[0]).at(-1);
    const rating = rate(states[0], move);
    totals.rated += rating.expected;
    totals.real += states.reduce((sum, state) => sum + apply(state, move).state.score, 0) / states.length;
    expect(rate(states[1], move)).toEqual(rating);
  }
  expect(Math.abs(totals.rated / totals.real - 1)).toBeLessThan(0.1);
});

test("a Daily's last move is worth only its own points", () => {
  const state = { ...start({ mode: 'daily', seed: 'last' }), turns: 29 };
  const rating = rate(state, matchingMoves(state)[0]);
  expect(rating.value).toBe(rating.expected);
});

test('a move that cannot be played is refused, as is the end of a Blitz, which is no turn', () => {
  const state = start({ mode: 'blitz', seed: 's' });
  expect(() => rate(state, 'stop')).toThrow('is not a move');
  expect(() => rate(state, 'z9')).toThrow('z9 is off the board');
  expect(() => rate(apply(state, 'stop').state, 'a1')).toThrow('The game is over.');
});
