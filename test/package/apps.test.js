import { chromium } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { apply, formatBoard, matchingMoves, start } from '../../src/games/turn/rules/index.ts';
import { hint } from '../../src/games/turn/search/index.ts';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { build, renderOnServer, serve } from './vite.js';

const FIRST = start({ mode: 'levels', seed: 'abc' });
const [MOVE] = matchingMoves(FIRST);
const SECOND = apply(FIRST, MOVE).state;

let browser;
beforeAll(async () => {
  browser = await chromium.launch(launchOptions());
  return () => browser.close();
});

async function open(url, prepare) {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    // The first is of software WebGL, and the second of any dev server.
    const isExpected = /GL Driver Message|Lit is in dev mode/.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !isExpected)
      faults.push(`${message.text()} ${message.location().url}`);
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.addInitScript(prepare);
  await page.goto(url);
  return page;
}

/** A broken worker is replaced by the main thread without a word, so those that answer are noted. */
function watchWorkers() {
  window.answeringWorkers = new Set();
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener(
        'message',
        ({ data }) => data.type === 'done' && window.answeringWorkers.add(this),
      );
    }
  };
}

function forbidWorkers() {
  window.Worker = undefined;
}

const read = (board, name) => board.evaluate((element, property) => element[property], name);

async function playAMove(page) {
  const board = page.locator('#game');
  await board.locator(`[data-cell="${MOVE}"]`).click();
  await expect.poll(() => page.getByText('Score:').innerText()).toBe(`Score: ${SECOND.score}`);
  await expect.poll(() => page.locator('turn-hud #score').innerText()).toBe(String(SECOND.score));
  expect(await read(board, 'position')).toBe(formatBoard(SECOND));
  expect(await read(board, 'painter')).toBe('webgl');
  expect(await board.evaluate((element) => element.hint())).toEqual({ move: hint(SECOND).move });
}

async function playInWorkers(url) {
  const page = await open(url, watchWorkers);
  await playAMove(page);
  // One for moves, and one for searches.
  expect(await page.evaluate(() => window.answeringWorkers.size)).toBe(2);
  return page;
}

async function useExtras(page) {
  const board = page.locator('#extras');
  await board.locator('[data-cell="c1"][data-mark="Here"]').waitFor();
  expect([await read(board, 'readonly'), await read(board, 'noVibration')]).toEqual([true, true]);
  await page.getByRole('button', { name: 'Play by ref' }).click();
  await expect.poll(() => read(board, 'position')).toBe('ldr/dru/rdl');
  await expect.poll(() => read(board, 'readonly')).toBe(false);
}

// One app is enough for git, since entries.test.js shows that both sources give the same bytes.
test.for([
  ['plain', 'git'],
  ['plain', 'pack'],
  ['react', 'pack'],
  ['vue', 'pack'],
])('a production build of the %s app plays, installed from %s', async ([app, source]) => {
  await build(source, app);
  const page = await playInWorkers(await serve('preview', source, app));
  if (app !== 'plain') await useExtras(page);
});

test('both games play in one production build, Words with its list and both its workers', async () => {
  await build('pack', 'words');
  const page = await open(await serve('preview', 'pack', 'words'), watchWorkers);
  const words = page.locator('words-board');
  expect(await words.evaluate((element) => element.play('8G BCA'))).toBe(false);
  expect(await words.evaluate((element) => element.play('8G CAB'))).toBe(true);
  await expect.poll(async () => (await read(words, 'state')).turn).toBe(2);
  expect(await page.locator('turn-board').evaluate((element, move) => element.play(move), MOVE)).toBe(true);
  expect(await page.evaluate(() => window.answeringWorkers.size)).toBe(3);
});

test('Vite’s dev server pre-bundles the package, and it plays with workers or without', async () => {
  const url = await serve('dev', 'pack', 'vue');
  const page = await playInWorkers(url);
  await useExtras(page);
  const scripts = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(scripts).toContainEqual(expect.stringMatching(/\.vite\/deps\/tileturn/));
  // The engine for the main thread is a lazy chunk.
  await playAMove(await open(url, forbidWorkers));
});

test.for([
  ['react', 'server.tsx'],
  ['vue', 'server.js'],
])('%s renders the tags on a server', async ([app, script]) => {
  expect(await renderOnServer(app, script)).toContain(
    '<turn-board id="game" seed="abc"></turn-board><turn-hud for="game"></turn-hud>',
  );
});
