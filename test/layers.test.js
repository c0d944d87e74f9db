import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What each part of src/ may import besides itself. The first prefix that fits a file is its part. */
const MAY_IMPORT = {
  'core/': [],
  'engine/': ['core/'],
  'render/': ['twgl.js'],
  'ui/': ['core/', 'engine/', 'render/', 'lit'],
  'frameworks/': ['lit', 'react', 'vue'],
  'turn/rules/': ['core/'],
  'turn/search/': ['turn/rules/', 'core/'],
  'turn/view/': ['turn/rules/', 'render/'],
  'turn/elements/': ['turn/view/', 'turn/rules/', 'turn/engine.ts', 'core/', 'ui/', 'render/', 'lit'],
  'turn/frameworks/': ['turn/', 'frameworks/'],
  'turn/': ['engine/', 'ui/register.ts'],
  'words/rules/': ['core/'],
  'words/search/': ['words/rules/', 'core/'],
  'words/view/': ['words/rules/', 'render/'],
  'words/elements/': [
    ...['words/view/', 'words/rules/', 'words/engine.ts', 'words/lexicon.ts'],
    ...['core/', 'ui/', 'render/', 'lit'],
  ],
  'words/online/': ['words/rules/'],
  'words/frameworks/': ['words/', 'frameworks/'],
  'words/': ['core/', 'engine/', 'ui/register.ts', 'ui/notes.ts', 'ui/sound.ts', 'virtual:'],
  'app/words/': [
    ...['app/', 'core/', 'words/index.ts', 'words/workshop.ts', 'words/rules/index.ts', 'ui/today.ts'],
    ...['words/online/', 'lit', 'idb', 'valibot'],
  ],
  'server/': [
    ...['core/', 'words/rules/', 'words/online/', 'words/lexicon.ts'],
    ...['node:', 'hono', '@hono/node-server', 'ws', 'kysely', 'libsql', 'pg', 'lru-cache', 'valibot'],
  ],
  'app/': [
    ...[
      'turn/index.ts',
      'turn/tags.ts',
      'turn/rules/index.ts',
      'turn/rules/modes.ts',
      'turn/workshop.ts',
      'ui/today.ts',
      'core/',
    ],
    ...['lit', 'idb', 'valibot', 'workbox-window', 'workbox-precaching'],
  ],
};
const PURE = ['core/', 'turn/rules/', 'turn/search/', 'words/rules/', 'words/search/'];

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ path, source: readFileSync(`src/${path}`, 'utf8') }));

test('imports run only in the allowed directions', () => {
  const imports = files.flatMap(({ path, source }) =>
    [...source.matchAll(/(?:from |import\(?\s?)'([^']+)'/g)].map(([, name]) => ({
      path,
      target: name.startsWith('.') ? posix.join(posix.dirname(path), name) : name,
    })),
  );
  const forbidden = imports.filter(({ path, target }) => {
    const part = Object.keys(MAY_IMPORT).find((prefix) => path.startsWith(prefix));
    return ![part, ...MAY_IMPORT[part]].some((prefix) => target.startsWith(prefix));
  });
  expect(imports.length).toBeGreaterThan(files.length);
  expect(forbidden).toEqual([]);
});

test('the pure folders use no DOM, clock or unseeded randomness', () => {
  const impure = /\b(Date|Math\.random|setTimeout)\b|\b(document|window|navigator|performance|crypto)\.\w/;
  const pure = files.filter(({ path }) => PURE.some((prefix) => path.startsWith(prefix)));
  expect(pure).not.toHaveLength(0);
  expect(pure.filter(({ source }) => impure.test(source)).map(({ path }) => path)).toEqual([]);
});
