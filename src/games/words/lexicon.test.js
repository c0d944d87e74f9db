import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildStandard, ownList, publishedWords } from '../../../tools/lexicon/sources.ts';
import { buildUngraded, ownEntries, patternOf, sourceWords } from '../../../tools/lexicon/ungraded.ts';
import { standardLexicon } from './lexicon.ts';
import { addWords } from './rules/lexicon/add-words.ts';
import { buildLexicon } from './rules/lexicon/build.ts';
import { GRADES, gradeOf, hasWord, listWords } from './rules/lexicon/graph.ts';
import { DOWNLOAD_KILOBYTES } from './rules/lexicon/list-size.ts';
import { start } from './rules/start.ts';
import { STANDARD_LEXICON } from './rules/state.ts';

/** A released line never changes: a list with other words needs a new name. */
const HASHES = {
  'standard-1': 'standard#408725b5121b8d98',
  'standard-2': 'standard#077c07e1d27d0881',
  'french-1': 'french#6efebc65b6999a4f',
  'spanish-1': 'spanish#761bb26ebde51778',
};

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

describe('standard-2', () => {
  test('is standard-1 with some rare words more', async () => {
    const newer = await standardLexicon('standard-2');
    const words = listWords(newer);
    expect(buildLexicon(words, 'standard').id).toBe(HASHES['standard-2']);
    expect([newer.id, newer.size]).toEqual(['standard-2', words.length]);
    const changed = words.filter((word) => gradeOf(newer, word) !== gradeOf(lexicon, word));
    expect(changed).toEqual(ownList('standard-2-additions').sort());
    expect(newer.size).toBe(lexicon.size + changed.length);
    expect(new Set(changed.map((word) => gradeOf(newer, word)))).toEqual(new Set([GRADES.rare]));
    expect([hasWord(newer, 'ZE'), hasWord(lexicon, 'ZE')]).toEqual([true, false]);
  });

  test('is played only by a setup that names it', async () => {
    expect(await standardLexicon('english')).toBe(lexicon);
    expect(await standardLexicon(start({ seed: 'a' }).lexicon)).toBe(lexicon);
    const named = start({ seed: 'a', lexicon: 'standard-2' });
    expect(hasWord(await standardLexicon(named.lexicon), 'ZE')).toBe(true);
  });

  test('is made by adding words, which changes no other word that shares their nodes', () => {
    const words = fc.array(fc.stringMatching(/^[ABZ]{2,4}$/), { maxLength: 30 });
    const property = fc.property(words, words, (first, added) => {
      const extended = addWords(buildLexicon(first), added, 'more');
      const expected = [...new Set([...first, ...added])].sort();
      expect([listWords(extended), extended.size]).toEqual([expected, expected.length]);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe.each([
  {
    language: 'french',
    download: () => import('virtual:optional/french-words'),
    everyday: 'ETE COEUR CA WU BLOG CHIEN DECONNECTER',
    impolite: 'MERDE CONNARDS EMMERDAIT',
    absent: 'KG ETC JUSQU YOUPINS',
  },
  {
    language: 'spanish',
    download: () => import('virtual:optional/spanish-words'),
    everyday: 'AÑO ANO CHICO LLAVE ZORRO ÑU FOLLAJE',
    impolite: 'MIERDA COÑO JODIERON',
    absent: 'SUDACA KILO',
  },
])('the $language list', ({ language, download, everyday, impolite, absent }) => {
  test('has the words that its name stands for, with their grades', { tags: 'slow' }, async () => {
    const [loaded, built] = [await standardLexicon(language), buildUngraded(language)];
    expect(built.id).toBe(HASHES[loaded.id]);
    expect(listWords(loaded).join() === listWords(built).join()).toBe(true);
  });

  test('has ordinary words, marks impolite ones, and lacks slurs', async () => {
    const loaded = await standardLexicon(language);
    const grades = (words) => [...new Set(words.split(' ').map((word) => gradeOf(loaded, word)))];
    expect([everyday, impolite, absent].map(grades)).toEqual([[GRADES.everyday], [GRADES.impolite], [0]]);
    expect(loaded).toMatchObject({ id: `${language}-1`, tiles: language });
  });

  test('is as large as the app says', async () => {
    const kilobytes = JSON.stringify((await download()).default).length / 1000;
    expect(Math.round(kilobytes / 10) * 10).toBe(DOWNLOAD_KILOBYTES[language]);
  });

  test('is changed by every entry of our own files', { tags: 'slow' }, () => {
    const source = new Set(sourceWords(language));
    expect(ownEntries(language, 'additions').filter((word) => source.has(word))).toEqual([]);
    const entries = [...ownEntries(language, 'exclusions'), ...ownEntries(language, 'impolite')];
    const anyEntry = patternOf(entries);
    const matched = [...source].filter((word) => anyEntry.test(word));
    expect(entries.filter((entry) => !matched.some((word) => patternOf([entry]).test(word)))).toEqual([]);
  });
});

test('a set without a built-in list, or an unknown one, is refused', async () => {
  await expect(standardLexicon('polish')).rejects.toThrow('This tile set has no built-in word list: Polish.');
  await expect(standardLexicon('klingon')).rejects.toThrow('There is no tile set "klingon"');
});
