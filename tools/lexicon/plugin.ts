import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { packGraph } from './pack.ts';
import { buildStandard, wordListNotices } from './sources.ts';

const MODULE = 'virtual:word-list';
const RESOLVED = `\0${MODULE}`;
const NOTICES = 'word-list-notices.txt';
const CACHE = 'node_modules/.cache/tileturn';

function writeModule(): string {
  const lexicon = buildStandard();
  const packed = { size: lexicon.size, length: lexicon.graph.length, ...packGraph(lexicon) };
  return `export default ${JSON.stringify(packed)};\n`;
}

/** Building takes seconds, so the result is kept under a hash of all that it depends on. */
function cachedModule(): string {
  const inputs = ['tools/lexicon', 'src/games/words/rules/lexicon'].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  const hash = createHash('sha256');
  for (const path of [...inputs, 'package-lock.json']) hash.update(readFileSync(path));
  const path = `${CACHE}/word-list-${hash.digest('hex').slice(0, 16)}.js`;
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    // Another build may be reading the cache at this moment.
    writeFileSync(`${path}.${process.pid}`, writeModule());
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path, 'utf8');
}

/** Serves the packed standard list as a module, and puts its notices beside any bundle that holds it. */
export const wordList: Plugin = {
  name: 'word-list',
  resolveId: (source) => (source === MODULE ? RESOLVED : null),
  load: (id) => (id === RESOLVED ? cachedModule() : null),
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || !chunk.moduleIds.includes(RESOLVED)) continue;
      chunk.code += `\n/*! The word list is no tournament list. It is built from word-list (MIT, Copyright Sindre Sorhus) and SCOWL (Copyright 2000-2016 Kevin Atkinson, and others): see ${NOTICES}. */\n`;
      this.emitFile({ type: 'asset', fileName: NOTICES, source: wordListNotices() });
    }
  },
};
