import type { Plugin } from 'vite';
import type { PackedList } from '../../src/games/words/rules/lexicon/unpack.ts';
import { cachedModule } from '../build/cache.ts';
import { packList } from './pack.ts';
import { buildStandard, ownList, wordListNotices } from './sources.ts';
import { buildUngraded, type Language, ungradedNotices } from './ungraded.ts';

const ENGLISH = 'virtual:word-list';
const LANGUAGES = new Map<string, Language | 'english'>([
  [ENGLISH, 'english'],
  ['virtual:optional/french-words', 'french'],
  ['virtual:optional/spanish-words', 'spanish'],
]);
const NOTICES = 'word-list-notices.txt';
const INPUTS = ['tools/lexicon', 'src/games/words/rules/lexicon', 'src/games/words/rules/tile-sets'];

function packStandard(): PackedList {
  return { ...packList(buildStandard()), additions: { 'standard-2': ownList('standard-2-additions') } };
}

/** Serves each packed built-in list as a module, and puts its notices beside any build that holds it. */
export const wordList: Plugin = {
  name: 'word-list',
  resolveId: (source) => (LANGUAGES.has(source) ? `\0${source}` : null),
  load(id) {
    const language = LANGUAGES.get(id.slice(1));
    if (!language) return null;
    // An optional file is no chunk in the app or an embed, so `generateBundle` would not see it.
    if (language !== 'english' && this.environment.mode === 'build')
      this.emitFile({
        type: 'asset',
        fileName: `${language}-words-notices.txt`,
        source: ungradedNotices(language),
      });
    return cachedModule(`${language}-words`, INPUTS, () =>
      language === 'english' ? packStandard() : packList(buildUngraded(language)),
    );
  },
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || !chunk.moduleIds.includes(`\0${ENGLISH}`)) continue;
      chunk.code += `\n/*! The word list is no tournament list. It is built from word-list (MIT, Copyright Sindre Sorhus) and SCOWL (Copyright 2000-2016 Kevin Atkinson, and others): see ${NOTICES}. */\n`;
      this.emitFile({ type: 'asset', fileName: NOTICES, source: wordListNotices() });
    }
  },
};
