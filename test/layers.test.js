import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const APP = ['app/', 'online/', 'games/', 'core/', 'ui/today.ts', 'lit', 'idb', 'valibot', 'workbox-'];

/** What each part of src/ may import besides itself. The first prefix that fits a file is its part. */
const MAY_IMPORT = {
  'core/': [],
  'engine/': ['core/'],
  'render/': [],
  'ui/': ['core/', 'engine/', 'render/', 'lit'],
  'frameworks/': ['lit', 'react', 'vue'],
  'games/turn/app/': APP,
  'games/words/app/': APP,
  'games/turn/rules/': ['core/'],
  'games/turn/search/': ['games/turn/rules/', 'core/'],
  'games/turn/view/': ['games/turn/rules/', 'render/'],
  'games/turn/elements/': [
    'games/turn/view/',
    'games/turn/rules/',
    'games/turn/engine/index.ts',
    'core/',
    'ui/',
    'render/',
    'lit',
  ],
  'games/turn/': ['engine/', 'ui/element.ts', 'ui/lazy.ts'],
  'games/words/rules/': ['core/'],
  'games/words/search/': ['games/words/rules/', 'core/'],
  'games/words/view/': ['games/words/rules/', 'render/'],
  'games/words/elements/': [
    ...['games/words/view/', 'games/words/rules/', 'games/words/engine/index.ts', 'games/words/lexicon.ts'],
    ...['core/', 'ui/', 'render/', 'lit', 'valibot'],
  ],
  'games/words/online/': ['games/words/rules/'],
  'games/words/': ['core/', 'engine/', 'ui/element.ts', 'ui/sound.ts', 'virtual:'],
  'server/': [
    ...['core/', 'games/words/rules/', 'games/words/online/', 'games/words/lexicon.ts'],
    ...['node:', 'hono', '@hono/node-server', 'ws', 'kysely', 'libsql', 'pg', 'lru-cache', 'valibot'],
  ],
  'app/': APP,
  'online/': APP,
  'main.ts': APP,
};
const PURE = [
  'core/',
  'games/turn/rules/',
  'games/turn/search/',
  'games/words/rules/',
  'games/words/search/',
];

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
