import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { cachedFiles, pick, playMoves, press, read, sheet, waitForServiceWorker } from '../app/player.js';
import { wordsCached } from '../app/words-player.js';
import { redeal, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { viewAt } from './player.js';
import { plantOnline, storedOnline } from './storage.js';

const SPANISH_LIST = /spanish-words/;

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const boardText = (page, text) => page.locator('#board').getByText(text).first();
const listCached = (page) =>
  expect.poll(() => cachedFiles(page)).toContainEqual(expect.stringMatching(SPANISH_LIST));

/** Playwright has no key for Ñ, so each letter is sent as a Spanish keyboard sends it. */
async function typeWord(page, cell, word) {
  await page.locator(`#board [data-cell=${cell}]`).focus();
  const keyboard = await page.context().newCDPSession(page);
  for (const key of word) {
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', key });
  }
  await page.keyboard.press('Enter');
}

test('two browsers play Spanish, though one must first fetch its words, and fails to', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const ada = await (await newDevice()).newPage();
  await ada.goto(`${server.url}#/words/online`);
  await nameField(ada).fill('Ada');
  await ada.keyboard.press('Enter');
  await sheet(ada).getByRole('button', { name: 'New game' }).click();
  const language = sheet(ada).getByLabel('Language');
  expect(await language.inputValue()).toBe('English');
  await language.selectOption('Spanish');
  expect(await violations(ada)).toEqual([]);
  await press(ada, 'Create and invite');
  await ada.locator('.waiting-room').getByText('Played in Spanish').waitFor();
  const link = await ada.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  const id = new URL(ada.url()).hash.split('/').at(-1);

  const bo = await (await newDevice({ serviceWorkers: 'block' })).newPage();
  const held = new Promise((resolve) => bo.route(SPANISH_LIST, resolve));
  await bo.goto(link);
  await sheet(bo).getByText('Played in Spanish').waitFor();
  await nameField(bo).fill('Bo');
  await press(bo, 'Join the game');
  await boardText(bo, 'Fetching the word list…').waitFor();
  await bo.route(SPANISH_LIST, (route) => route.abort());
  await (await held).abort();
  await boardText(bo, 'could not be fetched').waitFor();

  await redeal(server.database, id, '[CH]ICOEEE AÑNDDDE');
  for (const page of [ada, bo]) {
    await page.reload();
    await expect
      .poll(async () => (await read(page, 'view'))?.rack)
      .toMatch(page === ada ? /^C.EEEIO$/ : /^ADDDENÑ$/);
  }
  await typeWord(ada, 'h8', 'chico');
  expect((await viewAt(bo, 1)).log).toMatchObject([{ move: '8H [CH]ICO', words: ['CHICO'] }]);
  await boardText(bo, /CHICO/).waitFor();

  // Without the list, the server judges the word.
  await playMoves(bo, ['K6 ÑD.']);
  await bo.getByText('Your move was not played. ÑDO is not in the word list.').waitFor();
  await press(bo, 'OK');
  await bo.unrouteAll();
  await bo.evaluate(() => dispatchEvent(new Event('online')));
  await boardText(bo, 'could not be fetched').waitFor({ state: 'hidden' });
  await playMoves(bo, ['K6 AÑ.']);
  expect((await viewAt(ada, 2)).log[1]).toMatchObject({ words: ['AÑO'] });
  await boardText(ada, /AÑO/).waitFor();

  await pick(ada, 'Words online');
  expect(await ada.locator('.of-online').innerText()).toContain('Spanish');
});

test('a game that was joined on another device can be played offline, with its word list', {
  tags: 'slow',
}, async ({ server, proxyTo, newDevice }) => {
  const proxy = await proxyTo([server]);
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo], { tiles: 'spanish' });
  await redeal(server.database, id, 'AÑODDDE');
  const page = await (await newDevice()).newPage();
  await plantOnline(page, proxy.url, {
    stores: { player: { me: { id: ada.id, name: 'Ada', token: ada.token } } },
  });
  await page.goto(`${proxy.url}#/words/online`);
  await waitForServiceWorker(page);
  await Promise.all([wordsCached(page), listCached(page)]);
  await expect.poll(async () => (await storedOnline(page)).games[id]?.rack).toBe('ADDDEÑO');

  proxy.servers = [];
  proxy.cut();
  await page.goto('about:blank');
  await page.goto(`${proxy.url}#/words/online/${id}`);
  await viewAt(page, 0);
  expect(await page.evaluate(() => document.querySelector('#board').play('8H ÑDO'))).toBe(false);
  await typeWord(page, 'h8', 'año');
  await expect.poll(() => read(page, 'pending')).toBe('8H AÑO');
});

test('a stored Spanish game opens offline, with the reasons for what was refused', async ({
  server,
  newDevice,
}) => {
  const golden = JSON.parse(readFileSync('test/golden/online-storage-1-tiles.json', 'utf8'));
  const [{ tiles, rack }] = Object.values(golden.stores.games);
  const [{ reason }] = Object.values(golden.stores.moves);
  const page = await (await newDevice({ serviceWorkers: 'block' })).newPage();
  await page.route('**/api/**', (route) => route.abort());
  await page.routeWebSocket('**/api/socket', (socket) => socket.close());
  await plantOnline(page, server.url, golden);
  await page.goto(server.url);
  expect(await viewAt(page, 2)).toMatchObject({ tiles, rack });
  await page.getByText(reason).waitFor();
  await page.getByRole('button', { name: /^Chat/ }).click();
  await sheet(page).getByText(golden.stores.unsent.sample.refusal).waitFor();
});
