import type { Plugin, UserConfig } from 'vite';
import { wordList } from '../lexicon/plugin.ts';
import { checks } from './small.ts';

/** A package cannot know where its files will be served from, so its worker travels inside it. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  resolveId(source, importer) {
    return source.endsWith('?worker') ? this.resolve(`${source}&inline`, importer) : null;
  },
};

/** Builds the scripts of `lib/`. */
export function library(): UserConfig {
  return {
    publicDir: false,
    plugins: [inlineWorkers, wordList],
    worker: { rolldownOptions: { checks } },
    build: {
      outDir: 'lib',
      target: 'es2022',
      lib: {
        entry: {
          turn: 'src/turn/index.ts',
          'turn-rules': 'src/turn/rules/index.ts',
          'turn-search': 'src/turn/search/index.ts',
          words: 'src/words/index.ts',
          'words-rules': 'src/words/rules/index.ts',
          'words-search': 'src/words/search/index.ts',
          'words-lexicon': 'src/words/lexicon.ts',
        },
        formats: ['es'],
      },
      rolldownOptions: {
        external: [/^lit($|\/)/, 'twgl.js'],
        checks,
        // As `var`, the kernel's constants would not be folded, and it would lose an eighth of its speed.
        output: { topLevelVar: false },
      },
    },
  };
}
