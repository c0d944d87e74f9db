import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../core/pausable-work.ts';
import { standardLexicon } from '../lexicon.ts';
import { buildLexicon, listWords } from '../rules/lexicon/index.ts';
import { readPattern, readRack, readWords } from '../rules/lexicon/typed-tiles.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { findAnagrams, findHooks, matchPattern } from './word-search.ts';

const wordsIn = ({ groups }) => groups.flatMap(({ words }) => words);
const blanksIn = (word) => [...word].filter((tile) => tile !== tile.toUpperCase()).length;

function missingFrom(rack, word) {
  const count = (text, tile) => text.split(tile).length - 1;
  return [...new Set(word)].reduce(
    (sum, tile) => sum + Math.max(0, count(word, tile) - count(rack, tile)),
    0,
  );
}

// Spanish has tiles of two letters, and the last Polish letters are beyond a node's first 26.
describe.each([
  ['english', ['A', 'B', 'S', 'Z']],
  ['spanish', ['A', 'CH', 'Ñ', 'Z']],
  ['polish', ['Ą', 'U', 'W', 'Ż']],
])('with %s tiles, a search equals trying every word', (name, labels) => {
  const set = tileSetOf({ tiles: name });
  const letters = labels.map((label) => set.tilesOfWord(label));
  const textOf = (tiles, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...tiles), minLength, maxLength });
  const lists = fc
    .array(textOf(letters, 2, 5), { minLength: 20, maxLength: 150, size: 'max' })
    .map((words) => {
      const lexicon = buildLexicon(
        words.map((word) => set.spell(word)),
        'test',
        { tiles: name },
      );
      return { lexicon, words: listWords(lexicon).map((word) => set.tilesOfWord(word)) };
    });
  const limits = fc.integer({ min: 1, max: 60 });
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 150 });

  test('for a pattern', () => {
    check(lists, textOf([...letters, '?', '*'], 1, 6), limits, ({ lexicon, words }, tiles, most) => {
      const pattern = new RegExp(`^${tiles.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      const expected = words
        .filter((word) => pattern.test(word))
        .sort((one, other) => one.length - other.length);
      const found = finish(matchPattern({ lexicon, tiles, most }));
      expect([wordsIn(found), found.count]).toEqual([expected.slice(0, most), expected.length]);
    });
  });

  test('for anagrams, which use no more blanks than they need', () => {
    check(lists, textOf([...letters, '?'], 1, 7), limits, ({ lexicon, words }, tiles, most) => {
      const expected = words
        .filter((word) => missingFrom(tiles, word) <= tiles.split('?').length - 1)
        .sort((one, other) => other.length - one.length);
      const found = finish(findAnagrams({ lexicon, tiles, most }));
      expect(found.count).toBe(expected.length);
      expect(wordsIn(found).map((word) => [word.toUpperCase(), blanksIn(word)])).toEqual(
        expected.slice(0, most).map((word) => [word, missingFrom(tiles, word)]),
      );
    });
  });

  test('for hooks', () => {
    check(lists, textOf(letters, 1, 3), ({ lexicon, words }, tiles) => {
      const { isListed, front, back } = finish(findHooks({ lexicon, tiles }));
      expect([isListed, ...[front, back].map((side) => side.map((word) => word.toUpperCase()))]).toEqual([
        words.includes(tiles),
        words.filter((word) => word.slice(1) === tiles),
        words.filter((word) => word.slice(0, -1) === tiles),
      ]);
    });
  });
});

test.each([
  [matchPattern, '*'],
  [matchPattern, '*?*?*'],
  [findAnagrams, '?'.repeat(15)],
])(
  'a search that matches every word is capped, counts them all and can be stopped: %#',
  async (search, tiles) => {
    const lexicon = await standardLexicon('standard-2');
    const work = search({ lexicon, tiles, most: 500 });
    for (let pause = 0; pause < 100; pause++) expect(work.next().done).toBe(false);
    const found = finish(work);
    expect([wordsIn(found).length, found.count]).toEqual([500, lexicon.size]);
  },
);

test('the longest pattern finds a word of fifteen tiles', async () => {
  const tiles = `*${[...'UNCOPYRIGHTABL?'].join('*')}*`;
  const found = finish(matchPattern({ lexicon: await standardLexicon(), tiles, most: 5 }));
  expect(wordsIn(found)).toEqual(['UNCOPYRIGHTABLE']);
});

describe('typed text', () => {
  const read = (reader, tiles, text) => {
    const set = tileSetOf({ tiles });
    return [reader(text, set)]
      .flat()
      .map((word) => set.format(word))
      .join(' ');
  };

  test.each([
    [readWords, 'english', ' qi,za;  Café\nŒuf. ', 'QI ZA CAFE OEUF'],
    [readWords, 'english', '“ｑｉ”，\u200bza', 'QI ZA'],
    [readWords, 'english', ' , ', ''],
    [readWords, 'spanish', 'an\u0303o chillón [rr]a', 'AÑO [CH]I[LL]ON [RR]A'],
    [readWords, 'german', 'Straße, Bär, Café', 'STRASSE BÄR CAFE'],
    [readWords, 'catalan', 'col.legi any', 'CO[L·L]EGI A[NY]'],
    [readRack, 'english', 'r e,t ain?._*', 'RETAIN????'],
    [readRack, 'spanish', 'ch c h', '[CH]CH'],
    [readPattern, 'english', 'q…*é_', 'Q???*E?'],
  ])('is read as tiles: %#', (reader, tiles, text, expected) => {
    expect(read(reader, tiles, text)).toBe(expected);
  });

  test.each([
    [readWords, 'english', 'qi z4', '"Z4" has "4", which is no tile of this set.'],
    [readWords, 'english', 'q?', 'has "?"'],
    [readRack, 'spanish', 'kilo', 'has "K"'],
    [readRack, 'english', 'a '.repeat(16), 'A word has at most 15 tiles.'],
    [readPattern, 'english', '*'.repeat(501), 'over the limit of 500 characters'],
  ])('is refused with its cause: %#', (reader, tiles, text, cause) => {
    expect(() => read(reader, tiles, text)).toThrow(cause);
  });
});
