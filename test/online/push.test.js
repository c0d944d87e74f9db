import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { violations } from '../app/axe.js';
import { button, notices, playMoves, press, waitForServiceWorker } from '../app/player.js';
import { errorsOf } from '../server/fixtures.js';
import { queued, settled } from '../server/push-fixtures.js';
import { signUp, spendTime, startGame } from '../support/api.js';
import { startPushService } from '../support/push-service.js';
import { test } from './fixtures.js';
import { openGame, viewAt } from './player.js';
import { connectPush, reachWorker } from './push-browser.js';

const OFFER = 'Get notified of your turns?';
const GOLDEN = JSON.parse(readFileSync('test/golden/online-push-1.json', 'utf8'));
const HOUR = 3_600_000;

async function startWithPush(launch, newDevice, options) {
  const service = await startPushService();
  onTestFinished(service.stop);
  const server = await launch(service.env);
  const device = await newDevice(options);
  const browser = await connectPush(device, service);
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  return { service, server, device, browser, ada, bo };
}

const skipWaitForPage = (database) =>
  database.run("update notices set due = 0 where tries = 0 and kind <> 'time'");

async function openSettings(page) {
  await press(page, 'Menu', 'Online games', 'Account Ada');
  await page.getByRole('button', { name: /^Notifications/ }).click();
}

test('a push reaches a closed page, and a tap opens its game', { tags: 'slow' }, async ({
  launch,
  database,
  newDevice,
}) => {
  const { server, device, browser, ada, bo } = await startWithPush(launch, newDevice, {
    permissions: ['notifications'],
  });
  const [id, other] = [await startGame([ada, bo]), await startGame([ada, bo])];
  await ada.play(other, '-');
  await device.addInitScript(() => {
    navigator.setAppBadge = async (count) => void Object.assign(window, { badge: count });
  });
  let page = await openGame(device, ada, id);
  await waitForServiceWorker(page);

  // Nothing is offered to a player who merely arrives at a game in which they wait.
  await page.goto('about:blank');
  await page.goto(`${server.url}#/words/online/${other}`);
  await viewAt(page, 1);
  expect(await notices(page)).toEqual([]);
  await page.goto(`${server.url}#/words/online/${id}`);
  await page.waitForFunction(() => document.querySelector('#board')?.view?.turn === 0);
  await playMoves(page, ['-']);
  await page.getByText(OFFER).waitFor();
  await page.evaluate(() => delete window.badge);
  await press(page, 'Yes');
  await page.getByText('Notifications are on.').waitFor();
  // Apple's systems pass over a badge that is set before notifications are allowed.
  expect(await page.evaluate(() => window.badge)).toBe(0);
  const phone = browser.held;
  const worker = await reachWorker(device, server.url);

  // The game is on screen when the turn comes, and again, with no socket, when its time runs low.
  const { version } = await bo.play(id);
  await settled(database, id);
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.reload();
  await viewAt(page, 2);
  await spendTime(database, id, 20 * HOUR - 3000);
  await database.run(`update notices set due = due - ${20 * HOUR - 3000} where game_id = '${id}'`);
  await expect.poll(() => queued(database, id)).toEqual([]);
  expect(phone.received).toEqual([]);

  // Another game's is shown, and a tap takes the open window there.
  await bo.play(other, '-');
  await skipWaitForPage(database);
  const { message } = await phone.next();
  await worker.deliver({ ...message, tag: id, revision: version });
  expect(await worker.notifications()).toEqual([]);
  await worker.deliver(message);
  expect(await worker.badge()).toBe(2);
  expect(await worker.tap(other)).toBe('focus');
  await page.waitForURL(`**/#/words/online/${other}`);

  await page.close();
  await ada.play(id, '-');
  await bo.play(id, '-');
  await skipWaitForPage(database);
  await worker.deliver((await phone.next()).message);
  expect(await worker.notifications()).toMatchObject([{ title: 'Your turn against Bo', tag: id }]);
  await bo.play(id, 'resign');
  await skipWaitForPage(database);
  const ending = (await phone.next()).message;
  await worker.deliver(ending);
  expect(await worker.notifications()).toMatchObject([{ title: 'You won against Bo', tag: id }]);
  expect(await worker.badge()).toBe(1);
  const address = await worker.tap(id);
  expect(await worker.notifications()).toEqual([]);

  // Opening a game by any way closes its notification, and those of invitations that have gone.
  await worker.deliver(ending);
  await worker.deliver({ ...ending, tag: 'cancelled' });
  page = await device.newPage();
  await page.goto(address);
  await button(page, 'Rematch').waitFor();
  await expect.poll(worker.notifications).toEqual([]);

  // A window that does not answer a tap is taken to the game's address.
  await page.addInitScript(() => {
    navigator.serviceWorker.addEventListener('message', (event) => event.stopImmediatePropagation());
  });
  await page.reload();
  await button(page, 'Rematch').waitFor();
  await worker.deliver({ ...message, revision: 1000 });
  await worker.tap(other);
  await page.waitForURL(`**/#/words/online/${other}`);
  expect(errorsOf(server)).toEqual([]);
});

test('Not now is remembered, and the settings outlast a lost subscription, new keys and a new language', {
  tags: 'slow',
}, async ({ launch, database, newDevice }) => {
  const { service, server, device, browser, ada, bo } = await startWithPush(launch, newDevice, {
    permissions: ['notifications'],
  });
  const id = await startGame([ada, bo]);
  const page = await openGame(device, ada, id);
  await waitForServiceWorker(page);
  // An offer that the opponent's move takes away comes back.
  await playMoves(page, ['-']);
  await page.getByText(OFFER).waitFor();
  await bo.play(id);
  await page.getByText(OFFER).waitFor({ state: 'detached' });
  await playMoves(page, ['-']);
  await press(page, 'Not now');
  await bo.play(id);
  await page.reload();
  await viewAt(page, 4);
  await playMoves(page, ['-']);
  await viewAt(page, 5);
  await openSettings(page);
  expect(await notices(page)).toEqual([]);

  const stored = () => database.query('select endpoint, chat, language from push_subscriptions');
  const expectStored = (options) =>
    expect
      .poll(async () =>
        (await stored()).map((row) => ({ ...row, endpoint: row.endpoint === browser.held?.json.endpoint })),
      )
      .toEqual([{ endpoint: true, chat: 1, language: 'en-GB', ...options }]);
  browser.isCutOff = true;
  await page.getByRole('switch', { name: 'Notify this device' }).click();
  await page.getByText('could not reach its push service').waitFor();
  await expect.poll(() => page.getByRole('switch', { checked: true }).count()).toBe(0);
  expect(await violations(page)).toEqual([]);
  browser.isCutOff = false;
  await page.getByRole('switch', { name: 'Chat messages too' }).click();
  await expectStored();

  const worker = await reachWorker(device, server.url);
  const old = browser.held;
  browser.held = Object.assign(service.createSubscription(), { key: old.key });
  await worker.rotate(old.json, browser.held.json);
  await expectStored();
  const losses = [
    () => Object.assign(browser, { held: null }),
    () => database.run('delete from push_subscriptions'),
    () => database.run('delete from push_keys'),
  ];
  for (const lose of losses) {
    const before = browser.held;
    await lose();
    await page.reload();
    await expect.poll(() => browser.held && browser.held !== before).toBe(true);
    await expectStored();
  }
  expect(Buffer.from(browser.held.key).toString('base64url')).toBe((await bo.call('GET', 'me/push')).key);

  await page.goto('about:blank');
  await page.goto(`${server.url}#/words/online/${id}`);
  await openSettings(page);
  await page.getByRole('switch', { name: 'Notify this device' }).click();
  await expect.poll(stored).toEqual([]);
  expect(browser.held).toBeNull();
  await page.evaluate((items) => void Object.assign(localStorage, items), GOLDEN.localStorage);
  await page.reload();
  await expectStored();
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'languages', { value: ['fr'] });
    dispatchEvent(new Event('languagechange'));
  });
  await expectStored({ language: 'fr' });

  const { devices } = await ada.call('GET', 'me');
  await ada.call('DELETE', `devices/${devices.find(({ current }) => !current).id}`);
  await expect.poll(() => browser.held).toBeNull();
  expect(await stored()).toEqual([]);

  // The next player is asked anew. An open club game counts as slow, and promises nothing until they agree.
  await page.goto('about:blank');
  await page.goto(`${server.url}#/words/signin/${(await bo.call('POST', 'me/links')).code}`);
  await press(page, 'Sign in');
  await button(page, 'Account Bo').waitFor();
  const club = await bo.call('POST', 'games', { seats: 2, open: true, clock: 25 });
  await page.goto(`${server.url}#/words/online/${club.id}`);
  await button(page, 'Notify me').waitFor();
  await press(page, 'Yes');
  await page.getByText('You will be notified when it is your turn.').waitFor();
});

test('an iPhone’s browser is told to install the app first', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const bo = await signUp(server, 'Bo');
  const { id, invite } = await bo.call('POST', 'games', { seats: 2 });
  const userAgent =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1';
  const device = await newDevice({ userAgent, hasTouch: true, serviceWorkers: 'block' });
  await device.addInitScript(() => delete window.PushManager);
  const page = await device.newPage();
  await page.goto(`${server.url}#/words/join/${id}/${invite}`);
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Join the game');
  await page.locator('.notice').getByRole('button', { name: 'Close' }).click();
  await bo.play(id, '-');
  await viewAt(page, 1);
  await playMoves(page, ['-']);
  await press(page, 'Yes');
  await page.getByText('only for an installed app').waitFor();
  await press(page, 'Install the app');
  await page.getByText('Add to Home Screen').waitFor();
});
