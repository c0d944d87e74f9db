// The French and Spanish lists. Their sources do not tell how common a word is.
import { readFileSync } from 'node:fs';
import { finish } from '../../src/core/pausable-work.ts';
import { SIZE } from '../../src/games/words/rules/grid.ts';
import { compile, pathOf } from '../../src/games/words/rules/lexicon/build.ts';
import { GRADES, type Lexicon } from '../../src/games/words/rules/lexicon/graph.ts';
import { tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';

export type Language = 'french' | 'spanish';

const packageOf = (language: Language): string => `an-array-of-${language}-words`;
const readPackage = (language: Language, file: string): string =>
  readFileSync(`node_modules/${packageOf(language)}/${file}`, 'utf8');

/** Its id is still the language, `#` and the hash of its words. */
export function buildUngraded(language: Language): Lexicon {
  const set = tileSetOf({ tiles: language });
  const words: string[] = JSON.parse(readPackage(language, 'index.json'));
  const paths = words
    .map((word) => set.tilesOfWord(set.respell(word)) ?? '')
    .filter((tiles) => tiles.length >= 2 && tiles.length <= SIZE)
    .map((tiles) => pathOf(tiles, set));
  return finish(compile(paths, language, () => GRADES.everyday, set));
}

export function ungradedNotices(language: Language): string {
  return [
    "This word list is no tournament list. It is built from the work below, with additions and exclusions of\nTileturn's own.",
    `== ${packageOf(language)}, from the CC0 Letterpress list ==`,
    `${readPackage(language, 'license').trim()}\n`,
  ].join('\n\n');
}
