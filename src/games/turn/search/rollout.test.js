import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, countUpTo, playGame, SEEDED, setups, supplied } from '../../../../test/support/games.js';
import { apply, legalMoves, matchingMoves, start } from '../rules/index.ts';
import { rollout } from './rollout.ts';

/** Whether the plain rules can score these running totals, by matching whenever they can. */
function canScore(state, [total, ...later]) {
  if (total === undefined) return true;
  const matching = matchingMoves(state);
  return (matching.length > 0 ? matching : legalMoves(state)).some((move) => {
    const after = apply(state, move).state;
    return after.score === total && canScore(after, later);
  });
}

test('a rollout scores, turn by turn, what real play by the plain rules can with the same tiles', () => {
  const property = fc.property(setups, choices, (setup, picks) => {
    const state = supplied(playGame(setup, picks.slice(0, 5)).states.at(-1));
    const untouched = structuredClone({ ...state, source: undefined });
    const totals = countUpTo(rollout(state, 3).turns).map(
      (turn) => state.score + rollout(state, turn + 1).score,
    );
    expect(totals.length > 0).toBe(!state.over);
    expect(canScore(state, totals)).toBe(true);
    expect({ ...state, source: undefined }).toEqual(untouched);
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

test('a rollout repeats, whatever was played in between', () => {
  const state = start({ mode: 'levels', seed: 'again' });
  const first = rollout(state, 50);
  rollout(start({ mode: 'custom', seed: 'other', rows: 16, columns: 16, action: 'swap' }), 50);
  expect(rollout(state, 50)).toEqual(first);
});

test('rollouts score as any-match play does on Daily boards', () => {
  const scores = countUpTo(400).map((seed) => rollout(start({ mode: 'daily', seed }), 30).score);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  expect(mean).toBeGreaterThan(6300);
  expect(mean).toBeLessThan(7300);
});

test('a rollout stops where the game ends', () => {
  const daily = playGame({ mode: 'daily', seed: 'end' }, [1, 2, 3]).states.at(-1);
  expect(rollout(daily, 100).turns).toBe(27);
  expect(rollout(start({ mode: 'levels', seed: 'end' }), 1e6).turns).toBeLessThan(300);
  const stopped = apply(start({ mode: 'blitz', seed: 'end' }), 'stop').state;
  expect(rollout(stopped, 10)).toEqual({ turns: 0, score: 0 });
});

test('a rollout misses when nothing matches', () => {
  expect(rollout(start({ mode: 'puzzle', board: 'UdU' }), 10)).toEqual({ turns: 2, score: 30 });
  expect(rollout(start({ mode: 'custom', seed: 's', board: 'lDL/DLD/UUd' }), 10)).toEqual({
    turns: 1,
    score: 0,
  });
});

test.each([-1, Number.NaN, Infinity, '5', undefined])('a rollout refuses %s turns', (turns) => {
  expect(() => rollout(start({ mode: 'classic', seed: 's' }), turns)).toThrow(/^turns must be/);
});
