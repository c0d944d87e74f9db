// How dist/embed/words.js is built: what it holds, and where it runs.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { read, tag, test } from './fixtures.js';

const BOARD = `<words-board seed="s" cgp="${Array(15).fill(15).join('/')} ABC/ 0/0 0"></words-board>`;
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";

test('the script is ASCII, carries its notices, and is at most 550 kB gzipped', () => {
  const script = readFileSync('dist/embed/words.js');
  const bytes = gzipSync(script).length;
  console.log(`Words' standalone script is ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThanOrEqual(550_000);
  expect(script.every((byte) => byte < 128)).toBe(true);
  expect(script.includes(readFileSync('node_modules/word-list/license', 'utf8').trim())).toBe(true);
  expect(script.includes('Permission to use, copy, modify, distribute and sell these word')).toBe(true);
});

test('imported in Node, it does nothing', () => {
  const script = "console.log(Object.keys(await import('./dist/embed/words.js')).length)";
  expect(String(execFileSync(process.execPath, ['--input-type=module', '-e', script]))).toBe('0\n');
});

test.for([
  [['words', 'turn', 'words'], 'no workers, under Trusted Types', () => TRUSTED_TYPES, 0],
  [['turn', 'words'], 'no workers, under Trusted Types', () => TRUSTED_TYPES, 0],
  [
    ['turn', 'words'],
    'workers, under a strict CSP',
    (url) => `default-src 'none'; script-src ${url}; worker-src blob:`,
    3,
  ],
])('%j share a page with %s', async ([games, , policyFor, workers], { site, ours, context }) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const scripts = games.map((game) => `${ours.url}embed/${game}.js`);
  const { page, board: turn } = await site.visit(tag() + BOARD, {
    script: scripts.map((src) => `<script src="${src}"></script>`).join(''),
    headers: { 'content-security-policy': policyFor(ours.url) },
  });
  const words = page.locator('words-board');
  expect(await turn.evaluate((element) => element.play('b4'))).toBe(true);
  expect(await words.evaluate((element) => element.play('8G BCA'))).toBe(false);
  expect(await words.evaluate((element) => element.play('8G CAB'))).toBe(true);
  await expect.poll(async () => (await read(words, 'state')).turn).toBe(2);
  await words.locator('[data-cell="h8"]').waitFor();
  expect(page.workers()).toHaveLength(workers);
  expect(new Set(requests.filter((url) => !url.startsWith('blob:')))).toEqual(
    new Set([page.url(), ...scripts]),
  );
});
