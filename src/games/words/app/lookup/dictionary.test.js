import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { buildDictionary, definitionsNotices } from '../../../../../tools/definitions/wordnet.ts';
import { ownList } from '../../../../../tools/lexicon/sources.ts';
import { standardLexicon } from '../../lexicon.ts';
import { GRADES, gradeOf, listWords } from '../../rules/lexicon/graph.ts';
import { DOWNLOAD_MEGABYTES, define } from './dictionary.ts';

const dictionary = buildDictionary();
const lexicon = await standardLexicon('standard-2');
const basesOf = (word) =>
  [...new Set(define(dictionary, word).flatMap(({ base }) => base ?? []))].sort().join(' ');
const isUndefined = (word) => define(dictionary, word).length === 0;

test('the download is at most 3 MB gzipped, and as large as the app says', () => {
  const megabytes = gzipSync(JSON.stringify(dictionary)).length / 1e6;
  expect(megabytes).toBeLessThanOrEqual(3);
  expect(megabytes).toBeCloseTo(DOWNLOAD_MEGABYTES, 1);
});

test('a word has its most usual meaning first, without examples', () => {
  const [noun, verb] = define(dictionary, 'DOG');
  expect(noun).toMatchObject({
    partOfSpeech: 'noun',
    senses: { 0: expect.stringMatching(/genus Canis.*breeds$/) },
  });
  expect(verb).toEqual({ partOfSpeech: 'verb', senses: ['go after with the intent to catch'] });
  expect(define(dictionary, 'RUN')[0].partOfSpeech).toBe('verb');
});

test('every line is found, and is whole', () => {
  const kinds = new Set();
  const words = dictionary.lines.match(/^\w+/gm);
  const lost = words.filter((word) => {
    const own = define(dictionary, word).filter(({ base }) => !base);
    for (const { partOfSpeech } of own) kinds.add(partOfSpeech);
    return own.length === 0 || own.some(({ senses }) => senses.length === 0 || senses.includes(''));
  });
  expect([words.length > 70_000, lost]).toEqual([true, []]);
  expect([...kinds].sort()).toEqual(['adjective', 'adverb', 'interjection', 'noun', 'other', 'verb']);
});

test.each(
  Object.entries({
    CATS: 'CAT',
    CRIES: 'CRY',
    QUIZZES: 'QUIZ',
    HOPED: 'HOPE',
    HOPPED: 'HOP',
    RATES: 'RATE',
    PANICKED: 'PANIC',
    DYING: 'DIE',
    DYEING: 'DYE',
    NICEST: 'NICE',
    HAPPIER: 'HAPPY',
    FIREMEN: 'FIREMAN',
    PWNED: 'PWN',
    WENT: 'GO',
    WAS: 'BE',
    DID: 'DO',
    MICE: 'MOUSE',
    CACTI: 'CACTUS',
    WORST: 'BAD',
    LEAVES: 'LEAF LEAVE',
    AXES: 'AX AXE AXIS',
    SEED: '',
    OFFER: '',
    PASS: '',
  }),
)('%s is a form of "%s"', (word, bases) => {
  expect(basesOf(word)).toBe(bases);
});

test('nearly every everyday word has a definition, as has every two-letter word and every new one', () => {
  const words = listWords(lexicon);
  const everyday = words.filter((word) => gradeOf(lexicon, word) === GRADES.everyday);
  expect(everyday.filter(isUndefined).length / everyday.length).toBeLessThan(0.015);
  const short = [...words.filter((word) => word.length === 2), ...ownList('standard-2-additions')];
  expect(short.filter((word) => word.length <= 3 && isUndefined(word))).toEqual([]);
});

test('other words, names and slurs have none', () => {
  expect(['AAAA', 'ZZZZ', 'AAL', 'LONDON', 'NASA', ''].filter((word) => !isUndefined(word))).toEqual([]);
  expect(JSON.stringify(define(dictionary, 'SPADE'))).not.toMatch(/slur|offensive/);
});

test('the notices have Princeton’s licence', () => {
  expect(definitionsNotices()).toMatch(/WordNet 3\.1 Copyright 2011 by Princeton University.*"AS IS"/s);
});
