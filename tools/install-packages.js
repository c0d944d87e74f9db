// Lets `npm start`, `npm test` and `npm run build` work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const installed = modified('node_modules/.package-lock.json');
if (installed < modified('package-lock.json') || !modified('node_modules/vite')) {
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
}
