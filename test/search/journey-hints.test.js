import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { legalMoves, matchingMoves, start } from '../../src/games/turn/rules/index.ts';
import { nextTiles } from '../../src/games/turn/rules/new-tiles.ts';
import { importBundle } from '../../tools/bundle.js';
import { playGame, SEEDED, stageTexts } from '../support/games.js';

const { planMove, reviewMove, rollout } = await importBundle('test/bench/bundle-entry.js');

const plan = (state) => finish(planMove(state));
const begin = (stage) => start({ mode: 'journey', seed: 'hints', stage });

test('a hint is a legal move, and depends only on what the player sees', () => {
  const property = fc.property(stageTexts, fc.array(fc.nat(), { maxLength: 4 }), (stage, picks) => {
    const state = playGame({ mode: 'journey', stage, seed: 'hints' }, picks).states.at(-1);
    const disguised = {
      ...state,
      source: {
        supply: nextTiles(state).map((tile) => [tile]),
        columnKeys: state.source.columnKeys.map((key) => key ^ 0x5555),
        lockKey: 1,
      },
      dealt: state.dealt.map(() => 0),
    };
    const found = plan(state);
    expect(plan(disguised)).toEqual(found);
    expect(found === undefined).toBe(state.over);
    if (state.over) return;
    expect(legalMoves(state)).toContain(found.move);
    expect(found.matches).toBe(matchingMoves(state).includes(found.move));
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

// Turning b3 matches at once, and hits nothing.
const SET_UP = 'turns 2;111;|UdU|;|RLD|;|DrD|;---';

test('a hint passes over a useless match to set up a shot', () => {
  expect(plan(begin(SET_UP))).toEqual({ move: 'b1', matches: false });
});

test('a hint flips a mirror when the shot needs it', () => {
  expect(plan(begin('turns 2;---1;|RuR\\|;----')).move).toBe('d1');
});

test('a review counts in turns, and names the better move', () => {
  const review = (move) => finish(reviewMove({ state: begin(SET_UP), move }))[0];
  expect(review('b1')).toMatchObject({ best: 'b1', wasted: 0, luck: 0 });
  expect(review('b3').best).toBe('b1');
  expect(review('b3').wasted).toBeGreaterThanOrEqual(1);
});

test('rollout refuses a stage, whose rules its kernel does not have', () => {
  expect(() => rollout(begin(SET_UP), 5)).toThrow('rollout does not play Journey.');
});
