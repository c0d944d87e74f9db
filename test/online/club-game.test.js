import { expect } from 'vitest';
import { awaitsAcceptance } from '../../src/games/words/rules/challenge.ts';
import { parseRecord, replay } from '../../src/games/words/rules/index.ts';
import { violations } from '../app/axe.js';
import { button, playMoves, press, read, sheet } from '../app/player.js';
import { SMALLEST_PHONE } from '../app/tour.js';
import { typeMove } from '../app/words-player.js';
import { changeSetup, signUp, spendTime, startGame, topMove } from '../support/api.js';
import { test } from './fixtures.js';
import { viewAt } from './player.js';
import { plantOnline } from './storage.js';

const MINUTE = 60_000;
const CLUB_TERMS = /Tournament board.*Double challenge.*25 min each/s;

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const status = (page) => page.locator('#board [part=status]').innerText();
const minutesLeft = async (page) => (await read(page, 'timeLeft')).map((time) => time / MINUTE);

async function type(page, turn, move) {
  const view = await viewAt(page, turn);
  await page.evaluate(() => document.querySelector('#board').focus());
  await typeMove(page, view, move);
}

test('two browsers play a clocked double-challenge game to its end', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const devices = await Promise.all([newDevice(), newDevice()]);
  // Bo's device is three hours fast.
  await devices[1].addInitScript(() => {
    const trueNow = Date.now;
    Date.now = () => trueNow() + 3 * 3_600_000;
  });
  const pages = await Promise.all(devices.map((device) => device.newPage()));
  const [ada, bo] = pages;

  await ada.goto(`${server.url}#/words/online`);
  await nameField(ada).fill('Ada');
  await ada.keyboard.press('Enter');
  await sheet(ada).getByRole('button', { name: 'New game' }).click();
  await ada.getByRole('switch', { name: 'Club game' }).check();
  expect(await violations(ada)).toEqual([]);
  await press(ada, 'Create and invite');
  const link = await ada.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await bo.goto(link);
  expect(await bo.locator('.terms').innerText()).toMatch(CLUB_TERMS);
  await nameField(bo).fill('Bo');
  await press(bo, 'Join the game');
  await viewAt(bo, 0);

  // Ada's clock starts, and she takes 26 and a half minutes over her first move.
  await expect.poll(async () => (await minutesLeft(bo))[0]).toBeLessThan(25);
  const id = link.split('/').at(-2);
  await changeSetup(server.database, id, { seed: 'club', bag: 'AEINRST BCDGHOU' });
  await spendTime(server.database, id, 26.1 * MINUTE);
  await Promise.all(pages.map((page) => page.reload()));
  for (const page of pages) await expect.poll(() => minutesLeft(page)).toEqual([expect.closeTo(-1.5, 0), 25]);

  await type(ada, 0, '8H TRNIAE');
  await viewAt(bo, 1);
  await press(bo, 'Challenge', 'Challenge');
  expect(await viewAt(ada, 2)).toMatchObject({ rack: 'AEINRST', scores: [0, 0], toPlay: 1 });
  expect(await status(ada)).toContain('Bo challenged TRNIAE off the board.');
  // From here on, the game is the same every time.
  await changeSetup(server.database, id, { returns: [80, 70, 60, 50, 40, 30] });

  await type(bo, 2, '8H COUGH');
  await viewAt(ada, 3);
  await press(ada, 'Challenge', 'Challenge');
  expect(await viewAt(bo, 4)).toMatchObject({ scores: [0, 30], toPlay: 1 });
  expect(await status(bo)).toBe('COUGH stands. Ada lost the turn. Your turn.');
  expect(await violations(bo)).toEqual([]);

  let view = await viewAt(bo, 4);
  while (!awaitsAcceptance(view)) {
    await playMoves(pages[view.seat], [await topMove(view)]);
    view = await viewAt(pages[1 - view.seat], view.turn + 1);
  }
  expect(view.over).toBe(false);
  await press(pages[view.seat], 'Accept');

  const [ended, other] = await Promise.all(pages.map((page) => viewAt(page, view.turn + 1)));
  expect(ended).toMatchObject({ over: true, ending: 'out', scores: other.scores });
  const overtime = Math.ceil(-(await minutesLeft(bo))[0]);
  expect(overtime).toBeGreaterThanOrEqual(2);
  expect(ended.log.at(-1)).toMatchObject({ type: 'time', seat: 0, score: -10 * overtime });
  expect(replay(parseRecord((await read(ada, 'remote')).record)).scores).toEqual(ended.scores);

  await press(ada, 'Rematch');
  expect(await ada.locator('.waiting-room').innerText()).toMatch(CLUB_TERMS);
  await button(bo, 'Accept rematch').click();
  await expect.poll(() => read(bo, 'view')).toMatchObject({ turn: 0, challenge: 'double', clock: 25 });
});

test('a player who is cut off is told that their clock runs, and can see it', async ({
  server,
  proxyTo,
  newDevice,
}) => {
  const proxy = await proxyTo([server]);
  const players = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame(players, { clock: 25 });
  for (const player of players) await player.play(id, '-');
  const [ada] = players;
  const page = await (await newDevice(SMALLEST_PHONE)).newPage();
  await plantOnline(page, proxy.url, {
    stores: { player: { me: { id: ada.id, name: 'Ada', token: ada.token } } },
  });
  await page.goto(`${proxy.url}#/words/online/${id}`);
  await viewAt(page, 2);
  expect(await read(page, 'coordinates')).toBe(true);

  proxy.servers = [];
  proxy.cut();
  const notice = page.locator('.of-move .notice');
  await notice.getByText('You are offline. Your clock is still running.').waitFor();
  await playMoves(page, ['-']);
  await notice.getByText('when you are back online. Your clock is still running.').waitFor();
  const { y, height } = await notice.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await page.getByRole('timer').first().boundingBox()).y);
});
