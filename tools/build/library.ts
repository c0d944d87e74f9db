import { build, type Plugin, type UserConfig } from 'vite';
import { wordList } from '../lexicon/plugin.ts';
import { translations } from '../localize/plugin.ts';
import { LIBRARY_ENTRIES } from './entries.js';
import { checks } from './options.ts';

/** A package cannot know where its files will be served from, so its workers are inlined. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  resolveId(source, importer) {
    return source.endsWith('?worker') ? this.resolve(`${source}&inline`, importer) : null;
  },
};

const { match3: toolkitEntry, ...gameEntries } = LIBRARY_ENTRIES;

/** The toolkit is one minified file that shares no chunk with the games, so that a page can load it without a bundler. */
const toolkit: Plugin = {
  name: 'toolkit',
  async closeBundle() {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: this.environment.config.logLevel,
      build: {
        outDir: 'lib',
        emptyOutDir: false,
        target: 'es2022',
        lib: { entry: { match3: toolkitEntry as string }, formats: ['es'] },
        rolldownOptions: { checks, output: { topLevelVar: false, minify: true, comments: false } },
      },
    });
  },
};

/** Builds the scripts of `lib/`. */
export function library(): UserConfig {
  return {
    publicDir: false,
    plugins: [inlineWorkers, wordList, translations('elements'), toolkit],
    worker: { rolldownOptions: { checks } },
    build: {
      outDir: 'lib',
      target: 'es2022',
      lib: { entry: gameEntries, formats: ['es'] },
      rolldownOptions: {
        external: [/^lit($|\/)/, 'valibot'],
        checks,
        // As `var`, the kernel's constants would not be folded, and it would lose an eighth of its speed.
        output: { topLevelVar: false },
      },
    },
  };
}
