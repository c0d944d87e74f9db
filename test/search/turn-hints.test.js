import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { apply, legalMoves, matchingMoves, start } from '../../src/games/turn/rules/index.ts';
import { showsNextTiles } from '../../src/games/turn/rules/modes.ts';
import { nextTiles } from '../../src/games/turn/rules/new-tiles.ts';
import { importBundle } from '../../tools/bundle.js';
import { countUpTo, playGame, SEEDED, setups } from '../support/games.js';

const { planMove } = await importBundle('test/bench/bundle-entry.js');

const plan = (state) => finish(planMove(state));

/** The same position to the player's eye, with everything else changed. */
function disguise(state) {
  const supply = showsNextTiles(state.mode) ? nextTiles(state).map((tile) => [0, 0, 0, tile]) : [];
  return {
    ...state,
    score: state.score + 12_340,
    turns: state.mode === 'daily' ? state.turns : state.turns + 7,
    cleared: state.cleared + 59 - (state.cleared % 60),
    source: { supply, columnKeys: state.source.columnKeys.map((key) => key ^ 0x5555), lockKey: 1 },
    dealt: state.dealt.map(() => 3),
    lockRolls: state.lockRolls + 11,
  };
}

test('a hint matches whenever a move can, and depends only on what the player sees', () => {
  const timed = fc.record({ mode: fc.constantFrom('daily', 'blitz'), seed: fc.string() });
  const picks = fc.array(fc.nat(), { maxLength: 12 });
  const property = fc.property(fc.oneof(setups, setups, timed), picks, (setup, moves) => {
    const state = playGame(setup, moves).states.at(-1);
    const found = plan(state);
    expect(plan(disguise(state))).toEqual(found);
    expect(found === undefined).toBe(state.over);
    if (state.over) return;
    expect(found.matches).toBe(matchingMoves(state).length > 0);
    expect(found.matches ? matchingMoves(state) : legalMoves(state)).toContain(found.move);
  });
  fc.assert(property, { ...SEEDED, numRuns: 20 });
});

test('a hint uses the next tiles where they are shown', () => {
  // On the last turn either end of the top row can match, and three next tiles that are alike then match again.
  const board = 'UUlDRRu/LDRLDLD/DLDRLDL';
  const hintWith = (next) =>
    plan({ ...start({ mode: 'daily', seed: 's', board, supply: [...next] }), turns: 29 }).move;
  expect([hintWith('uuururu'), hintWith('ururuuu')]).toEqual(['c1', 'g1']);
});

test('with no match, the hint is the turn that prepares one', () => {
  const state = start({ mode: 'custom', seed: 's', board: 'lDL/DLD/UUd', locks: 0 });
  expect(plan(state)).toEqual({ move: 'c3', matches: false });
});

test('a finished game has no hint', () => {
  expect(plan(apply(start({ mode: 'blitz', seed: 's' }), 'stop').state)).toBeUndefined();
  expect(plan(start({ mode: 'custom', seed: 's', board: 'urd/dlu/urd', action: 'swap' }))).toBeUndefined();
});

test('hints pause often, and taking turns does not change them', () => {
  const states = [
    start({ mode: 'levels', seed: 'one' }),
    start({ mode: 'custom', seed: 'two', rows: 16, columns: 16, faces: 3 }),
  ];
  const works = states.map((state) => planMove(state));
  const results = [];
  const pauses = countUpTo(works.length).fill(0);
  while (works.some((_, index) => !results[index])) {
    for (const [index, work] of works.entries()) {
      const step = work.next();
      if (step.done) results[index] ??= step.value;
      else pauses[index]++;
    }
  }
  expect(results).toEqual(states.map(plan));
  expect(Math.min(...pauses)).toBeGreaterThan(50);
});
