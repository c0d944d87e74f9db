// The ways to make and install the package, besides the two that install.js has already taken.
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { GUIDE, SNIPPETS } from './guide.js';
import { node, npm, run } from './run.js';

const root = inject('root');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Beside `root`, so that no folder above it has a node_modules. */
const newFolder = () => mkdtempSync(join(root, '../folder-'));

async function freshClone() {
  const clone = newFolder();
  await run('.', 'git', 'clone', inject('repository'), clone);
  return clone;
}

test('the guide has no snippet that the tests do not run', () => {
  expect(SNIPPETS.map(({ language }) => language)).toEqual(['js', 'sh', 'sh', 'sh', 'ini', 'tsx', 'vue']);
});

test('the guide’s import is safe on a server', async () => {
  const script = `${GUIDE.script}console.log(customElements.get('turn-board').name !== '');`;
  expect(await node(join(root, 'pack'), '--input-type=module', '-e', script)).toBe('true\n');
});

// Each installs the build tools, and builds. Run at once, they would starve the other files' tests.
describe('in a new folder', { timeout: 600_000 }, () => {
  test('a dry run of `npm pack` prints only its JSON, and writes no tarball', async () => {
    const clone = await freshClone();
    // npm 11 prints a list, and npm 12 an object with the packages' names as keys.
    const [{ filename, files }] = Object.values(JSON.parse(await npm(clone, 'pack', '--dry-run', '--json')));
    expect(files.map(({ path }) => path)).toContain('lib/turn.js');
    expect(existsSync(join(clone, filename))).toBe(false);
  });

  test('`npm install` builds the package, and `npm pack` then installs nothing', async () => {
    const clone = await freshClone();
    await npm(clone, 'install');
    expect(existsSync(join(clone, 'lib/turn.js'))).toBe(true);
    expect(await run(clone, 'git', 'status', '--short')).toBe('');
    // `npm ci` would delete it.
    const marker = join(clone, 'node_modules/marker');
    writeFileSync(marker, '');
    expect(await npm(clone, 'pack', '--silent')).toBe(`tileturn-${version}.tgz\n`);
    expect(existsSync(marker)).toBe(true);
  });

  test('the guide’s .npmrc lets `npm ci` install from git again', async () => {
    const project = newFolder();
    for (const file of ['package.json', 'package-lock.json'])
      cpSync(join(root, 'git', file), join(project, file));
    writeFileSync(join(project, '.npmrc'), GUIDE.npmrc);
    await npm(project, 'ci');
    expect(existsSync(join(project, 'node_modules/tileturn/lib/turn.js'))).toBe(true);
  });
});
