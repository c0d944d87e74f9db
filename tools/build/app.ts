import { readFileSync } from 'node:fs';
import type { UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { wordList } from '../lexicon/plugin.ts';
import { checks, SMALL } from './small.ts';
import { trimUnused } from './trim.ts';

/** Builds `dist/`. */
export function app(): UserConfig {
  return {
    // Relative URLs let the same build run from any sub-path.
    base: './',
    build: { ...SMALL, modulePreload: false },
    worker: { format: 'es', rolldownOptions: { checks, output: SMALL.rolldownOptions.output } },
    preview: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
    plugins: [
      trimUnused,
      wordList,
      VitePWA({
        registerType: 'prompt',
        injectRegister: false,
        manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
        includeManifestIcons: false,
        workbox: {
          globPatterns: ['**/*.{js,css,html,svg,png}'],
          // Routes are hashes, so any other address under the app's is a file or a page of its host's.
          navigateFallback: null,
          ignoreURLParametersMatching: [/./],
          // Without this, the first visit would not work offline until it was reloaded online.
          clientsClaim: true,
          inlineWorkboxRuntime: true,
        },
      }),
    ],
  };
}
