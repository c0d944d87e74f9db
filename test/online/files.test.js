import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from '../server/fixtures.js';

test('the server serves dist/ alone, compressed, and only hashed files for ever', async ({ server }) => {
  const get = (path, headers) => fetch(server.url + path, { headers });
  const page = await get('?from=chat');
  expect(await page.text()).toBe(readFileSync('dist/index.html', 'utf8'));
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': 'no-cache',
  });
  expect((await get('', { 'if-none-match': page.headers.get('etag') })).status).toBe(304);

  const script = readdirSync('dist/assets').find((name) => name.endsWith('.js'));
  expect((await get(`assets/${script}`)).headers.get('cache-control')).toContain('immutable');
  for (const path of ['sw.js', 'embed/words.js', 'manifest.webmanifest'])
    expect((await get(path)).headers.get('cache-control')).toBe('no-cache');
  for (const path of ['package.json', '..%2fpackage.json', 'data/tileturn.db', 'assets/'])
    expect((await get(path)).status).toBe(404);
});
