import { expect, test } from 'vitest';
import { buildStandard, ownList, publishedWords } from '../../../tools/lexicon/sources.ts';
import { standardLexicon } from './lexicon.ts';
import { GRADES, gradeOf, hasWord } from './rules/lexicon/graph.ts';
import { STANDARD_LEXICON } from './rules/state.ts';

/** A released line never changes: a list with other words needs a new name. */
const HASHES = { 'standard-1': 'standard#408725b5121b8d98' };

const lexicon = await standardLexicon();

test('the list that loads has the words that its name stands for, with their grades', () => {
  const built = buildStandard();
  expect(built.id).toBe(HASHES[STANDARD_LEXICON]);
  expect([lexicon.id, lexicon.size]).toEqual([STANDARD_LEXICON, built.size]);
  const words = [...publishedWords(), ...ownList('additions')];
  expect(words.filter((word) => gradeOf(lexicon, word) !== gradeOf(built, word))).toEqual([]);
});

test('it has the ordinary words that its source lacks, and none of the slurs', () => {
  const ordinary = [
    'HELL',
    'BUTT',
    'SEX',
    'OK',
    'EW',
    'ZEN',
    'EMOJI',
    'PAWN',
    'ESCORT',
    'SETTABLE',
    'IMPLEMENTABLE',
  ];
  expect(ordinary.filter((word) => !hasWord(lexicon, word))).toEqual([]);
  expect(ownList('exclusions').filter((word) => hasWord(lexicon, word))).toEqual([]);
  const grades = ['HOUSE', 'OTTER', 'QUINOA', 'QAT', 'ARSE', 'QATZ'].map((word) => gradeOf(lexicon, word));
  expect(grades).toEqual([GRADES.everyday, GRADES.common, GRADES.known, GRADES.rare, GRADES.impolite, 0]);
});

test.each([
  [0, 'QUASHIE GINZO GINZOES SQUAWMAN SQUAWMEN SHYLOCK BOGTROTTER TEUCHTER GORA GORAS PAPISM PAEDO'],
  [GRADES.impolite, 'CHINK CHINKS SHEENY HUNKY NAZI SHIT NIGGARDLY RETARD FAGOT CUM GIPSY'],
  [GRADES.known, 'HIDED YOUS RIFER YESSED HOMEYS UNSAFER HARDCORE'],
  [GRADES.rare, 'ONESIE VAPER QUESO'],
  [GRADES.everyday, 'BIGGER BIGGEST'],
])('these words have the grade %i: %s', (grade, words) => {
  expect(words.split(' ').filter((word) => gradeOf(lexicon, word) !== grade)).toEqual([]);
});

test('the computer cannot play the plural of a word that it may not play', () => {
  const barred = [...ownList('exclusions'), ...ownList('impolite')].filter((word) =>
    /^.{4,}[^S]$/.test(word),
  );
  const playable = (word) => ![0, GRADES.impolite].includes(gradeOf(lexicon, word));
  expect(barred.map((word) => `${word}S`).filter(playable)).toEqual([]);
});

test('every entry of our own files has an effect', () => {
  const published = new Set(publishedWords());
  expect(ownList('additions').filter((word) => published.has(word))).toEqual([]);
  expect(ownList('exclusions').filter((word) => !published.has(word))).toEqual([]);
  expect([...ownList('impolite'), ...ownList('obscure')].filter((word) => !hasWord(lexicon, word))).toEqual(
    [],
  );
});
