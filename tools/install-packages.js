// Lets `npm start`, `npm test` and `npm run build` work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const installed = modified('node_modules/.package-lock.json');
if (installed < modified('package-lock.json') || !modified('node_modules/vite')) {
  // No dependency has an install script, and this package's own would only build what is not yet wanted.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
