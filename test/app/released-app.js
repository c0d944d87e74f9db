// The app as it was released, built from git history and kept in a cache folder.
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RELEASED_COMMIT = '7a036c4';
const CACHE = `node_modules/.cache/tileturn/app-${RELEASED_COMMIT}`;

/** A shallow clone or a source archive lacks it. */
export function hasReleasedCommit() {
  return spawnSync('git', ['cat-file', '-e', `${RELEASED_COMMIT}^{commit}`]).status === 0;
}

/** Returns the folder of its `dist/`. */
export function buildReleasedApp() {
  if (existsSync(CACHE)) return CACHE;
  // Not in the cache folder itself, since Vite takes whatever is under node_modules for a library.
  const checkout = mkdtempSync(join(tmpdir(), 'tileturn-released-'));
  try {
    execSync(`git archive --output="${join(checkout, 'source.tar')}" ${RELEASED_COMMIT}`);
    // Under Vitest's NODE_ENV, the app would be built without its service worker's registration.
    const options = { cwd: checkout, env: { ...process.env, NODE_ENV: 'production' }, stdio: 'pipe' };
    execSync('tar -xf source.tar && npm ci --include=dev --ignore-scripts && npx vite build', options);
    // A copy that is interrupted must not pass for a whole one.
    cpSync(join(checkout, 'dist'), `${CACHE}.partial`, { recursive: true });
    renameSync(`${CACHE}.partial`, CACHE);
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
  return CACHE;
}
