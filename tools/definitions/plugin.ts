import type { Plugin } from 'vite';
import { cachedModule } from '../build/cache.ts';
import { buildDictionary, definitionsNotices } from './wordnet.ts';

const MODULE = 'virtual:optional/definitions';
const INPUTS = ['tools/definitions', 'src/games/words/app/lookup/dictionary.ts'];

/** Serves the English definitions as an optional file, and puts their notices beside it. Only the app has them. */
export const definitions: Plugin = {
  name: 'definitions',
  resolveId: (source) => (source === MODULE ? `\0${source}` : null),
  load(id) {
    if (id !== `\0${MODULE}`) return null;
    if (this.environment.mode === 'build')
      this.emitFile({ type: 'asset', fileName: 'definitions-notices.txt', source: definitionsNotices() });
    return cachedModule('definitions', INPUTS, buildDictionary);
  },
};
