import type { UserConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { wordList } from '../lexicon/plugin.ts';
import { noticeTranslations } from '../localize/plugin.ts';
import { checks } from './options.ts';

/** Builds `build/server/`, which is outside both the static app and the package. */
export function server(): UserConfig {
  return {
    publicDir: false,
    plugins: [wordList, noticeTranslations],
    define: { PACKAGE_VERSION: JSON.stringify(manifest.version) },
    // One bundle starts several times sooner than its hundreds of modules. The drivers load native code.
    ssr: { noExternal: true, external: ['@photostructure/sqlite', 'pg', 'ws'] },
    build: {
      ssr: 'src/server/main.ts',
      outDir: 'build/server',
      target: 'node20',
      rolldownOptions: { checks, output: { topLevelVar: false } },
    },
  };
}
