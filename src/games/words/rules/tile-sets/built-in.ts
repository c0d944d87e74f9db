// The sets that clubs play with. Records name them and replay through them, so a table must never change.
import type { Language } from './tile-set.ts';

/** Any Latin letter that is a plain one with accents. Œ, Ø and Ł are not. */
const ANY_LATIN = { test: (letter: string) => /^[A-Z]\p{M}+$/u.test(letter.normalize('NFD')) };

interface BuiltInSet {
  language: Language;
  /** Each tile's label, count and value. Two blanks come besides. */
  table: string;
  /** The ids of its built-in word list's versions, the oldest first. Gaining or losing a word makes a new version. */
  lists?: readonly string[];
}

export const BUILT_IN_SETS = {
  english: {
    language: { tag: 'en', droppedAccents: ANY_LATIN },
    lists: ['standard-1', 'standard-2'],
    table: `
      A 9 1 / B 2 3 / C 2 3 / D 4 2 / E 12 1 / F 2 4 / G 3 2 / H 2 4 / I 9 1 / J 1 8 / K 1 5 /
      L 4 1 / M 2 3 / N 6 1 / O 8 1 / P 2 3 / Q 1 10 / R 6 1 / S 4 1 / T 6 1 / U 4 1 / V 2 4 /
      W 2 4 / X 1 8 / Y 2 4 / Z 1 10`,
  },
  french: {
    language: { tag: 'fr', droppedAccents: ANY_LATIN, yIsVowel: true },
    lists: ['french-1'],
    table: `
      A 9 1 / B 2 3 / C 2 3 / D 3 2 / E 15 1 / F 2 4 / G 2 2 / H 2 4 / I 8 1 / J 1 8 / K 1 10 /
      L 5 1 / M 3 2 / N 6 1 / O 6 1 / P 2 3 / Q 1 8 / R 6 1 / S 6 1 / T 6 1 / U 6 1 / V 2 4 /
      W 1 10 / X 1 10 / Y 1 10 / Z 1 10`,
  },
  spanish: {
    language: { tag: 'es', droppedAccents: /[ÁÉÍÓÚÜ]/ },
    lists: ['spanish-1'],
    table: `
      A 12 1 / B 2 3 / C 4 3 / CH 1 5 / D 5 2 / E 12 1 / F 1 4 / G 2 2 / H 2 4 / I 6 1 / J 1 8 /
      L 4 1 / LL 1 8 / M 2 3 / N 5 1 / Ñ 1 8 / O 9 1 / P 2 3 / Q 1 5 / R 5 1 / RR 1 8 / S 6 1 /
      T 4 1 / U 5 1 / V 1 4 / X 1 8 / Y 1 4 / Z 1 10`,
  },
  german: {
    language: { tag: 'de' },
    table: `
      A 5 1 / Ä 1 6 / B 2 3 / C 2 4 / D 4 1 / E 15 1 / F 2 4 / G 3 2 / H 4 2 / I 6 1 / J 1 6 /
      K 2 4 / L 3 2 / M 4 3 / N 9 1 / O 3 2 / Ö 1 8 / P 1 4 / Q 1 10 / R 6 1 / S 7 1 / T 6 1 /
      U 6 1 / Ü 1 6 / V 1 6 / W 1 3 / X 1 8 / Y 1 10 / Z 1 3`,
  },
  dutch: {
    language: { tag: 'nl', droppedAccents: ANY_LATIN },
    table: `
      A 6 1 / B 2 3 / C 2 5 / D 5 2 / E 18 1 / F 2 4 / G 3 3 / H 2 4 / I 4 1 / J 2 4 / K 3 3 /
      L 3 3 / M 3 3 / N 10 1 / O 6 1 / P 2 3 / Q 1 10 / R 5 2 / S 5 2 / T 5 2 / U 3 4 / V 2 4 /
      W 2 5 / X 1 8 / Y 1 8 / Z 2 4`,
  },
  polish: {
    language: { tag: 'pl', yIsVowel: true },
    table: `
      A 9 1 / Ą 1 5 / B 2 3 / C 3 2 / Ć 1 6 / D 3 2 / E 7 1 / Ę 1 5 / F 1 5 / G 2 3 / H 2 3 /
      I 8 1 / J 2 3 / K 3 2 / L 3 2 / Ł 2 3 / M 3 2 / N 5 1 / Ń 1 7 / O 6 1 / Ó 1 5 / P 3 2 /
      R 4 1 / S 4 1 / Ś 1 5 / T 3 2 / U 2 3 / W 4 1 / Y 4 2 / Z 5 1 / Ź 1 9 / Ż 1 5`,
  },
  catalan: {
    language: { tag: 'ca', droppedAccents: /[ÀÈÉÍÏÒÓÚÜ]/ },
    table: `
      A 12 1 / B 2 3 / C 3 2 / Ç 1 10 / D 3 2 / E 13 1 / F 1 4 / G 2 3 / H 1 8 / I 8 1 / J 1 8 /
      L 4 1 / L·L 1 10 / M 3 2 / N 6 1 / NY 1 10 / O 5 1 / P 2 3 / QU 1 8 / R 8 1 / S 8 1 / T 5 1 /
      U 4 1 / V 1 4 / X 1 10 / Z 1 8`,
  },
  norwegian: {
    language: { tag: 'no', yIsVowel: true },
    table: `
      A 7 1 / B 3 4 / C 1 10 / D 5 1 / E 9 1 / F 4 2 / G 4 2 / H 3 3 / I 5 1 / J 2 4 / K 4 2 /
      L 5 1 / M 3 2 / N 6 1 / O 4 2 / P 2 4 / Q 0 0 / R 6 1 / S 6 1 / T 6 1 / U 3 4 / V 3 4 /
      W 1 8 / X 0 0 / Y 1 6 / Ü 0 0 / Z 0 0 / Æ 1 6 / Ä 0 0 / Ø 2 5 / Ö 0 0 / Å 2 4`,
  },
} as const satisfies Record<string, BuiltInSet>;

export type SetName = keyof typeof BUILT_IN_SETS;
