// Builds the app, the standalone scripts and the server, unless they are up to date. `npm run serve` and the tests use it.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const FOLDERS = ['src', 'public', 'tools'];
const FILES = ['index.html', 'manifest.webmanifest', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
/** Each build, and the file that shows when it was made. The app's empties dist/, so it comes first. */
const BUILDS = [
  ['production', 'dist/sw.js'],
  ['embed', 'dist/embed/words.js'],
  ['server', 'build/server/main.js'],
];
const LOCK = 'build/lock';
const LONGEST_BUILD = 5 * 60_000;

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Instances that are started together from one checkout take turns. */
async function lock() {
  mkdirSync('build', { recursive: true });
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
      if (isAbandoned()) rmSync(LOCK, { force: true });
      await sleep(200);
    }
  }
}

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(LOCK, 'utf8')), 0);
    return Date.now() - modified(LOCK) > LONGEST_BUILD;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

await lock();
try {
  await import('./install-packages.js');
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  const changed = Math.max(...[...FILES, ...FOLDERS, ...sources].map(modified));
  for (const [mode, output = ''] of BUILDS) {
    if (modified(output) < changed)
      execSync(`npx vite build --mode ${mode} --logLevel warn`, { stdio: 'inherit' });
  }
} finally {
  rmSync(LOCK, { force: true });
}
