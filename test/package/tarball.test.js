// What the tarball holds.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expect, inject, test } from 'vitest';

const installed = join(inject('root'), 'pack/node_modules/tileturn');
const read = (file) => readFileSync(join(installed, file), 'utf8');
const manifest = JSON.parse(read('package.json'));
const files = readdirSync(installed, { recursive: true })
  .filter((file) => statSync(join(installed, file)).isFile())
  .map((file) => file.replaceAll('\\', '/'));

test('publint, at its strictest, has nothing to say', async () => {
  const tarball = new Uint8Array(readFileSync(inject('tarball'))).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, strict: true });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

test('besides the modules and their types, it holds only these', () => {
  expect(files.filter((file) => !/^lib\/([^/]+\.js|types\/.+\.d\.ts)$/.test(file)).sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'dist/embed/french-words-notices.txt',
    'dist/embed/french-words.js',
    'dist/embed/library-notices.txt',
    'dist/embed/spanish-words-notices.txt',
    'dist/embed/spanish-words.js',
    'dist/embed/turn-de.js',
    'dist/embed/turn-es.js',
    'dist/embed/turn-fr.js',
    'dist/embed/turn.js',
    'dist/embed/word-list-notices.txt',
    'dist/embed/words-de.js',
    'dist/embed/words-es.js',
    'dist/embed/words-fr.js',
    'dist/embed/words.js',
    'lib/custom-elements.json',
    'lib/french-words-notices.txt',
    'lib/spanish-words-notices.txt',
    'lib/word-list-notices.txt',
    'package.json',
  ]);
});

test('the changelog begins with this version', () => {
  expect(read('CHANGELOG.md').match(/^## (.+)/m)[1]).toBe(manifest.version);
});

test('its types import only its own files and its dependencies', () => {
  function isPresent({ file, name }) {
    // TypeScript finds the declarations of `a.ts` or `a.js` in `a.d.ts`.
    if (name.startsWith('.'))
      return files.includes(posix.join(file, '..', name).replace(/\.[jt]s$/, '.d.ts'));
    // Only an app that has the framework imports that entry.
    if (name === 'react' || name === 'vue') return file.endsWith(`/frameworks/${name}.d.ts`);
    return name.split('/')[0] in manifest.dependencies;
  }
  const imports = files
    .filter((file) => file.endsWith('.d.ts'))
    .flatMap((file) =>
      [...read(file).matchAll(/(?:\bfrom |\bimport[ (]|<reference \w+=)['"]([^'"]+)/g)].map(([, name]) => ({
        file,
        name,
      })),
    );
  expect(imports).not.toHaveLength(0);
  expect(imports.filter((each) => !isPresent(each))).toEqual([]);
});
