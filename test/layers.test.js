// The import rules. Every kind of import counts: of types, on demand, and of workers.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const LIT = ['lit', '@lit/task'];
const APP = ['app/', 'core/', 'ui/', ...LIT, 'idb', 'valibot'];

/**
 * What each part of src/ may import besides itself. The first prefix that fits a file is its part. `*` stands for one
 * game, and the same one on both sides, so no game imports another.
 */
const MAY_IMPORT = {
  'core/': [],
  'match3/': ['core/'],
  'engine/': ['core/'],
  'render/': [],
  'ui/': ['core/', 'engine/', 'render/', 'lit'],
  'frameworks/': ['lit', 'react', 'vue'],
  'app/': [...APP, 'workbox-window', 'workbox-precaching', '@lit/localize', 'virtual:translations/app'],
  'online/': ['core/', 'app/storage/', 'ui/web-storage.ts', 'idb', 'valibot'],
  'games/index.ts': ['games/'],
  'games/*/rules/': [
    'core/',
    'match3/',
    'online/protocol.ts',
    'online/offers.ts',
    'online/ratings.ts',
    'chardet',
  ],
  'games/*/search/': ['games/*/rules/', 'core/'],
  'games/*/engine/': ['games/*/rules/', 'games/*/search/', 'engine/'],
  'games/*/view/': ['games/*/rules/', 'core/', 'render/'],
  'games/*/elements/': [
    ...[
      'games/*/view/',
      'games/*/rules/',
      'games/*/engine/index.ts',
      'games/words/engine/simulation-workers.ts',
      'games/*/lexicon.ts',
    ],
    ...['games/*/search/journey/stages.ts', 'games/*/search/puzzles/packs.ts'],
    ...['core/', 'ui/', 'render/', 'lit', 'valibot', 'virtual:translations/*'],
  ],
  'games/*/app/': ['games/*/', 'online/', ...APP, 'virtual:optional/', '@simplewebauthn/browser'],
  'games/*/game.ts': ['games/*/', 'online/', ...APP],
  // The package's entries.
  'games/*/': ['games/*/elements/', 'games/*/view/', 'games/*/rules/', 'core/', 'ui/', 'virtual:'],
  'server/': [
    ...['core/', 'online/protocol.ts', 'online/ratings.ts', 'games/words/rules/', 'games/words/lexicon.ts'],
    'online/offers.ts',
    'online/safety.ts',
    'online/push-protocol.ts',
    'virtual:translations/notices',
    'web-push',
    ...[
      'node:',
      'online/account-protocol.ts',
      '@simplewebauthn/server',
      'hono',
      '@hono/node-server',
      'ws',
      'kysely',
      'glicko2-lite',
      '@photostructure/sqlite',
      'pg',
      'lru-cache',
      'commander',
      'prom-client',
      'valibot',
    ],
  ],
  'main.ts': ['app/shell.ts', 'games/index.ts'],
};

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const source = readFileSync(`src/${path}`, 'utf8');
    const names = [...source.matchAll(/(?:from |import\(?\s?)'([^'?]+)[^']*'/g)].map(([, name]) => name);
    const imports = names.map((name) =>
      name.startsWith('.') ? posix.join(posix.dirname(path), name) : name,
    );
    return { path, source, imports };
  });

function mayImport(path, target) {
  const game = path.split('/')[1];
  const fits = (name, prefix) => name.startsWith(prefix.replace('*', game));
  const part = Object.keys(MAY_IMPORT).find((prefix) => fits(path, prefix));
  const itself = part === 'games/*/' ? [] : [part];
  return [...itself, ...MAY_IMPORT[part]].some((prefix) => fits(target, prefix));
}

/** The first circle found, as the files along it. */
function findCircle(importsOf) {
  const cleared = new Set();
  function visit(path, trail) {
    if (trail.includes(path)) return [...trail.slice(trail.indexOf(path)), path];
    if (cleared.has(path)) return undefined;
    for (const target of importsOf.get(path) ?? []) {
      const circle = visit(target, [...trail, path]);
      if (circle) return circle;
    }
    cleared.add(path);
    return undefined;
  }
  return [...importsOf.keys()].map((path) => visit(path, [])).find(Boolean);
}

test('imports run only in the allowed directions', () => {
  const imports = files.flatMap(({ path, imports }) => imports.map((target) => ({ path, target })));
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ path, target }) => !mayImport(path, target))).toEqual([]);
});

test.each([
  ['app/shell.ts', 'games/index.ts'],
  ['app/screens/play-sheet.ts', 'games/turn/rules/index.ts'],
  ['match3/index.ts', 'games/turn/rules/grid.ts'],
  ['online/client.ts', 'games/words/rules/state.ts'],
  ['games/words/app/screen.ts', 'games/turn/app/screen.ts'],
  ['games/turn/elements/board.ts', 'app/storage/store.ts'],
])('%s may not import %s', (path, target) => {
  expect(mayImport(path, target)).toBe(false);
});

test('no files import each other in a circle', () => {
  const importsOf = new Map(files.map(({ path, imports }) => [path, imports]));
  expect(findCircle(importsOf)).toBeUndefined();
  importsOf.set('core/record.ts', ['main.ts']);
  expect(findCircle(importsOf)).toContain('core/record.ts');
});

test('the published games have the same folders', () => {
  const folders = ['rules', 'search', 'engine', 'view', 'elements', 'app', 'game.ts', 'index.ts'];
  const paths = ['turn', 'words'].flatMap((game) => folders.map((folder) => `src/games/${game}/${folder}`));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('only the router reads the address or changes the history', () => {
  const usesHistory =
    /location\.(hash|assign|replace)|history\.(push|replace)State|history\.(go|back)\(|'(hashchange|popstate)'/;
  expect(files.filter(({ source }) => usesHistory.test(source)).map(({ path }) => path)).toEqual([
    'app/router.ts',
  ]);
});

test('the pure folders use no DOM, clock or unseeded randomness', () => {
  const impure = /\b(Date|Math\.random|setTimeout)\b|\b(document|window|navigator|performance|crypto)\.\w/;
  const pure = files.filter(({ path }) => /^(core|match3|games\/\w+\/(rules|search))\//.test(path));
  expect(pure).not.toHaveLength(0);
  expect(pure.filter(({ source }) => impure.test(source)).map(({ path }) => path)).toEqual([]);
});
