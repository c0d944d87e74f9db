// Node 20 cannot run TypeScript. Vite's module runner can, but it makes every import a getter, which slows a search
// several times over. So tools, benchmarks and test/search bundle what they run.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, runnerImport } from 'vite';

/**
 * The plugin that serves the standard word list, for scripts that cannot import TypeScript.
 * @returns {Promise<import('vite').Plugin>}
 */
export async function wordListPlugin() {
  const { module } = await runnerImport('./tools/lexicon/plugin.ts', { logLevel: 'warn' });
  return /** @type {typeof import('./lexicon/plugin.ts')} */ (module).wordList;
}

/**
 * Bundles a module, named from the project's root, and calls `use` with the bundle's URL.
 * @template Result
 * @param {string} entry
 * @param {(url: string) => Result | Promise<Result>} use
 * @returns {Promise<Result>}
 */
export async function withBundle(entry, use) {
  const outDir = await mkdtemp(join(tmpdir(), 'tileturn-'));
  // Top-level constants stay constants, as in the package's own build.
  const output = { entryFileNames: 'bundle.mjs', topLevelVar: false, codeSplitting: false };
  try {
    await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      plugins: [await wordListPlugin()],
      // The bundle runs outside the project, where it could not find a package.
      ssr: { noExternal: ['chardet'] },
      build: { ssr: entry, outDir, emptyOutDir: false, rolldownOptions: { output } },
    });
    return await use(pathToFileURL(join(outDir, 'bundle.mjs')).href);
  } finally {
    await rm(outDir, { recursive: true });
  }
}

/**
 * @param {string} entry
 * @returns {Promise<Record<string, unknown>>}
 */
export function importBundle(entry) {
  return withBundle(entry, (url) => import(url));
}
