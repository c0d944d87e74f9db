import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { PHONE } from '../app/fixtures.js';
import { button, notices, press, read, reload, returnToTab, sheet } from '../app/player.js';
import { signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { boardBox, openGame, statusOf, typeTurn, viewAt } from './player.js';

const notesOf = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes('online-arrangement')));
const laidOf = async (page) => (await read(page, 'arrangement')).match(/@/g) ?? [];

test('a move made offline is sent once, or handed back, and the board holds still', async ({
  server,
  newDevice,
}) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  // Small enough that any row added to the screen would come out of the board.
  const device = await newDevice({ ...PHONE, viewport: { width: 360, height: 600 } });
  const page = await openGame(device, ada, id);
  const box = await boardBox(page);
  await expect.poll(() => statusOf(page)).toMatch(/23 h left\s+Bo\s+away/);
  const socket = await bo.connect();
  await expect.poll(() => statusOf(page)).toMatch(/Bo\s+here/);

  const { rack } = await viewAt(page, 0);
  await page.evaluate(() => document.querySelector('#board').shuffle());
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press(rack.at(-1).toLowerCase());
  const arrangement = await read(page, 'arrangement');
  expect(arrangement).toContain('@h8');
  expect(await notesOf(page)).toEqual([[`tileturn.v1.online-arrangement / ${id}`, `${id} ${arrangement}`]]);
  await reload(page);
  expect(await read(page, 'arrangement')).toBe(arrangement);
  await press(page, 'Recall');

  await device.setOffline(true);
  const move = await typeTurn(page, await viewAt(page, 0));
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('when you are back online')]);
  expect(await statusOf(page)).toContain('Offline');
  expect(await boardBox(page)).toEqual(box);
  expect(await violations(page)).toEqual([]);
  await device.setOffline(false);
  await viewAt(page, 1);
  expect((await bo.play(id, '-')).log.map((line) => line.move)).toEqual([move, '-']);

  const view = await viewAt(page, 2);
  await device.setOffline(true);
  const isPass = (await typeTurn(page, view)) === '-';
  await button(page, 'Sending…').waitFor();
  expect((await laidOf(page)).length === 0).toBe(isPass);
  const exchanged = await ada.play(id, `-${view.rack[0]}`);
  await device.setOffline(false);
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('moved on another device')]);
  expect(await boardBox(page)).toEqual(box);
  expect(await violations(page)).toEqual([]);
  await press(page, 'OK');
  expect(await notices(page)).toEqual([]);
  expect((await read(page, 'arrangement')).split(' ').sort().join('')).toBe(exchanged.rack);

  await press(page, 'Menu');
  expect(await sheet(page).innerText()).not.toMatch(/Review|Share|Remove|Rematch/);
  await press(page, 'Close');
  await bo.play(id, 'resign');
  await button(page, 'Rematch').waitFor();
  await press(page, 'Menu', 'Remove game');
  await sheet(page).getByText('for good').waitFor();
  await press(page, 'Remove game');
  await page.locator('.online').waitFor({ state: 'detached' });
  expect((await ada.call('GET', 'games')).games).toEqual([]);
  expect(await notesOf(page)).toEqual([]);
  // The offline game that takes its place has a board no larger.
  expect(await boardBox(page)).toEqual(box);
  socket.close();
});

test('a waiting game begins by itself, and its clock grows urgent and rests while hidden', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const { id, invite } = await ada.call('POST', 'games', { seats: 2, timeLimit: 120 });
  const device = await newDevice({ permissions: ['clipboard-read', 'clipboard-write'] });
  await device.clock.install();
  const page = await openGame(device, ada, id);
  await press(page, 'Copy link');
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${server.url}#/words/join/${id}/${invite}`,
  );
  await press(page, 'Cancel game', 'Keep waiting');

  await bo.call('POST', `games/${id}/join`, { invite });
  await page.getByText('The game has begun. You play first.').waitFor({ state: 'attached' });
  const timer = page.getByRole('timer');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const text = await timer.innerText();
  await page.clock.runFor(3000);
  expect(await timer.innerText()).toBe(text);
  await page.evaluate(() => delete document.hidden);
  await returnToTab(page);
  expect(await timer.innerText()).not.toBe(text);
  await page.clock.fastForward(95_000);
  await page.getByText(/^Your move: 0:\d\d left/).waitFor({ state: 'attached' });
  expect(await violations(page)).toEqual([]);
});

test('a game removed on another device takes the history entry of its open Bag with it', async ({
  server,
  newDevice,
}) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const page = await openGame(await newDevice(), ada, id);
  const countEntries = () => page.evaluate(() => history.state.sheets.length);
  await page.locator('[part=bag]').click();
  await expect.poll(countEntries).toBe(1);
  await bo.play(id, 'resign');
  await ada.call('DELETE', `games/${id}`);
  await page.locator('.online').waitFor({ state: 'detached' });
  await sheet(page).waitFor();
  await page.goBack();
  await sheet(page).waitFor({ state: 'hidden' });
  await expect.poll(countEntries).toBe(0);
});
