import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from './fixtures.js';

export const test = base.extend({
  /** An empty one, for a host's files. */
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tileturn-host-')));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});
