import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { CASCADE, LAST_MOVE } from '../support/boards.js';
import { cell, read, tag, test } from './fixtures.js';
import { expectDrawn } from './screenshots.js';

// The target is 65 kB. The performance page says why it is missed, and this keeps the miss from growing unseen.
test('the script is at most 85 kB gzipped', () => {
  const bytes = gzipSync(readFileSync('dist/embed/turn.js')).length;
  console.log(`The standalone script is ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThanOrEqual(85_000);
});

test('one tag is a whole game, for one request', async ({ site, context }) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const { page, board } = await site.visit(`<main><h1>A game</h1>${tag(LAST_MOVE)}</main>`);
  await expectDrawn(board);
  expect(await board.evaluate((element) => element.hint())).toHaveProperty('move');
  expect(await violations(page)).toEqual([]);

  await cell(page, 'a1').click();
  await page.getByRole('group', { name: 'Game over' }).getByRole('button', { name: 'Play again' }).click();
  expect(await read(board, 'state')).toMatchObject({ over: false, turns: 0 });
  await expectDrawn(board);
  expect(page.workers()).toHaveLength(2);
  expect(requests.filter((url) => !url.startsWith('blob:'))).toEqual([page.url(), site.src]);
});

test('the bar keeps the score, and can undo and start again, until a HUD takes over', async ({ site }) => {
  const { page, board } = await site.visit(tag(CASCADE, 'id="game"'));
  const bar = board.locator('[part=bar]');
  await cell(page, 'b4').click();
  await expect.poll(() => bar.locator('dl').innerText()).toBe('Score\n30\nTurns\n1');
  await bar.getByRole('button', { name: 'New' }).click();
  await bar.getByRole('button', { name: 'Bring back' }).click();
  expect(await read(board, 'score')).toBe(30);

  await board.evaluate((element) =>
    element.insertAdjacentHTML('afterend', '<turn-hud for="game"></turn-hud>'),
  );
  await bar.waitFor({ state: 'detached' });
  await page.locator('turn-hud').evaluate((hud) => hud.remove());
  await bar.getByRole('button', { name: 'Undo' }).waitFor();
  await board.evaluate((element) => element.toggleAttribute('no-bar'));
  await bar.waitFor({ state: 'detached' });
});

test('it leaves the page’s storage, address, styles and globals alone', async ({ site }) => {
  const { page, board } = await site.visit(`${tag()}<turn-hud></turn-hud>`, { script: '', waits: false });
  const survey = () =>
    page.evaluate(async () => ({
      globals: Object.keys(window).filter((name) => !/^(lit|reactiveElement)/.test(name)),
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()],
      workers: await navigator.serviceWorker.getRegistrations(),
      place: [location.href, history.length, document.activeElement.localName],
    }));
  const before = await survey();
  await page.addScriptTag({ url: site.src });
  expect(await board.evaluate((element) => element.play('b4'))).toBe(true);
  expect(await survey()).toEqual(before);
});

test('loaded twice, it keeps the game and asks for no second policy', async ({ site }) => {
  const script = `<script src="${site.src}"></script>`;
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types lit-html" };
  const { page, board } = await site.visit(tag() + script, { script, headers });
  await cell(page, 'b4').click();
  expect(await read(board, 'score')).toBe(30);
});

test('imported in Node, it does nothing', () => {
  const script = "console.log(Object.keys(await import('./dist/embed/turn.js')).length)";
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe(
    '0\n',
  );
});

test('its text survives a page in an old encoding', async ({ site }) => {
  const headers = { 'content-type': 'text/html; charset=windows-1252' };
  const { page } = await site.visit(`${tag()}<turn-hud best="1200"></turn-hud>`, { headers });
  expect(await page.evaluate(() => document.characterSet)).toBe('windows-1252');
  expect(await page.locator('dt').first().innerText()).toBe('Score · best 1,200');
});
