import { expect, test } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { apply, start } from '../../src/games/turn/rules/index.ts';
import { importBundle } from '../../tools/bundle.js';

const { hintScore, planMove } = await importBundle('test/bench/subjects.js');

test('the target is the score of following the hints to the end', () => {
  const first = { ...start({ mode: 'daily', seed: '2027-01-01' }), turns: 27, score: 1000 };
  let state = first;
  while (!state.over) state = apply(state, finish(planMove(state)).move).state;
  expect(finish(hintScore(first))).toBe(state.score);
});

test('a game that may never end has no target', () => {
  expect(() => finish(hintScore(start({ mode: 'classic', seed: 's' })))).toThrow('has no target');
});
