import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../../test/support/games.js';
import { finish } from '../../../../core/pausable-work.ts';
import { parseWordList } from './index.ts';
import { readWords } from './read-words.ts';

const bytes = (text, encoding) => new Uint8Array(Buffer.from(text, encoding));

function read(file, choices = {}) {
  const words = [];
  return { words, ...finish(readWords(file, choices, (word) => words.push(word))) };
}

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
    'numbered CSV with no column named as words': bytes('id,english\n1,cat\n2,dog\n3,cafe\n'),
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
  expect(parseWordList(file).words).toEqual(['CAT', 'DOG', 'CAFE']);
});

test('a first word is not taken for a heading', () => {
  for (const text of ['word\ncat', 'WORD a unit of language\n\nCAT a pet', 'word,a unit\ncat,a pet']) {
    expect(parseWordList(bytes(text)).words).toEqual(['WORD', 'CAT']);
  }
});

const ALL = /^Every word on each line was read/;
const FIRST = /^Only the first word of each line was read/;

test.each([
  ['cat, dog, fish, bird\nhorse, cow, pig, hen', 'CAT DOG FISH BIRD HORSE COW PIG HEN', 0, ALL],
  ['cat dog fish\n# farm\nhen horse pig\nram', 'CAT DOG FISH HEN HORSE PIG RAM', 1, ALL],
  ['aa ab ad\nba be by\naah aal bad', 'AA AB AD BA BE BY AAH AAL BAD', 0, ALL],
  ['cat dog fish\nhorse cow pig', 'CAT HORSE', 0, FIRST],
  [
    'qi - life force\ncat, dog, fish\nrat, cow, hen',
    'QI CAT DOG FISH RAT COW HEN',
    0,
    /definition was read, such as QI/,
  ],
  ['Pets:\ncat, dog, fish\nOn the farm:\nrat, cow, hen', 'CAT DOG FISH RAT COW HEN', 2, ALL],
  ['2 letters\naa ab ad\n3-letter words\naah aal bad', 'AA AB AD AAH AAL BAD', 2, ALL],
  ['cat:\ndog:\nhen:', 'CAT DOG HEN', 0, /^$/],
  ['cat small furry animal\nemu large flightless bird', 'CAT EMU', 0, FIRST],
  ['AA ROUGH CINDERY LAVA\nAB ABDOMINAL MUSCLE', 'AA AB', 0, FIRST],
  ['cat - small furry animal', 'CAT', 0, FIRST],
  ['cat = small, furry, feline\ndog: loyal, canine, pet', 'CAT DOG', 0, FIRST],
  ['cat dog fish bird', 'CAT DOG FISH BIRD', 0, ALL],
  ['cat,dog', 'CAT DOG', 0, ALL],
  ['cat, a, ice cream, dog, hen', 'CAT ICE CREAM DOG HEN', 1, ALL],
  ['cat,dog\nfish,bird', 'CAT FISH', 0, /such as CAT from "cat,dog" on line 1\./],
  ['cat\ndog\nfish bird hen', 'CAT DOG FISH', 0, /such as FISH from "fish bird hen" on line 3\./],
  ['CAT small feline\nDOG loyal canine', 'CAT DOG', 0, FIRST],
  ['apple\tfruit\nbook\tvolume\nword\tmeaning\nzoo\tpark', 'APPLE BOOK WORD ZOO', 0, FIRST],
  ['LIST to write down a list of words\n\nCAT a pet', 'LIST CAT', 0, FIRST],
  ['word,part of speech,example\ncat,noun,my cat', 'CAT', 1, /^The column "word" was read/],
  ['example,part of speech,word\nmy cat,noun,cat\nno word,noun,', 'CAT', 2, /^The column "word"/],
  ['Term,Definition\ncat,a pet', 'CAT', 1, /^The column "Term"/],
  ['id,word\n1,ice cream', 'ICE', 1, /^The column "word" was read\. .* ICE from "ice cream"/],
  ['cat a small animal\n\ndog\nhen', 'CAT DOG HEN', 0, FIRST],
  ['Our words\n\ncat\n#dog\n12', 'CAT', 3, /^$/],
])('%j gives %s, counts what it leaves out, and says how it was read', (text, words, skipped, note) => {
  const list = parseWordList(bytes(text));
  expect([list.words.join(' '), list.skipped]).toEqual([words, skipped]);
  expect(list.note ?? '').toMatch(note);
});

test.each([
  ['a bad byte in UTF-8', 'na\xc3\xafve\nd\xffg\ncat', 'NAIVE CAT', 1],
  ['a bad byte after a byte order mark', '\xef\xbb\xbfcat\nd\xffg', 'CAT', 1],
  ['Mac Roman', 'caf\x8e\npi\x96ata\naqu\x92\nr\x99le\ndon\xd5t\n\xd2dog\xd3\ncat', 'CAT', 6],
  ['UTF-8 encoded twice', 'na\xc3\x83\xc2\xafve\nf\xc3\x83\xc2\xaate\ncat', 'CAT', 2],
  ['Windows-1252', '\x93caf\xe9\x94\ncat \x96 a pet\nNA\xcfVE', 'CAFE CAT NAIVE', 0],
])('%s makes no word of junk', (_, text, words, skipped) => {
  const list = parseWordList(bytes(text, 'latin1'));
  expect([list.words.join(' '), list.skipped]).toEqual([words, skipped]);
});

const POLISH = bytes('\xbf\xf3\xb3w\nr\xeaka\nm\xb9ka\n\x9cwiat\nkot', 'latin1');
const RUSSIAN = bytes('\xea\xee\xf2\n\xee\xed\n\xec\xe0\xec\xe0', 'latin1');

test('a guessed encoding is announced, and words that it garbles are left out', () => {
  const { words, note } = parseWordList(POLISH);
  expect(words).toEqual(['REKA', 'KOT']);
  expect(note).toContain('its encoding was guessed, and gave "¿ó³w"');
  expect(() => parseWordList(RUSSIAN)).toThrow(/^Line 1: .* cannot be read.* its encoding was guessed/);
  expect(parseWordList(bytes('cat\ndog', 'latin1')).note).toBeUndefined();
});

test('a word of accents alone is kept in French, though the same bytes give nothing in Russian', () => {
  const wordsIn = (text) => read(bytes(text, 'latin1')).words;
  expect(wordsIn('\xe7\xe0\ncaf\xe9\nchat')).toEqual(['CA', 'CAFE', 'CHAT']);
  expect(wordsIn('caf\xe9\n\xe7\xe0')).toEqual(['CAFE', 'CA']);
  expect(wordsIn('\xe7\xe0\n\xee\xed')).toEqual([]);
  expect(wordsIn('\xe7\xe0,for\n\xee\xed,he\ncat')).toEqual(['CAT']);
});

test.each([
  ['windows-1250', POLISH, 'REKA MAKA SWIAT KOT'],
  ['macintosh', bytes('caf\x8e\npi\x96ata', 'latin1'), 'CAFE PINATA'],
  ['windows-1252', bytes('\xe7\xe0\n\x9cd\xe8me', 'latin1'), 'CA OEDEME'],
  ['windows-1250', bytes('\ufeffcafé', 'utf16le'), 'CAFE'],
])('a file that is not Unicode is read in the encoding named, such as %s', (encoding, file, words) => {
  const list = parseWordList(file, { encoding });
  expect(list.words.join(' ')).toBe(words);
  expect(list.note).not.toContain('guessed');
});

test('the samples of an encoding are the words that it changes, wherever they are in a row', () => {
  const file = bytes('# \xa9 us\ncat,a small pet of the caf\xe9 next door\ndog,caf\xe9\nna\xefve', 'latin1');
  expect(read(file).encodingSamples).toEqual(['café', 'naïve']);
});

test('an encoding can show that a list is in another alphabet, and an unknown one is refused', () => {
  expect(() => parseWordList(RUSSIAN, { encoding: 'windows-1251' })).toThrow('"кот" has a character other');
  expect(() => parseWordList(RUSSIAN, { encoding: 'russian' })).toThrow('encoding must be a label');
});

test.each([
  ['UTF-8', bytes('Straße\nœuf\nCŒUR\nçiçek')],
  ['Windows-1252', bytes('Stra\xdfe\n\x9cuf\nC\x8cUR\n\xe7i\xe7ek', 'latin1')],
])('ß and œ in %s are spelled out, and each kind of change is announced', (_, file) => {
  const { words, note } = parseWordList(file);
  expect(words).toEqual(['STRASSE', 'OEUF', 'COEUR', 'CICEK']);
  expect(note).toContain('Accents were dropped, so "çiçek" gives CICEK.');
  expect(note).toContain('spelled out, so "Straße" gives STRASSE.');
});

test('the word Total may be followed by millions of signs', () => {
  expect(parseWordList(bytes(`cat\nTotal\n${'—'.repeat(9e6)}`)).words).toEqual(['CAT', 'TOTAL']);
});

test('a Hunspell dictionary is explained', () => {
  const { words, note } = parseWordList(bytes('3\ncat/SM\ndog/1,2\nhen\n'));
  expect(words).toEqual(['CAT', 'DOG', 'HEN']);
  expect(note).toMatch(/^This is a Hunspell dictionary.* every form\.$/);
});

test.each([
  ['word,count\ncat,5\nTotal,5\n,\n', 'CAT'],
  ['cat\t5\ndog\t1,000\nGrand Total\t1,005', 'CAT DOG'],
  ['cat;0,5\ndog;1,25\nTotal;1,75', 'CAT DOG'],
  ['id,word,count\n1,cat,"1,200"\n2,dog,9\n,Total,"1,209"', 'CAT DOG'],
  ['word,meaning\ncat,a pet\ndog,a pet\nTotal,2', 'CAT DOG'],
  [
    'cat, dog, hen\npig, ram, cow\nfox, elk, emu\nant, bee, fly\nTotal: 12',
    'CAT DOG HEN PIG RAM COW FOX ELK EMU ANT BEE FLY',
  ],
  ['cat,5\ndog,7\nTotal,', 'CAT DOG'],
  ['Word,Score\nTable,7\nTiger,6\nTotal,5', 'TABLE TIGER TOTAL'],
  ['CAT 5\nDOG 5\nTOTAL 5', 'CAT DOG TOTAL'],
  ['Cat,a pet\nTotal,', 'CAT TOTAL'],
  ['cat,5\ntotal,5', 'CAT TOTAL'],
  ['Total,5\nZoo,2', 'TOTAL ZOO'],
  ['CAT\nTOTAL', 'CAT TOTAL'],
  ['CAT 5\nTOTALS 6', 'CAT TOTALS'],
  ['Cat,1 pet\nTotal,1 sum', 'CAT TOTAL'],
])('only a closing row of totals is left out of %j', (text, words) => {
  expect(parseWordList(bytes(text)).words.join(' ')).toBe(words);
});

const MIXED = bytes('cat,1\nLondon,1\nNASA,1\npolish,1\nPolish,1\ncafé,1\ngröße,1\nhen,1\nTotal,8');

test.each([
  [[], 'CAT LONDON NASA POLISH POLISH CAFE GROSSE HEN TOTAL'],
  [['name', 'total'], 'CAT POLISH CAFE GROSSE HEN'],
  [['accented'], 'CAT LONDON NASA POLISH POLISH HEN TOTAL'],
  [['spelledOut'], 'CAT LONDON NASA POLISH POLISH CAFE HEN TOTAL'],
])('the player may leave out %j, and the counts stay the same', (leaveOut, expected) => {
  const { words, groups } = read(MIXED, { leaveOut });
  expect(words.join(' ')).toBe(expected);
  const counts = Object.entries(groups).map(([kind, { count }]) => [kind, count]);
  expect(Object.fromEntries(counts)).toEqual({ name: 3, accented: 2, spelledOut: 1, total: 1 });
});

test('capitals are not taken for names in a list that is mostly capitals', () => {
  expect(read(bytes('CAT\nDog\nhen')).groups).toEqual({});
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
  [bytes('id,count\n1,9\n2,8'), 'Line 2: "9" has a character other than the letters A to Z.'],
  [bytes('x'.repeat(1e6)), 'has more than 15 letters.'],
  [new Uint8Array(100_000_001), 'The word list is over the limit of 100 MB.'],
  ['cat', `A word list must be a file's bytes in a Uint8Array, not "cat".`],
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
