import { expect, test } from 'vitest';
import { finish } from '../../../core/pausable-work.ts';
import { buildLexicon, start, viewFor } from '../rules/index.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { review } from './review.ts';
import { findReason } from './review-reason.ts';
import { codesOf } from './tile-codes.ts';

test('a play that was challenged off is worth a pass, even if our list has its word', () => {
  const view = viewFor(start({ seed: 's', bag: 'AEINRST', layout: 'tournament' }), 0);
  const question = { view, lexicon: buildLexicon(['RETAINS', 'RAIN']), move: '8D RETAINS' };
  expect(finish(review(question)).best[0].word).toBe('RETAINS');

  const { best, made, loss } = finish(review({ ...question, isWithdrawn: true }));
  const pass = finish(review({ ...question, move: '-' })).made;
  expect(made).toEqual({ ...pass, move: '8D RETAINS', word: 'RETAINS' });
  expect(best.map(({ word }) => word)).not.toContain('RETAINS');
  expect(loss).toBeCloseTo(best[0].worth - pass.worth);
});

function reviewOpening(rack, list, move, change = {}) {
  const view = { ...viewFor(start({ seed: 's', bag: rack, layout: 'tournament' }), 0), ...change };
  return finish(review({ view, lexicon: buildLexicon(list), move }));
}

test.each([
  ['AEINRST', ['RETAINS', 'RAIN'], '8H RAIN', { kind: 'bingo', points: 58 }],
  ['?AEGHNT', ['HAT'], '8H HAt', { kind: 'leave', points: 2, gain: { kind: 'blank' } }],
  ['AEHNRST', ['HAT', 'HAS'], '8H HAS', { kind: 'leave', points: 0, gain: { kind: 'saves', tile: 'S' } }],
  ['AEINQRT', ['AT'], '8H AT', { kind: 'exchange', gain: { kind: 'sheds', tile: 'Q' } }],
  [
    'AHIIRST',
    ['HAT', 'HIT'],
    '8H HAT',
    { kind: 'leave', points: 0, gain: { kind: 'sheds-repeat', tile: 'I' } },
  ],
])('from %s with %j, the reason against %s is %j', (rack, list, move, reason) => {
  expect(reviewOpening(rack, list, move).reason).toEqual(reason);
});

test('of a partial rack, a reason speaks only of points', () => {
  const list = ['HAT', 'HAS', 'AT'];
  expect(reviewOpening('AEHNRST', list, '8H HAS', { rack: 'AHST' })).toMatchObject({ reason: undefined });
  expect(reviewOpening('AEHNRST', list, '8H AS', { rack: 'AHST' }).reason).toEqual({
    kind: 'points',
    points: 8,
  });
});

test('with an empty bag and tiles unaccounted for, a reason counts the leftovers', () => {
  const { reason } = reviewOpening('AEHNQRT', ['QAT', 'THE'], '8H THE', { inBag: 0 });
  expect(reason).toEqual({ kind: 'leftovers' });
});

test('a move that keeps nothing is not said to keep better tiles', () => {
  const best = { score: 0, worth: 0, isExchange: true, kept: '' };
  const made = { ...best, worth: -1.2, kept: 'T' };
  const codes = codesOf(tileSetOf({}));
  const { gain } = findReason({ best, made, basis: 'leave', codes, inBag: 50, isWholeRack: true });
  expect(gain).toEqual({ kind: 'fresh-rack' });
});

test.each(['accept', 'challenge', 'challenge lost', 'timeout', 'timeout overtime 0 10', 'resign 2', '-3'])(
  '%s is not rated as a pass',
  (move) => {
    const { made, loss } = reviewOpening('AEINRST', ['RETAINS'], move);
    expect([made, loss]).toEqual([undefined, 0]);
  },
);

test('with a tile still in the bag, a reason names what is kept and claims no one line', () => {
  const best = { score: 11, worth: 60, kept: 'HOSTU' };
  const made = { score: 40, worth: 3, kept: 'S' };
  const codes = codesOf(tileSetOf({}));
  const reason = findReason({ best, made, basis: 'ending', codes, inBag: 1, isWholeRack: true });
  expect(reason).toEqual({ kind: 'possible-endings', leave: 'HOSTU' });
});
