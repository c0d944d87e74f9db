import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choices, playGame, SEEDED, setups } from '../../../test/support/games.js';
import { finish } from '../../core/work.ts';
import { formatBoard, legalMoves, matchingMoves, start } from '../rules/index.ts';
import { findHint } from './hint.ts';

const hint = (state) => finish(findHint(state));

test('a hint matches whenever a move can, and does not depend on unseen tiles', () => {
  const property = fc.property(setups, choices, (setup, picks) => {
    const state = playGame(setup, picks).states.at(-1);
    const found = hint(state);
    expect(hint(start({ ...setup, seed: 'another', board: formatBoard(state) }))).toEqual(found);
    if (state.over) {
      expect(found).toBeUndefined();
      return;
    }
    expect(found.matches).toBe(matchingMoves(state).length > 0);
    expect(found.matches ? matchingMoves(state) : legalMoves(state)).toContain(found.move);
  });
  fc.assert(property, SEEDED);
});

test('a hint prefers the larger match', () => {
  const state = start({ mode: 'custom', seed: 's', board: 'UUlDL/LDLLD/RRuRR' });
  expect(matchingMoves(state)).toEqual(['c1', 'c3']);
  expect(hint(state)).toEqual({ move: 'c3', matches: true });
});

test('with no match, a hint is the turn that prepares one', () => {
  const state = start({ mode: 'custom', seed: 's', board: 'lDL/DLD/UUd' });
  expect(hint(state)).toEqual({ move: 'c3', matches: false });
});
