// The installed toolkit: its size, its types, and every snippet in its two pages.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { Match3 } from '../../src/match3/index.ts';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { node, npm } from './run.js';
import { serve } from './vite.js';

const root = inject('root');
const project = join(root, 'pack');
const GUIDE = readFileSync('docs/embed/match3.md', 'utf8');
const REFERENCE = readFileSync('docs/reference/match3.md', 'utf8');

const SNIPPETS = [...(GUIDE + REFERENCE).matchAll(/^```(\w*)\n([\s\S]*?)^```/gm)];
const snippetsIn = (language) => SNIPPETS.filter(([, name]) => name === language).map(([, , code]) => code);
const evaluate = (script) => node(project, '--input-type=module', '-e', script);

test('it ships as one file of at most 4,000 bytes gzipped, which imports nothing', () => {
  const code = readFileSync(join(project, 'node_modules/tileturn/lib/match3.js'), 'utf8');
  const bytes = gzipSync(code).length;
  console.log(`lib/match3.js is ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(4000);
  expect(code).not.toMatch(/\bimport\b|\bfrom\s*["']/);
});

test('the pages have no snippet that these tests would skip', () => {
  expect(new Set(SNIPPETS.map(([, language]) => language))).toEqual(
    new Set(['sh', 'html', 'js', 'ts', 'json']),
  );
  expect(['sh', 'html', 'ts', 'json'].map((language) => snippetsIn(language).length)).toEqual([2, 1, 1, 1]);
});

test.for(snippetsIn('js'))('snippet %$ prints what it says', async (code) => {
  const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => `${output}\n`);
  expect(promised).not.toHaveLength(0);
  expect(await evaluate(code)).toBe(promised.join(''));
});

test('each expression in the guide’s table of methods runs', async () => {
  const expressions = [...GUIDE.matchAll(/^\|.*/gm)].flatMap(([row]) =>
    [...row.matchAll(/`(!?(?:game\.|areNeighbours|new |a\.)[^`]+)`/g)].map(([, code]) => code),
  );
  const script = `
    import { areNeighbours, Match3 } from 'tileturn/match3';
    const [rows, columns, kinds, seed] = [8, 7, 4, 1];
    const [cell, a, b] = [0, 1, 2].map((column) => ({ row: 0, column }));
    for (const run of [${expressions.map((code) => `(game) => ${code}`)}]) {
      const game = new Match3({ kinds, board: [[0, 0, 0]] });
      game.at(cell).data = 'sprite';
      console.log(run(game) !== undefined);
    }`;
  expect(expressions.length).toBeGreaterThan(20);
  expect(await evaluate(script)).toBe('true\n'.repeat(expressions.length));
});

// types.ts holds mistakes that are marked as expected, so types that are too loose fail too.
test('its types and the reference’s TypeScript check, on old and new compilers', async () => {
  const [snippet] = snippetsIn('ts');
  writeFileSync(join(project, 'match3/snippet.ts'), snippet);
  for (const folder of [resolve('.'), root]) {
    const tsc = join(folder, 'node_modules/typescript/bin/tsc');
    const files = await node(project, tsc, '--project', 'match3', '--listFiles');
    expect(files).toMatch(/match3\/snippet\.ts[\s\S]*match3\/types\.ts/);
  }
});

test('the guide leads from an empty folder to a game that plays', async () => {
  const [install, start] = snippetsIn('sh');
  const folder = join(root, 'my-game');
  mkdirSync(folder);
  cpSync(inject('tarball'), join(folder, install.match(/\S+\.tgz/)[0]));
  for (const line of install.trim().split('\n')) await npm(folder, ...line.replace(/^npm /, '').split(' '));
  writeFileSync(join(folder, 'index.html'), snippetsIn('html')[0]);
  expect(start).toBe('npx vite\n');
  writeFileSync(join(folder, 'tsconfig.json'), snippetsIn('json')[0]);
  writeFileSync(join(folder, 'main.ts'), snippetsIn('ts')[0]);
  expect(await node(folder, resolve('node_modules/typescript/bin/tsc'), '--listFiles')).toContain('main.ts');

  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await serve('dev', 'my-game', '.'));
  await page.locator('button').last().waitFor();

  // The board is random, so the move is worked out from the fruit on show.
  const fruit = await page.locator('button').allInnerTexts();
  const kinds = fruit.map((text) => ['🍎', '🍋', '🥝', '🍇'].indexOf(text));
  const board = Array.from({ length: 6 }, (_, row) => kinds.slice(6 * row, 6 * row + 6));
  const [{ row, column }] = new Match3({ kinds: 4, board }).matchingTurns();
  await page
    .locator('button')
    .nth(6 * row + column)
    .click();
  await expect.poll(() => page.locator('#score').innerText()).toMatch(/^Score [1-9]/);
  await page.locator('#board:not([aria-busy])').waitFor();
});
