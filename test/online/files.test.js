import { hash } from 'node:crypto';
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
  for (const path of [
    'package.json',
    '..%2fpackage.json',
    'data/tileturn.db',
    'assets/',
    'assets/missing.js',
  ])
    expect(await get(path).then(({ status, headers }) => [status, headers.get('cache-control')])).toEqual([
      404,
      null,
    ]);
  expect((await get('sw.js', { range: 'bytes=99999999-' })).status).toBe(200);
});

test('other origins may load the standalone scripts, and the server leaves HSTS to its proxy', async ({
  server,
}) => {
  const { headers } = await fetch(`${server.url}embed/turn.js`);
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('cross-origin-resource-policy')).toBeNull();
  expect(headers.get('strict-transport-security')).toBeNull();
});

test('the page’s CSP allows its own inline script and styles by their hashes', async ({ server }) => {
  const page = readFileSync('dist/index.html', 'utf8');
  const hashBetween = (open, close) => hash('sha256', page.split(open)[1].split(close)[0], 'base64');
  for (const path of ['', 'index.html']) {
    const { headers } = await fetch(server.url + path);
    expect(headers.get('content-security-policy').split('; ')).toEqual(
      expect.arrayContaining([
        `script-src 'self' 'sha256-${hashBetween('<script type="module">', '</script>')}'`,
        `style-src 'self' 'sha256-${hashBetween('<style>', '</style>')}'`,
      ]),
    );
  }
});
