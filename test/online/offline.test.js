import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  modeButton,
  notices,
  pick,
  playMoves,
  press,
  read,
  sheet,
  waitForServiceWorker,
} from '../app/player.js';
import { wordsCached } from '../app/words-player.js';
import { signUp, startGame, topMove } from '../support/api.js';
import { test } from './fixtures.js';
import { plantOnline, storedOnline } from './storage.js';

const GOLDEN = JSON.parse(readFileSync('test/golden/online-storage-1.json', 'utf8'));

test('a move made offline survives a reload, and is sent from Turn; nothing of api/ is cached', async ({
  server,
  proxyTo,
  newDevice,
}) => {
  const proxy = await proxyTo([server]);
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const page = await (await newDevice()).newPage();
  await plantOnline(page, proxy.url, {
    stores: { player: { me: { id: ada.id, name: 'Ada', token: ada.token } } },
  });
  const fromWorker = [];
  page.on('response', (response) => response.fromServiceWorker() && fromWorker.push(response.url()));
  await page.goto(`${proxy.url}#/words/online/${id}`);
  await waitForServiceWorker(page);
  await wordsCached(page);
  const health = () => page.evaluate(() => fetch('api/health').then(({ ok }) => ok, String));
  expect(await health()).toBe(true);

  proxy.servers = [];
  proxy.cut();
  expect(await health()).toContain('Failed to fetch');
  const move = await topMove(await ada.view(id));
  await playMoves(page, [move]);
  await expect.poll(async () => (await storedOnline(page)).moves).toEqual({ [id]: { turn: 0, move } });
  await page.reload();
  await expect.poll(() => read(page, 'pending')).toBe(move);
  // The installed app opens at the bare address.
  await page.goto(proxy.url);
  await expect.poll(() => read(page, 'pending')).toBe(move);

  await page.goto(`${proxy.url}#/turn/classic`);
  await modeButton(page, 'Classic').waitFor();
  await page.goto('about:blank');
  proxy.servers = [server];
  await page.goto(proxy.url);
  await expect.poll(async () => (await storedOnline(page)).moves).toEqual({});
  expect((await bo.view(id)).log.map((line) => line.move)).toEqual([move]);
  await modeButton(page, 'Classic').waitFor();

  const cached = await page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map(({ url }) => url);
  });
  expect(fromWorker).not.toEqual([]);
  expect([...cached, ...fromWorker].filter((url) => url.includes('/api/'))).toEqual([]);
});

test('storage of version 1 opens whole offline, and is kept by a server that does not know it', async ({
  server,
  proxyTo,
  newDevice,
}) => {
  const proxy = Object.assign(await proxyTo([server]), { blocksSockets: true });
  const page = await (await newDevice({ serviceWorkers: 'block' })).newPage();
  await page.route('**/api/**', (route) => route.abort());
  await plantOnline(page, proxy.url, GOLDEN);
  const id = GOLDEN.localStorage['tileturn.v1.online-game /'];
  await page.goto(proxy.url);
  await expect.poll(() => read(page, 'pending')).toBe(GOLDEN.stores.moves[id].move);
  expect((await read(page, 'view')).board).toBe(GOLDEN.stores.games[id].board);
  await page.getByRole('button', { name: /^Chat/ }).click();
  for (const text of ['Good luck!', 'Written offline']) await sheet(page).getByText(text).waitFor();
  await press(page, 'Close');
  await pick(page, 'Words online');
  await expect
    .poll(() => page.locator('.of-online em').allInnerTexts())
    .toEqual(['Move again', 'Sending', 'You won']);

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await sheet(page).getByText('does not know this device').waitFor();
  expect(await storedOnline(page)).toMatchObject({
    player: GOLDEN.stores.player,
    moves: GOLDEN.stores.moves,
  });
  await press(page, 'Start again as a new player', 'Forget them');
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('signed out')]);
  await expect
    .poll(() => storedOnline(page))
    .toEqual({ player: {}, games: {}, chats: {}, moves: {}, unsent: {} });
});
