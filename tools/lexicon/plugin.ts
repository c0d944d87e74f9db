import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import type { PackedList } from '../../src/games/words/rules/lexicon/unpack.ts';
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
const CACHE = 'node_modules/.cache/tileturn';
const INPUT_FOLDERS = ['tools/lexicon', 'src/games/words/rules/lexicon', 'src/games/words/rules/tile-sets'];

function hashOfInputs(): string {
  const inputs = INPUT_FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
  const hash = createHash('sha256');
  for (const path of [...inputs, 'package-lock.json']) {
    if (!path.endsWith('.test.js')) hash.update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 16);
}

function packStandard(): PackedList {
  return { ...packList(buildStandard()), additions: { 'standard-2': ownList('standard-2-additions') } };
}

/** Building takes seconds, so the result is kept under a hash of all that it depends on. */
function cachedModule(language: Language | 'english'): string {
  const path = `${CACHE}/${language}-words-${hashOfInputs()}.js`;
  if (!existsSync(path)) {
    const packed = language === 'english' ? packStandard() : packList(buildUngraded(language));
    mkdirSync(CACHE, { recursive: true });
    // Another build may be reading the cache at this moment.
    writeFileSync(`${path}.${process.pid}`, `export default ${JSON.stringify(packed)};\n`);
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path, 'utf8');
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
    return cachedModule(language);
  },
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || !chunk.moduleIds.includes(`\0${ENGLISH}`)) continue;
      chunk.code += `\n/*! The word list is no tournament list. It is built from word-list (MIT, Copyright Sindre Sorhus) and SCOWL (Copyright 2000-2016 Kevin Atkinson, and others): see ${NOTICES}. */\n`;
      this.emitFile({ type: 'asset', fileName: NOTICES, source: wordListNotices() });
    }
  },
};
