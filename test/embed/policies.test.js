// Hosts that forbid things. The game must go the same way in each.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { apply, formatBoard, start } from '../../src/games/turn/rules/index.ts';
import { hint } from '../../src/games/turn/search/index.ts';
import { CASCADE } from '../support/boards.js';
import { boardsReady, cell, read, tag, test } from './fixtures.js';
import { expectDrawn } from './screenshots.js';

const GAME = `${tag()}<turn-hud></turn-hud>`;
const { state } = apply(start(CASCADE), 'b4');
const hinted = hint(state).move;

const policy = (text) => ({ headers: { 'content-security-policy': text } });
const strict = (site) => `default-src 'none'; script-src ${site.src}`;

async function expectSameGame(frame) {
  const board = frame.locator('turn-board');
  await boardsReady(frame);
  await cell(frame, 'b4').click();
  expect(await read(board, 'position')).toBe(formatBoard(state));
  await expectDrawn(board);
  await frame.getByRole('button', { name: 'Hint' }).click();
  expect(await frame.locator('.hinted').getAttribute('data-cell')).toBe(hinted);
  expect(await frame.locator('#score').innerText()).toBe('30');
}

test.for([
  ['a strict CSP', 0, (site) => policy(strict(site))],
  ['a strict CSP that allows its workers', 2, (site) => policy(`${strict(site)}; worker-src blob:`)],
  ['Trusted Types', 0, () => policy("require-trusted-types-for 'script'; trusted-types lit-html")],
  ['quirks mode', 2, () => ({ head: '' })],
])('it plays under %s', async ([, workers, optionsFor], { site }) => {
  const { page } = await site.visit(GAME, optionsFor(site));
  await expectSameGame(page);
  await expect.poll(() => page.workers().length).toBe(workers);
});

test('it plays in a sandboxed frame', { tags: 'slow' }, async ({ site }) => {
  const frame = `<iframe sandbox="allow-scripts" src="${site.publish(GAME)}" width="600" height="760" frameborder="0">`;
  const { page } = await site.visit(`<body style="margin: 0">${frame}</iframe>`, {
    script: '',
    waits: false,
  });
  const [, inner] = page.frames();
  expect(await inner.evaluate(() => origin)).toBe('null');
  await expectSameGame(inner);
});

test('it plays as a module', { tags: 'slow' }, async ({ site, context }) => {
  // Unlike a classic script, a module from another origin needs this header.
  await context.route(site.src, async (route) => {
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  const { page } = await site.visit(GAME, { script: `<script type="module" src="${site.src}"></script>` });
  await expectSameGame(page);
});

test('it plays from a file on disk, with the script pasted into it', { tags: 'slow' }, async ({
  context,
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'tileturn-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game.html');
  writeFileSync(file, `<!doctype html><script>${readFileSync('dist/embed/turn.js')}</script>${GAME}`);
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  await expectSameGame(page);
});
