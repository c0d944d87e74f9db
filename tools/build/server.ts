import type { UserConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { wordList } from '../lexicon/plugin.ts';
import { noticeTranslations } from '../localize/plugin.ts';
import { SERVER_DRIVERS } from './entries.js';
import { checks } from './options.ts';

/** Builds `build/server/`, which is outside both the static app and the embedders' package. */
export function server(): UserConfig {
  return {
    publicDir: false,
    plugins: [wordList, noticeTranslations],
    define: { PACKAGE_VERSION: JSON.stringify(manifest.version) },
    // One bundle starts several times sooner than its hundreds of modules.
    ssr: { noExternal: true, external: SERVER_DRIVERS },
    build: {
      ssr: 'src/server/main.ts',
      outDir: 'build/server',
      target: 'node20',
      rolldownOptions: { checks, output: { topLevelVar: false } },
    },
  };
}
