// Word lists for sets other than English.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeAs, polishLikeList } from '../../../../../test/support/word-lists.js';
import { ALL_SETS, OWN_SETS } from '../../../../../test/support/words.js';
import { finish } from '../../../../core/pausable-work.ts';
import { tileSetOf } from '../tile-sets/index.ts';
import { formatCompactWords } from './compact-words.ts';
import { readList, restoreList } from './custom-lexicon.ts';
import { buildLexicon, isLexicon, listWords, parseWordList } from './index.ts';

const tableOf = (labels) =>
  labels
    .split(' ')
    .map((label) => `${label},9,1`)
    .join('\n');
const SETS = {
  greek: tableOf('Α Γ Ε Ν Ο Ρ Σ Τ'),
  breton: tableOf("A C'H E M R ʼ"),
  russian: tableOf('А Д К М О Т Ё П С'),
  hebrew: OWN_SETS.hebrew,
  turkish: OWN_SETS.turkish,
};
const parse = (text, name) => parseWordList(Buffer.from(text), { tiles: SETS[name] ?? name });
const lines = (words) => words.replaceAll(' ', '\n');

test.each([
  ['spanish', 'año an\u0303o Más pingüino kilo garça ch', 'AÑO AÑO MAS PINGUINO', 3],
  ['spanish', '[CH]ICO ca[ll]e achicharrándoselo desachicharrándoselo', 'CHICO CALLE ACHICHARRANDOSELO', 1],
  ['french', 'Œuf ça été aujourd’hui', 'OEUF CA ETE', 1],
  ['german', 'Bär Größe Haus café', 'BÄR GRÖSSE HAUS', 1],
  ['dutch', 'ĳs zeeën', 'IJS ZEEEN', 0],
  ['polish', 'żółw kąt kat video', 'ŻÓŁW KĄT KAT', 1],
  [
    'catalan',
    'col·la col.la coŀla COL•LA co[l·l]a colla què any qatar',
    'COL·LA COL·LA COL·LA COL·LA COL·LA COLLA QUE ANY',
    1,
  ],
  ['norwegian', 'blåbær øl zoo kafé', 'BLÅBÆR ØL ZOO', 1],
  ['turkish', 'kır kir', 'KIR KİR', 0],
  ['hebrew', 'שלום בת', 'שלומ בת', 0],
  ['breton', "marc'h marc’h ar'", 'MARCʼH MARCʼH ARʼ', 0],
])('in %s, %s gives %s', (name, entries, words, skipped) => {
  const list = parse(lines(entries), name);
  expect([list.words.join(' '), list.skipped]).toEqual([words, skipped]);
  const lexicon = buildLexicon(entries.split(' '), 'mine', { tiles: SETS[name] ?? name });
  expect(new Set(listWords(lexicon))).toEqual(new Set(list.words));
});

test.each([
  ['spanish', 'Definición;Palabra\ndoce meses;año\nun crío;niño', 'AÑO NIÑO'],
  ['spanish', 'Lista del club\n\naño\nniño', 'AÑO NIÑO'],
  ['spanish', 'ano año cosa\nchico nudo ñu', 'ANO AÑO COSA CHICO NUDO ÑU'],
  ['german', 'Wort;Anzahl\n„Bär“;2\nÖl;3\nSumme;5', 'BÄR ÖL'],
  ['polish', 'ŁĄKA pole, trawa, kwiaty\nŻÓŁW gad, wolny, stary', 'ŁĄKA ŻÓŁW'],
  ['russian', 'значение,слово\nзверь,кот\nзверь,пёс', 'КОТ ПЁС'],
  ['russian', '1. кот\n2. «дом»', 'КОТ ДОМ'],
])('the format of a %s list is found in %j', (name, text, words) => {
  expect(parse(text, name).words.join(' ')).toBe(words);
});

test('an accent that the set does not drop is dropped only if the player asks', () => {
  const read = (leaveOut) =>
    finish(
      readList({ file: Buffer.from('γάτα\nνερό'), name: 'el', choices: { tiles: SETS.greek, leaveOut } }),
    );
  expect(read().refusal.message).toMatch(/^Line 1: "γάτα" has an accent that this set has no tile for/);
  expect(read([])).toMatchObject({ someWords: ['ΓΑΤΑ', 'ΝΕΡΟ'], refusal: undefined });
});

test('German nouns are not names', () => {
  const choices = { tiles: 'german', leaveOut: ['name'] };
  expect(
    finish(readList({ file: Buffer.from(lines('Haus gehen rot ADAC')), name: 'de', choices })).someWords,
  ).toEqual(['HAUS', 'GEHEN', 'ROT']);
});

const LISTS = {
  english: 'very quite five have over box the and',
  french: 'été forêt élève garçon où maison',
  spanish: 'año niño casa perro más canción',
  german: 'Bär schön Haus über Straße',
  polish: 'żółw ręka mąka świat dom gęś',
  catalan: 'col·legi plaça català any il·lusió',
  norwegian: 'blåbær øl hus på',
};

test.each([
  ['spanish', 'english'],
  ['spanish', 'french'],
  ['spanish', 'polish'],
  ['polish', 'english'],
  ['polish', 'spanish'],
  ['german', 'english'],
  ['french', 'german'],
  ['catalan', 'spanish'],
  ['norwegian', 'german'],
  ['english', 'polish'],
])('a %s list that is read with %s tiles names its set', (language, tiles) => {
  const { likelyTiles, note } = parse(lines(LISTS[language]), tiles);
  expect(likelyTiles).toBe(language);
  expect(note).toMatch(new RegExp(`seems to be for the ${language} tiles`, 'i'));
});

test('a list that suits its set names no other, and one that is refused still does', () => {
  for (const [tiles, words] of Object.entries(LISTS))
    expect(parse(lines(words), tiles).likelyTiles, tiles).toBeUndefined();
  expect(parse(lines(LISTS.french), 'english').likelyTiles).toBeUndefined();
  expect(parse(lines('casa kilo perro'), 'spanish').likelyTiles).toBeUndefined();
  expect(() => parse('żółw\nłąka', 'spanish')).toThrow(/^Line 1: .* seems to be for the Polish tiles/);
});

test.each([
  ['windows-1250', 'polish', LISTS.polish],
  ['windows-1250', 'polish', 'mąka ręka kot nie przez się dziecko'],
  ['iso-8859-2', 'polish', LISTS.polish],
  ['windows-1252', 'spanish', 'año niño señor'],
  ['windows-1251', 'russian', 'кот дом пёс мама поток стадо'],
])('a short list in %s is read with the %s tiles', (encoding, name, words) => {
  expect(parse(encodeAs(lines(words), encoding), name).words.join(' ')).toBe(words.toUpperCase());
});

test('the same words have another id in each set', () => {
  const ids = ALL_SETS.map(([, tiles]) => buildLexicon(['mes', 'as'], 'mine', { tiles }).id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(() => buildLexicon(['mes'], 'mine', 'french')).toThrow('options must be an object');
});

test.each(ALL_SETS)('a list in %s comes back from a backup’s compact words', (_, tiles) => {
  const set = tileSetOf({ tiles });
  const word = fc.array(fc.constantFrom(...set.letters), { minLength: 2, maxLength: 15 });
  const property = fc.property(fc.array(word, { minLength: 3 }), (words) => {
    const spelled = words
      .flatMap((each) => [each, each.slice(0, -1)])
      .map((each) => set.spell(each.join('')));
    const lexicon = buildLexicon(spelled, 'mine', { tiles });
    expect(
      finish(restoreList({ name: 'mine', tiles, compact: finish(formatCompactWords(lexicon)) })),
    ).toEqual(lexicon);
  });
  fc.assert(property, { seed: 17, numRuns: 20 });
});

test.each(['', 'CASA', '0CASA9S', '0CASA4', '0KILO', `0${'A'.repeat(16)}`])(
  'the compact words %j are refused',
  (compact) => {
    expect(() => finish(restoreList({ name: 'mine', tiles: 'spanish', compact }))).toThrow(
      'Its words are damaged at',
    );
  },
);

test('a long list tells its progress, and has all of its words', () => {
  const file = polishLikeList(30_000);
  const input = { file, name: 'pl', choices: { tiles: 'polish' } };
  const steps = [...readList(input)];
  expect(steps).toEqual(steps.toSorted((one, other) => one - other));
  expect([new Set(steps).size > 20, steps.at(-1)]).toEqual([true, 1]);
  const words = new Set(file.toString().toUpperCase().trim().split('\r\n'));
  expect(listWords(finish(readList(input)).lexicon).sort()).toEqual([...words].sort());
});

test('a list that was stored in format 2 still reads, under the same id', () => {
  for (const { words, lexicon } of JSON.parse(readFileSync('test/golden/words-lexicon-2.json', 'utf8'))) {
    const stored = { ...lexicon, graph: Int32Array.from(lexicon.graph) };
    expect([isLexicon(stored), listWords(stored)]).toEqual([true, words]);
    expect(buildLexicon(words, 'mine', { tiles: lexicon.tiles }).id).toBe(lexicon.id);
  }
});

const POLISH_WORDS = 'żółw ręka mąka świat kot pies dom książka źródło gęś łąka śnieg';

test.each([
  ['windows-1250', 'polish', POLISH_WORDS],
  ['iso-8859-2', 'polish', POLISH_WORDS],
  ['windows-1252', 'norwegian', 'blåbær øl'],
  ['windows-1252', 'spanish', 'año niño casa'],
  ['windows-1251', OWN_SETS.largest, 'кот он мама дом собака привет человек время работа слово пока только'],
])('a short list in %s is read with its set’s letters: %$', (encoding, tiles, words) => {
  const file = encodeAs(words.replaceAll(' ', '\n'), encoding);
  expect(parseWordList(file, { tiles }).words.join(' ')).toBe(words.toUpperCase());
});
