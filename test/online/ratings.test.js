import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { chooseFile, downloaded, figuresIn, press, sheet } from '../app/player.js';
import { hardToPress } from '../app/words-player.js';
import { redeal, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { openGame } from './player.js';
import { plantOnline } from './storage.js';

const LONG_NAME = '<b>Wilhelmina</b> Featherstonehaugh-Chol';

const textOf = async (locator) => (await locator.textContent()).replace(/\s+/g, ' ').trim();
const rowsOf = async (page) =>
  Promise.all((await sheet(page).last().locator('tr:has(td)').all()).map(textOf));
const statisticsOf = async (page) => ({
  ...(await figuresIn(page.locator('.statistics'))),
  rows: await rowsOf(page),
});

test('an ending shows the new ratings, and leads to a table that lists only the willing', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, other] = await Promise.all(['Ada', LONG_NAME].map((name) => signUp(server, name)));
  const id = await startGame([other, ada]);
  for (const player of [other, ada]) await player.play(id, '-');
  const page = await openGame(await newDevice({ viewport: { width: 320, height: 480 } }), ada, id);
  await other.play(id, 'resign');
  const changes = page.getByRole('button', { name: /^Your rating/ });
  expect(await textOf(changes)).toBe(
    'Your rating 1662? (provisional) +162 Opponent 1338? (provisional) −162',
  );
  await expect.poll(() => hardToPress(page.locator('.ending-extras'))).toEqual([]);

  await changes.click();
  await page.getByText('Nobody else is in the table yet.').waitFor();
  expect(await rowsOf(page)).toEqual(['1 Ada 1 1662? (provisional)']);
  const namesForOther = async () => (await other.call('GET', 'ratings')).entries.map(({ name }) => name);
  const listing = page.getByRole('switch', { name: /^Show me in the table/ });
  await press(page, 'Keep it off');
  await expect
    .poll(() => server.database.query('select player_id from ratings where listed = 0'))
    .toHaveLength(1);
  await page.route('**/me/listing', (route) => route.abort(), { times: 1 });
  await listing.click();
  await sheet(page).getByText('The server could not be reached.').waitFor();
  expect([await listing.isChecked(), await namesForOther()]).toEqual([false, [LONG_NAME]]);
  await listing.click();
  await expect.poll(namesForOther).toEqual(['Ada', LONG_NAME]);

  await other.call('PUT', 'me/listing', { listed: true });
  await page.route('**/api/ratings', (route) => route.abort(), { times: 1 });
  await press(page, 'Close');
  await changes.click();
  await press(page, 'Try again');
  await expect.poll(async () => (await rowsOf(page))[1]).toBe(`2 ${LONG_NAME} 1 1338? (provisional)`);
  expect(await listing.isChecked()).toBe(true);
  expect(await violations(page)).toEqual([]);
  await press(page, LONG_NAME);
  await page.getByRole('heading', { name: 'Block or report' }).waitFor();
});

test('each online game counts once in the statistics, offline too, until the device is signed out', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => signUp(server, name)));
  const removed = await startGame([bo, ada]);
  await ada.play(removed, 'resign');
  await ada.call('DELETE', `games/${removed}`);
  const id = await startGame([ada, bo]);
  await redeal(server.database, id, 'QUIZEEEAAAAAAA');
  let view = await ada.play(id, '8H QUIZ');
  const page = await openGame(await newDevice({ serviceWorkers: 'block' }), ada, id);
  const totalsCame = page.waitForResponse('**/me/totals');
  while (!view.over) view = await [ada, bo][view.toPlay].play(id, '-');
  await totalsCame;

  await press(page, 'Share');
  const file = await downloaded(page, 'Download GCG');
  await press(page, 'Close');
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('about:blank');
  await page.goto(`${server.url}#/words`);
  await press(page, 'Menu', 'Import a game');
  await chooseFile(page, 'Choose a file', 'game.gcg', file);
  await page.locator('dialog.full').waitFor();
  await press(page, 'Close', 'Menu', 'Your games');
  await page.getByRole('heading', { name: 'On this device' }).waitFor();
  const [score] = view.scores;
  await expect
    .poll(() => statisticsOf(page))
    .toMatchObject({
      Games: '2',
      Turns: String(view.turn + 1),
      'Online wins': '1',
      rows: [`Online 2 ${score} ${score}`],
    });

  await page.unrouteAll();
  const { devices } = await ada.call('GET', 'me');
  await ada.call('DELETE', `devices/${devices.find(({ current }) => !current).id}`);
  await expect.poll(() => statisticsOf(page)).toMatchObject({ Games: '0', Turns: '0', rows: [] });
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('online-totals');
});

test('totals that were stored in the first format are shown', async ({ server, newDevice }) => {
  const kept = readFileSync('test/golden/online-totals-1.json', 'utf8');
  const page = await (await newDevice({ serviceWorkers: 'block' })).newPage();
  await plantOnline(page, server.url, {
    localStorage: { 'tileturn.v1.online /': 'yes', 'tileturn.v1.online-totals /': kept },
    stores: { player: { me: { id: JSON.parse(kept).player, name: 'Ada', token: 'unknown' } } },
  });
  await page.goto(server.url);
  await press(page, 'Menu', 'Your games');
  await expect.poll(() => rowsOf(page)).toEqual(['Online 42 359 488']);
});
