import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OWN_SETS } from '../../../../../test/support/words.js';
import { finish } from '../../../../core/pausable-work.ts';
import { checkSetup } from '../setup.ts';
import { readList } from './custom-lexicon.ts';
import { GRADES, gradeOf } from './graph.ts';
import { buildLexicon, hasWord, listWords } from './index.ts';

const bytes = (text, encoding) => new Uint8Array(Buffer.from(text, encoding));
const word = fc.stringMatching(/^[ABZ]{2,15}$/);
const SEEDED = { seed: 5, numRuns: 200 };

/** Distinct made-up words. */
const numbered = (count) =>
  Array.from({ length: count }, (_, index) =>
    String(index + 10).replace(/\d/g, (digit) => 'ABCDEFGHIJ'[digit]),
  );

test('a lexicon holds exactly its words, and its id depends on nothing else', () => {
  const property = fc.property(fc.array(word), word, (words, other) => {
    const lexicon = structuredClone(buildLexicon(words));
    const sorted = [...new Set(words)].sort();
    expect([listWords(lexicon), lexicon.size]).toEqual([sorted, sorted.length]);
    expect(hasWord(lexicon, other.toLowerCase())).toBe(words.includes(other));
    expect(buildLexicon(new Set(sorted.map((entry) => ` ${entry.toLowerCase()}\r`))).id).toBe(lexicon.id);
    expect(buildLexicon([...words, other]).id === lexicon.id).toBe(words.includes(other));
  });
  fc.assert(property, SEEDED);
});

test('a list too long for one sort comes out the same, however often a word repeats', () => {
  const words = numbered(9000);
  const lexicon = buildLexicon([...words.toReversed(), ...Array(5000).fill('BA')]);
  expect(listWords(lexicon)).toEqual(words.toSorted());
});

test('what cannot be played is no word', () => {
  const lexicon = buildLexicon(['cat', 'a', '', "don't", 'x'.repeat(16), 'c#t']);
  expect(listWords(lexicon)).toEqual(['CAT']);
  expect(['', 'CA', 'CATS', '#AT', 'C!T'].filter((text) => hasWord(lexicon, text))).toEqual([]);
  expect(() => buildLexicon('cat')).toThrow('words must be a list, not "cat".');
  expect(() => buildLexicon([7])).toThrow('A word must be text, not 7.');
});

test('a setup keeps any list’s id as it is', () => {
  for (const name of ['', '  my \n list ', 'e\u0301', '😀'.repeat(300)]) {
    const { id } = buildLexicon(['cat'], name);
    expect(checkSetup({ seed: 1, lexicon: id }).lexicon).toBe(id);
  }
});

test('a list that was stored in format 1 still reads, under the same id', () => {
  const { words, lexicon } = JSON.parse(readFileSync('test/golden/words-lexicon-1.json', 'utf8'));
  expect(listWords({ ...lexicon, graph: Int32Array.from(lexicon.graph) })).toEqual(words);
  expect(buildLexicon(words, 'pets').id).toBe(lexicon.id);
});

test('a long list pauses often, and takes the standard grades only if it has enough everyday words', () => {
  const known = numbered(20_000);
  const standard = buildLexicon(known);
  const input = (words) => ({ file: bytes(words.join('\n')), name: 'mine', standard });
  expect([...readList(input(known))].length).toBeGreaterThan(20);
  const grades = [known, known.slice(0, 100)].map((words) => {
    const { lexicon } = finish(readList(input([...words, 'ZYX'])));
    expect(lexicon.id).toBe(buildLexicon([...words, 'ZYX'], 'mine').id);
    return gradeOf(lexicon, 'ZYX');
  });
  expect(grades).toEqual([GRADES.rare, GRADES.everyday]);
});

test('a list in another set keeps its letters, past the 26th too', () => {
  const spanish = buildLexicon(['año', 'ano', 'Chico', 'zorro', 'más', 'kilo', 'ch'], 'es', {
    tiles: 'spanish',
  });
  expect(listWords(spanish)).toEqual(['ANO', 'AÑO', 'CHICO', 'MAS', 'ZORRO']);
  expect(['año', 'ZORRO', 'ZORO', 'KILO'].map((word) => hasWord(spanish, word))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const words = ['AЯ𐐀', 'DZSЯ', 'ЯЯ', 'ЯЯЯЯЯЯЯЯЯЯЯЯЯЯЯ', 'БA'];
  expect(listWords(buildLexicon(words, 'wide', { tiles: OWN_SETS.largest })).sort()).toEqual(words.sort());
});
