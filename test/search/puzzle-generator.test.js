import { expect, test } from 'vitest';
import { importBundle } from '../../tools/bundle.js';

const { areVariants, choosePack, formatBoard, prove, RECIPES } = await importBundle(
  'test/search/puzzle-bundle-entry.js',
);

const ORIGINAL = '.R.../.u.../.uU../DrDUU';

test('a proof finds the tile that must be turned out of the way', () => {
  // Left alone, the lower u would fall into the row of U and be cleared with it.
  expect(prove(ORIGINAL)).toMatchObject({
    par: 3,
    solutions: 1,
    sidesteps: 1,
    longestCascade: 2,
    spins: 0,
    greedyClears: false,
  });
});

test('a miss that only prepares the next match is no sidestep', () => {
  expect(prove('lUl')).toMatchObject({ par: 2, solutions: 2, sidesteps: 0, spins: 0 });
  expect(prove('UdU')).toMatchObject({ par: 2, solutions: 1, sidesteps: 0, spins: 1, greedyClears: true });
});

test('a board that cannot be cleared is not proved', () => {
  expect(prove('UlUD')).toBeUndefined();
});

test.each([
  ['mirrored', '...R./...u./..Uu./UUDrD'],
  ['with every face turned on', '.D.../.r.../.rR../LdLRR'],
  ['padded', '......./..R..../..u..../..uU.../.DrDUU.'],
  ['with other locks', '.r.../.u.../.uU../drDUu'],
  ['with a tile turned further back', '.R.../.l.../.uU../DrDUU'],
  ['with a tile added', '.r.../.R.../.u.../.uU../DrDUU'],
])('the same puzzle %s is a variant', (_, board) => {
  expect(areVariants(prove(ORIGINAL), prove(board))).toBe(true);
});

test('the same seed makes the same pack, and another seed another', () => {
  const recipe = { ...RECIPES.find(({ id }) => id === 'traps'), groups: [{ par: 4, count: 2 }] };
  const boards = (seed) => choosePack(recipe, [], seed).map(({ state }) => formatBoard(state));
  const first = boards('one');
  expect(first).toHaveLength(2);
  expect(boards('one')).toEqual(first);
  expect(boards('two')).not.toEqual(first);
});
