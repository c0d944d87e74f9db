import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

/** Node 20 cannot run TypeScript, so this bundles `subjects.js` and hands `use` the bundle's URL. */
export async function withBundle(use) {
  const outDir = await mkdtemp(join(tmpdir(), 'tileturn-bench-'));
  const entry = fileURLToPath(new URL('subjects.js', import.meta.url));
  try {
    await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      build: {
        outDir,
        emptyOutDir: false,
        // As in the package's own build.
        rolldownOptions: { output: { topLevelVar: false } },
        lib: { entry, formats: ['es'], fileName: () => 'subjects.mjs' },
      },
    });
    return await use(pathToFileURL(join(outDir, 'subjects.mjs')).href);
  } finally {
    await rm(outDir, { recursive: true });
  }
}

/** Tests that plan many moves use this too, since the test runner's imports slow the kernel several times over. */
export function importBundle() {
  return withBundle((url) => import(url));
}
