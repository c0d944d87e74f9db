// Lets `npm start`, `npm test`, `npm run build` and `npm pack` work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};

// The files' times would not tell, since `npm install` writes the project's lock file last.
const installed = packagesIn('node_modules/.package-lock.json');
const isStale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
);

if (isStale || !existsSync('node_modules/vite')) {
  // No dependency needs its install script, and this package's own would only build what is not yet wanted.
  // An npm that runs this hands its flags down, so under `npm pack --dry-run` nothing would be installed.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-json', {
    // Scripts read the standard output of `npm pack`.
    stdio: ['inherit', process.stderr, 'inherit'],
  });
}
