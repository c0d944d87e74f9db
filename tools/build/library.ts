import type { Plugin, UserConfig } from 'vite';
import { wordList } from '../lexicon/plugin.ts';
import { checks } from './options.ts';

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
          turn: 'src/games/turn/index.ts',
          'turn-rules': 'src/games/turn/rules/index.ts',
          'turn-search': 'src/games/turn/search/index.ts',
          words: 'src/games/words/index.ts',
          'words-rules': 'src/games/words/rules/index.ts',
          'words-search': 'src/games/words/search/index.ts',
          'words-lexicon': 'src/games/words/lexicon.ts',
        },
        formats: ['es'],
      },
      rolldownOptions: {
        external: [/^lit($|\/)/, 'twgl.js', 'valibot'],
        checks,
        // As `var`, the kernel's constants would not be folded, and it would lose an eighth of its speed.
        output: { topLevelVar: false },
      },
    },
  };
}
