// The French and Spanish lists. Their sources do not tell how common a word is.
import { readFileSync } from 'node:fs';
import { finish } from '../../src/core/pausable-work.ts';
import { SIZE } from '../../src/games/words/rules/grid.ts';
import { compile } from '../../src/games/words/rules/lexicon/build.ts';
import { GRADES, type Lexicon } from '../../src/games/words/rules/lexicon/graph.ts';
import { PathList, pathOf } from '../../src/games/words/rules/lexicon/paths.ts';
import { tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';

export type Language = 'french' | 'spanish';

const packageOf = (language: Language): string => `an-array-of-${language}-words`;
const readPackage = (language: Language, file: string): string =>
  readFileSync(`node_modules/${packageOf(language)}/${file}`, 'utf8');

/** The entries of one of our own files, as the set spells them. One that ends in `*` is a stem. */
export function ownEntries(language: Language, name: 'additions' | 'exclusions' | 'impolite'): string[] {
  const text = readFileSync(`tools/lexicon/${language}-${name}.txt`, 'utf8').replace(/#.*/g, '');
  return tileSetOf({ tiles: language }).respell(text).trim().split(/\s+/);
}

export const patternOf = (entries: string[]): RegExp =>
  new RegExp(`^(?:${entries.join('|').replaceAll('*', '.*')})$`);

export function sourceWords(language: Language): string[] {
  const set = tileSetOf({ tiles: language });
  return JSON.parse(readPackage(language, 'index.json')).map((word: string) => set.respell(word));
}

/** Its id is still the language, `#` and the hash of its words. */
export function buildUngraded(language: Language): Lexicon {
  const set = tileSetOf({ tiles: language });
  const excluded = patternOf(ownEntries(language, 'exclusions'));
  const impolite = patternOf(ownEntries(language, 'impolite'));
  const paths = new PathList();
  const impolitePaths = new Set<string>();
  for (const word of [...sourceWords(language), ...ownEntries(language, 'additions')]) {
    const tiles = set.tilesOfWord(word) ?? '';
    if (tiles.length < 2 || tiles.length > SIZE || excluded.test(word)) continue;
    const path = pathOf(tiles, set);
    paths.add(path);
    if (impolite.test(word)) impolitePaths.add(path);
  }
  return finish(
    compile(paths, language, (path) => (impolitePaths.has(path) ? GRADES.impolite : GRADES.everyday), set),
  );
}

export function ungradedNotices(language: Language): string {
  return [
    "This word list is no tournament list. It is built from the work below, with additions and exclusions of\nTileturn's own.",
    `== ${packageOf(language)}, from the CC0 Letterpress list ==`,
    `${readPackage(language, 'license').trim()}\n`,
  ].join('\n\n');
}
