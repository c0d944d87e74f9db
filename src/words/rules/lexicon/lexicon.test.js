import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../core/work.ts';
import { checkSetup } from '../setup.ts';
import { GRADES, gradeOf } from './graph.ts';
import { buildLexicon, hasWord, listWords, parseWordList } from './index.ts';
import { readList } from './read-list.ts';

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

test.each(
  Object.entries({
    'any case and line ends': bytes('Cat\r\n\r\nDOG\rcafe\n'),
    'a byte order mark': bytes('\ufeffcat\ndog\ncafe'),
    'UTF-16': bytes('\ufeffcat\r\ndog\r\ncafé\r\n', 'utf16le'),
    'Latin-1': bytes('cat\ndog\ncafé', 'latin1'),
    'odd and unseen characters': bytes('\u00a0cat\u200b \n\tｄｏｇ\ncafe\u0301\n\x1a'),
    definitions: bytes('CAT a pet [n -S]\nDOG\tto follow, closely\nCAFE: a place\n'),
    'definitions after dashes': bytes('cat - a pet\ndog—a pet\ncafe(n)\n'),
    'marks and flags': bytes('CAT#\nDOG+\ncafe/SM\n'),
    comments: bytes('# pets\ncat # mine\n// more\ndog\n; places\ncafe\n'),
    'a title': bytes('Family Words (2024). 3 words.\n\nCAT\nDOG\nCAFE\n'),
    CSV: bytes('sep=;\n"Word";"Definition"\n"cat";"a; pet"\n;\ndog;\ncafe;x\n'),
    'numbered CSV': bytes('id,word,count\n1,cat,9\n2,"dog",8\n3,cafe,7\n'),
    'a table under a title': bytes(
      'Animals,\n,\nMeaning,Word\n"a pet, small",cat\na pet,dog\na place,cafe\n',
    ),
    'a cell of two lines': bytes('cat,"a ""pet""\nsecond line"\ndog,"a pet\ncafe,"a place"\n'),
    'numbers and bullets': bytes('3\n1. cat\n- dog\n• “cafe”\n'),
    'one line': bytes('cat, dog, cafe\n'),
    JSON: bytes('["cat","dog","cafe"]'),
    'indented JSON': bytes('[\n  "cat",\n  "dog",\n  "cafe"\n]'),
  }),
)('a list with %s reads as a clean one does', (_, file) => {
  expect(parseWordList(file)).toEqual({ words: ['CAT', 'DOG', 'CAFE'], skipped: 0 });
});

test('a first word is not taken for a heading', () => {
  for (const text of ['word\ncat', 'WORD a unit of language\n\nCAT a pet', 'word,a unit\ncat,a pet']) {
    expect(parseWordList(bytes(text)).words).toEqual(['WORD', 'CAT']);
  }
});

test('entries that cannot be played are counted, and the first is explained', () => {
  expect(parseWordList(bytes("cat\r\n\r\ndon't\r\nI\r\nx-ray\r\nc4t\r\nantidisestablishment"))).toEqual({
    words: ['CAT'],
    skipped: 5,
    firstSkipped: `Line 3: "don't" has a character other than the letters A to Z.`,
  });
});

test.each([
  [bytes(''), 'Line 1: the file has no words.'],
  [bytes('cat\ndog\n\0\0\x01'), 'Line 3: this is not text.'],
  [bytes('PK\x03\x04'), 'Line 1: this is not text.'],
  [bytes('\nкот\nпёс'), 'Line 2: "кот" has a character other than the letters A to Z.'],
  [bytes('\r'.repeat(3e5)), 'Line 1: the file has no words.'],
  [bytes('x'.repeat(1e6)), 'has more than 15 letters.'],
  [new Uint8Array(30 * 2 ** 20 + 1), 'The word list is over the limit of 30 MB.'],
  ['cat', `A word list must be a file's bytes, not "cat".`],
])('a bad file is refused with its cause (%#)', (file, message) => {
  expect(() => parseWordList(file)).toThrow(message);
});

test('any file gives playable words, or is refused with a line', () => {
  const pieces = fc.constantFrom(...'\n\r\t ,;"\'#1.[-éßİ\ufeff\u2028', 'cat', 'Word', 'a', 'list');
  const texts = fc.array(pieces, { maxLength: 40, size: 'max' }).map((parts) => bytes(parts.join('')));
  const property = fc.property(fc.oneof(fc.uint8Array(), texts), (file) => {
    let words;
    try {
      ({ words } = parseWordList(file));
    } catch (error) {
      expect(error.message).toMatch(/^Line \d+: /);
      return;
    }
    expect(words.join(' ')).toMatch(/^[A-Z]{2,15}( [A-Z]{2,15})*$/);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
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
