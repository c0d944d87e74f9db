import { readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

/** The oldest with `light-dark()`, subgrid and container units. */
const BROWSERS = ['chrome123', 'firefox120', 'safari17.5'];

/** Drops code of others that the app never runs, but that a bundler cannot prove unused: 1.5 kB in all. */
const trimUnused: Plugin = {
  name: 'trim-unused',
  apply: 'build',
  transform(code, id) {
    // It would fetch the style sheets of lazy chunks, and none has one.
    if (id.endsWith('vite/preload-helper.js')) return 'export const __vitePreload = (load) => load();';
    // twgl's table of uniform setters. The painter sets its one uniform itself.
    return id.includes('/twgl.js/') ? code.replace(/^typeMap\[.*$/gm, '') : null;
  },
};

function app(): UserConfig {
  // Terser and then Rolldown's own minifier give 0.9 kB less than either alone.
  const output = { minify: true };
  return {
    // Relative URLs let the same build run from any sub-path.
    base: './',
    build: {
      target: 'es2022',
      cssTarget: BROWSERS,
      minify: 'terser',
      terserOptions: { compress: { passes: 3 } },
      modulePreload: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output,
        // Otherwise one import from the rules' index would put all of them on the page, as well as in the worker.
        treeshake: { moduleSideEffects: [{ test: /src[\\/](core|turn[\\/]rules)/, sideEffects: false }] },
      },
    },
    worker: { format: 'es', rolldownOptions: { output } },
    preview: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
    plugins: [
      trimUnused,
      VitePWA({
        registerType: 'prompt',
        injectRegister: false,
        manifest: JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8')),
        includeManifestIcons: false,
        workbox: {
          globPatterns: ['**/*.{js,css,html,svg,png}'],
          // Without this, the first visit would not work offline until it was reloaded online.
          clientsClaim: true,
          inlineWorkboxRuntime: true,
        },
      }),
    ],
  };
}

/** A package cannot know where its files will be served from, so its worker travels inside it. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  resolveId(source, importer) {
    return source.endsWith('?worker') ? this.resolve(`${source}&inline`, importer) : null;
  },
};

function library(): UserConfig {
  return {
    publicDir: false,
    plugins: [inlineWorkers],
    build: {
      outDir: 'lib',
      target: 'es2022',
      lib: {
        entry: {
          turn: 'src/turn/index.ts',
          'turn-rules': 'src/turn/rules/index.ts',
          'turn-search': 'src/turn/search/index.ts',
        },
        formats: ['es'],
      },
      // As `var`, the kernel's constants would not be folded, and it would lose an eighth of its speed.
      rolldownOptions: { external: [/^lit($|\/)/, 'twgl.js'], output: { topLevelVar: false } },
    },
  };
}

export default defineConfig(({ mode }) => ({
  ...(mode === 'lib' ? library() : app()),
  test: {
    projects: [
      { test: { name: 'unit', include: ['src/**/*.test.js', 'test/*.test.js'], testTimeout: 60_000 } },
      {
        test: {
          name: 'app',
          include: ['test/app/*.test.js'],
          fileParallelism: false,
          testTimeout: 90_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
}));
