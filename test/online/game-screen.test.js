import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { PHONE } from '../app/fixtures.js';
import { button, notices, playMoves, press, read, reload, returnToTab, sheet } from '../app/player.js';
import { dragTile } from '../app/words-player.js';
import { signUp, startGame, topMove } from '../support/api.js';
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

test('a player can resign while a move waits to be sent', { tags: 'slow' }, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const device = await newDevice();
  const page = await openGame(device, ada, id);
  const move = await topMove(await viewAt(page, 0));
  await device.setOffline(true);
  await playMoves(page, [move]);
  await expect.poll(() => read(page, 'pending')).toBe(move);
  await press(page, 'More', 'Resign', 'Resign');
  await expect.poll(() => read(page, 'pending')).toBe('resign');
  await page.getByText('Your resignation will be sent').waitFor();
  await device.setOffline(false);
  await button(page, 'Rematch').waitFor();
  expect((await bo.view(id)).log.map(({ type }) => type)).toEqual(['resign']);
  // The ending of a first game brings this offer, and nothing is said of the move.
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('Save a way back')]);
});

test('every button that online play adds to the board works straight after a drag', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const page = await openGame(await newDevice(), ada, await startGame([ada, bo]));
  const finish = (id) => bo.play(id, 'resign');
  const offer = (id) => finish(id).then(() => bo.call('POST', `games/${id}/rematch`));
  const opensSheet = () => sheet(page).waitFor();
  const cases = [
    [/^Mode/, opensSheet],
    [/^Menu/, opensSheet],
    [/^Chat/, opensSheet],
    [/Hello/, opensSheet, (id) => bo.say(id, 'Hello')],
    [/^Review$/, opensSheet, finish],
    [/^Share$/, opensSheet, finish],
    [/^Rematch$/, () => page.locator('.waiting-room').waitFor(), finish],
    [/^No thanks$/, () => button(page, 'No thanks').waitFor({ state: 'detached' }), offer],
    [/^Accept rematch$/, (id) => page.waitForURL(({ hash }) => !hash.endsWith(id)), offer],
    [/^Open$/, (id) => page.waitForURL(({ hash }) => !hash.endsWith(id)), () => startGame([ada, bo])],
  ];
  for (const [name, done, bringAbout] of cases) {
    const id = await startGame([ada, bo]);
    await page.goto(`${server.url}#/words/online/${id}`);
    await page.waitForFunction((shown) => document.querySelector('#board')?.remote?.id === shown, id);
    const { rack } = await viewAt(page, 0);
    await dragTile(page, { cell: 112, letter: rack.match(/[A-Z]/)[0] });
    await expect.poll(() => laidOf(page)).toHaveLength(1);
    await bringAbout?.(id);
    await page.getByRole('button', { name }).click();
    await done(id);
  }
});

test('the Cancel question goes when somebody joins, and More when the game ends', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const [ada, bo, cy] = [await signUp(server, 'Ada'), await signUp(server, 'Bo'), await signUp(server, 'Cy')];
  const { id, invite } = await ada.call('POST', 'games', { seats: 3, timeLimit: 259_200 });
  const page = await openGame(await newDevice(), ada, id);
  await press(page, 'Cancel game');
  await sheet(page).getByText('Nobody else has joined').waitFor();
  await bo.call('POST', `games/${id}/join`, { invite });
  await sheet(page).waitFor({ state: 'detached' });
  await press(page, 'Leave game');
  await sheet(page).getByText('Your seat will be free').waitFor();
  await cy.call('POST', `games/${id}/join`, { invite });
  await sheet(page).waitFor({ state: 'detached' });
  await expect.poll(() => statusOf(page)).toContain('2 d 23 h left');

  await press(page, 'More');
  await button(page, 'Resign').waitFor();
  for (const player of [bo, cy]) await player.play(id, 'resign');
  await button(page, 'Rematch').waitFor();
  await button(page, 'Resign').waitFor({ state: 'hidden' });
});

test('the notice of a failure goes when the server is back, or the game is left', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const [over, other] = [await startGame([ada, bo]), await startGame([bo, ada])];
  await bo.play(over, 'resign');
  const device = await newDevice({ serviceWorkers: 'block' });
  const page = await openGame(device, ada, over);
  const told = () => expect.poll(async () => (await notices(page)).join());
  await button(page, 'Rematch').waitFor();
  await device.setOffline(true);
  await press(page, 'Rematch');
  await told().toContain('could not be reached');
  await device.setOffline(false);
  await told().not.toContain('could not be reached');

  const json = { code: 'conflict', error: 'You have too many games.' };
  await page.route('**/rematch', (route) => route.fulfill({ status: 409, json }));
  await press(page, 'Rematch');
  await told().toContain(json.error);
  await page.goto(`${server.url}#/words/online/${other}`);
  await told().not.toContain(json.error);
});

test('the review of a game lost on time says so', { tags: 'slow' }, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([bo, ada], { timeLimit: 1 });
  const page = await openGame(await newDevice(), ada, id);
  await press(page, 'Review');
  await page.getByRole('slider').press('End');
  await sheet(page).getByText('ran out of time').first().waitFor();
});
