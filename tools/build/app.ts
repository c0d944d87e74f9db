import { readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { definitions } from '../definitions/plugin.ts';
import { wordList } from '../lexicon/plugin.ts';
import { translations } from '../localize/plugin.ts';
import { fileNameFor, gameFolders } from './game-folders.ts';
import { inlineEntry } from './inline-entry.ts';
import { optionalJson } from './optional-files.ts';
import { BROWSER_BUILD, checks } from './options.ts';

/** Starts the download of the first board's worker with the page's. The worker then finds it in the HTTP cache. */
const preloadMoveWorker: Plugin = {
  name: 'preload-move-worker',
  transformIndexHtml: (_html, { bundle = {}, chunk }) =>
    Object.values(bundle)
      .filter(
        ({ type, fileName }) =>
          type === 'asset' && fileName.includes('/move-worker-') && chunk?.code.includes(fileName),
      )
      .map(({ fileName }) => ({ tag: 'link', attrs: { rel: 'modulepreload', href: `./${fileName}` } })),
};

/** The service worker is a build of its own, which inherits neither setting. */
const quiet: Plugin = {
  name: 'quiet',
  config: () => ({ logLevel: 'warn', build: { rolldownOptions: { checks } } }),
};

/** These are seldom fetched, or nobody waits for them, so lists of their imports would only lengthen the page. */
const NOT_PRELOADED = /\/(\w+-jobs|storage-warning|updates)-/;

/** Builds `dist/`. */
export function app(): UserConfig {
  return {
    // Relative URLs let the same build run from any sub-path.
    base: './',
    build: {
      ...BROWSER_BUILD,
      // One style sheet, which is inlined. No lazy chunk then tries to preload it.
      cssCodeSplit: false,
      modulePreload: {
        polyfill: false,
        resolveDependencies(file, files, { hostId, hostType }) {
          if (NOT_PRELOADED.test(file)) return [];
          // Vite takes the importing file to be loaded already, which the entry's is not: the page has run it inline.
          return hostType === 'js' ? [...files, hostId] : files;
        },
      },
      rolldownOptions: {
        ...BROWSER_BUILD.rolldownOptions,
        // Beside the page, the entry's relative URLs stay right when it is inlined.
        output: { entryFileNames: '[name]-[hash].js' },
      },
    },
    worker: { format: 'es', rolldownOptions: { checks, output: { entryFileNames: fileNameFor } } },
    preview: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
    plugins: [
      wordList,
      definitions,
      translations('app'),
      optionalJson,
      gameFolders(),
      preloadMoveWorker,
      inlineEntry,
      VitePWA({
        strategies: 'injectManifest',
        srcDir: 'src/app',
        filename: 'sw.ts',
        injectRegister: false,
        manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
        includeManifestIcons: false,
        injectManifest: {
          globPatterns: ['**/*.{js,css,html,svg,png,txt,json}'],
          // The service worker must know of the definitions, though it fetches them only when asked.
          maximumFileSizeToCacheInBytes: 8_000_000,
          rollupFormat: 'iife',
          buildPlugins: { vite: [quiet] },
        },
      }),
    ],
  };
}
