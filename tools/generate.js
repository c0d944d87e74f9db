// `npm run generate -- NAME` rewrites one of the generated files that are committed.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { importBundle } from './bundle.js';
import { formatReference } from './manifest/reference.js';

/** @type {Record<string, () => Promise<unknown>>} */
const GENERATORS = {
  docs: async () => writeFileSync('docs/reference/elements.md', await formatReference()),
  icons: () => import('./icons.js'),
  screenshots: () => import('./screenshots.js'),
  puzzles: () => importBundle('tools/puzzles/main.ts'),
  stages: () => importBundle('tools/journey/main.ts'),
  /** Any further arguments are the locales of new languages. */
  async translations() {
    const { module } = await runnerImport('./tools/localize/extract.ts');
    await /** @type {typeof import('./localize/extract.ts')} */ (module).writeXliffFiles(
      process.argv.slice(3),
    );
  },
  async swings() {
    await importBundle('tools/swings.ts');
    execSync('npx biome format --write src/games/words/search/learned-weights');
  },
  async leaves() {
    await importBundle('tools/leaves/main.ts');
    execSync('npx biome format --write src/games/words/search/learned-weights');
  },
};

const generate = GENERATORS[process.argv[2] ?? ''];
if (generate) {
  await generate();
} else {
  console.error(`Name what to generate: npm run generate -- ${Object.keys(GENERATORS).join('|')}`);
  process.exitCode = 1;
}
