import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { app } from './tools/build/app.ts';
import { embed } from './tools/build/embed.ts';
import { library } from './tools/build/library.ts';
import { server } from './tools/build/server.ts';
import { wordList } from './tools/lexicon/plugin.ts';
import { translations } from './tools/localize/plugin.ts';

const BUILDS: Record<string, () => UserConfig> = { lib: library, embed, server };

export default defineConfig(({ mode }) => ({
  ...(BUILDS[mode] ?? app)(),
  test: {
    tags: [{ name: 'slow', description: 'Left out of `npm test`, and run by `npm run test:all`.' }],
    // Vitest would leave one core free, and so use only one of two.
    maxWorkers: 2,
    projects: [
      {
        plugins: [wordList, translations('elements')],
        // No unit test changes a module or a global, so each worker loads and compiles the source once.
        test: {
          name: 'unit',
          include: ['src/**/*.test.js', 'test/*.test.js'],
          testTimeout: 60_000,
          isolate: false,
        },
      },
      {
        test: {
          name: 'package',
          include: ['test/package/*.test.js'],
          globalSetup: 'test/package/install.js',
          testTimeout: 90_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      ...['search', 'app', 'embed', 'browsers', 'server', 'online'].map((name) => ({
        plugins: [wordList, translations('elements')],
        test: {
          name,
          include: [`test/${name}/*.test.js`],
          // Each worker then loads the source and starts its browser once. Tests have contexts and servers of their own.
          isolate: false,
          testTimeout: 90_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      })),
    ],
  },
}));
