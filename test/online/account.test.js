// A player's sign-in is the only key to their games, so nothing may lose it unannounced.
import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { IPHONE } from '../app/fixtures.js';
import { button, modeButton, notices, playMoves, press, sheet } from '../app/player.js';
import { createClient, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { chatButton, openGame, say } from './player.js';
import { addStorageFaults, plantOnline, storedOnline } from './storage.js';

const NO_WORKER = { serviceWorkers: 'block' };
const NOTE = 'tileturn.v1.online /';
const FOR_GOOD = 'you could never open your online games again';

const noteOf = (page) => page.evaluate((key) => localStorage.getItem(key), NOTE);
const devicesOf = async (client) => (await client.call('GET', 'me')).devices;
const storedPlayer = async (page) => (await storedOnline(page)).player.me;
const playerOf = ({ id, name, token }) => ({ me: { id, name, token } });

async function linkFrom(client) {
  return `${client.server.url}#/words/signin/${(await client.call('POST', 'me/links')).code}`;
}

/** A page whose storage holds the player's first device. */
async function plantPlayer(device, client, { stores, localStorage = { [NOTE]: 'yes' } } = {}) {
  const page = await device.newPage();
  await plantOnline(page, client.server.url, {
    localStorage,
    stores: { player: playerOf(client), ...stores },
  });
  return page;
}

async function signUpAs(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Play online');
  await button(page, `Account ${name}`).waitFor();
}

test('a sign-up that full storage refuses says so, and is stored once there is room', async ({
  server,
  newDevice,
}) => {
  const device = await newDevice(NO_WORKER);
  const setFault = await addStorageFaults(device, server.url);
  const page = await device.newPage();
  await page.goto(`${server.url}#/words/online`);
  await page.getByLabel('Your name').waitFor();
  await setFault('full');
  await signUpAs(page, 'Ada');
  const caution = sheet(page).getByText('Your sign-in is not stored yet');
  await caution.waitFor();
  expect(await notices(page)).toEqual([expect.stringContaining('sign-in is not stored')]);
  expect(await violations(page)).toEqual([]);

  await setFault();
  await caution.waitFor({ state: 'detached' });
  expect((await notices(page)).join()).not.toContain('sign-in');
  expect(await noteOf(page)).toBe('yes');
  await page.reload();
  await button(page, 'Account Ada').waitFor();
});

test('a move and a message that full storage refuses are stored once there is room', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const device = await newDevice(NO_WORKER);
  const setFault = await addStorageFaults(device, server.url);
  const page = await openGame(device, ada, id);
  await page.route('**/api/**', (route) => route.abort());
  await setFault('full');
  await playMoves(page, ['-']);
  await chatButton(page).click();
  await say(page, 'Hello');
  await expect.poll(async () => (await notices(page)).join()).toContain('unsent moves and messages');

  await setFault();
  await expect.poll(async () => (await notices(page)).join()).not.toContain('unsent moves and messages');
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto(server.url);
  await expect.poll(() => bo.view(id)).toMatchObject({ turn: 1, chat: { last: 1 } });
});

test('a sign-in that waits for room does not undo what another tab has done since', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const bo = await signUp(server, 'Bo');
  const device = await newDevice(NO_WORKER);
  const [first, second] = [await device.newPage(), await device.newPage()];
  for (const page of [first, second]) {
    await page.goto(`${server.url}#/words/online`);
    await page.getByLabel('Your name').waitFor();
  }
  await first.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // A full disk fails a write late, by aborting its transaction.
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (!window.hasRoom) request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  });
  await signUpAs(first, 'Ada');
  const caution = sheet(first).getByText('Your sign-in is not stored yet');
  await caution.waitFor();
  await second.goto(await linkFrom(bo));
  await press(second, 'Switch player', 'Switch for good');
  await button(first, 'Account Bo').waitFor();
  await first.evaluate(() => {
    window.hasRoom = true;
  });
  await caution.waitFor({ state: 'detached' });
  await first.reload();
  await button(first, 'Account Bo').waitFor();
});

test('storage that cannot be read is not taken for empty, and nobody overwrites its player', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const device = await newDevice(NO_WORKER);
  const setFault = await addStorageFaults(device, server.url);
  const kept = { [NOTE]: 'yes', [`tileturn.v1.online-arrangement / ${id}`]: `${id} A B` };
  const stores = { moves: { [id]: { turn: 0, move: '-' } } };
  const page = await plantPlayer(device, ada, { stores, localStorage: kept });
  await setFault('unreadable');
  await page.goto(`${server.url}#/words/online`);
  await press(page, 'Try again');
  await sheet(page).getByText('It still cannot be read').waitFor();
  expect(await page.getByLabel('Your name').count()).toBe(0);
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(kept);

  await press(page, 'Play for this visit only');
  await signUpAs(page, 'Visitor');
  await setFault();
  // Opening a game reads storage again.
  await press(page, 'New game', 'Create and invite');
  await page.getByLabel('Invitation link').waitFor();
  expect(await storedOnline(page)).toMatchObject({ player: playerOf(ada), ...stores });
  expect((await storedOnline(page)).games).toEqual({});

  await setFault('unreadable');
  await page.goto('about:blank');
  await page.goto(`${server.url}#/words/online`);
  await button(page, 'Try again').waitFor();
  await setFault();
  await button(page, 'Account Ada').waitFor();
  await expect.poll(() => bo.view(id)).toMatchObject({ turn: 1 });
});

test.for([
  ['signing up', 'players'],
  ['a link', 'devices'],
])(
  'a player who is read while %s is under way stays',
  { tags: 'slow' },
  async ([, path], { server, newDevice }) => {
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const device = await newDevice(NO_WORKER);
    const setFault = await addStorageFaults(device, server.url);
    const page = await plantPlayer(device, ada);
    await setFault('unreadable');
    await page.route(`**/api/${path}`, async (route) => {
      const connected = page.waitForRequest('**/api/games?*');
      await setFault();
      await connected;
      await route.continue();
    });
    await page.goto(path === 'devices' ? await linkFrom(bo) : `${server.url}#/words/online`);
    await press(page, 'Play for this visit only');
    const answered = page.waitForResponse(`**/api/${path}`);
    if (path === 'players') await page.getByLabel('Your name').fill('Visitor');
    await press(page, path === 'players' ? 'Play online' : 'Sign in');
    await (await answered).finished();
    await button(page, path === 'players' ? 'Account Ada' : 'Switch player').waitFor();
    expect(await storedPlayer(page)).toEqual(playerOf(ada).me);
    expect(await devicesOf(ada)).toHaveLength(1);
  },
);

test('a device whose note of its sign-in was never stored still finds its games', async ({
  server,
  newDevice,
}) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  await startGame([ada, bo]);
  const page = await plantPlayer(await newDevice(NO_WORKER), ada, { localStorage: {} });
  await page.goto(`${server.url}#/turn/classic`);
  await modeButton(page, 'Classic').waitFor();
  await expect.poll(() => page.title()).toBe('(1) Tileturn');
  expect(await noteOf(page)).toBe('yes');
});

test('switching player warns as signing out does, unless another device surely has the player', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const page = await plantPlayer(await newDevice(NO_WORKER), ada);
  // This device's token is never used, as when it did not arrive.
  const { code } = await ada.call('POST', 'me/links');
  const { token } = await createClient(server).call('POST', 'devices', { code });
  await page.goto(`${server.url}#/words/online`);
  await press(page, 'Account Ada', 'Sign out this device');
  await page.getByText(FOR_GOOD).waitFor();
  await page.getByText('Not seen since it signed in').waitFor({ state: 'attached' });

  await page.goto(await linkFrom(bo));
  const { x } = await button(page, 'Switch player').boundingBox();
  await press(page, 'Switch player');
  await page.getByText(FOR_GOOD).waitFor();
  // A slow second tap lands on Cancel.
  expect((await button(page, 'Cancel').last().boundingBox()).x).toBe(x);
  await press(page, 'Cancel');

  const otherDevice = createClient(server, token);
  await otherDevice.call('GET', 'me');
  await page.route('**/api/me', (route) => route.abort());
  await press(page, 'Switch player');
  await page.getByText(new RegExp(`could not be checked.*${FOR_GOOD}`)).waitFor();
  await press(page, 'Cancel');
  expect(await storedPlayer(page)).toEqual(playerOf(ada).me);

  await page.unrouteAll();
  // The first try at signing Ada out is lost.
  await page.route('**/api/me/device', (route) => route.abort(), { times: 1 });
  await press(page, 'Switch player');
  await button(page, 'Account Bo').waitFor();
  await expect.poll(() => devicesOf(otherDevice)).toHaveLength(1);
});

test('a sign-in whose answer is lost works again, even after a reload, and adds one device', async ({
  server,
  newDevice,
}) => {
  const ada = await signUp(server, 'Ada');
  const page = await (await newDevice(NO_WORKER)).newPage();
  await page.route('**/api/devices', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto(await linkFrom(ada));
  await press(page, 'Sign in');
  await sheet(page).getByText('could not be reached').waitFor();
  await page.reload();
  await press(page, 'Sign in');
  await button(page, 'Account Ada').waitFor();
  expect(await devicesOf(ada)).toHaveLength(2);
});

test('Account takes presses while its devices load, and follows a rename elsewhere', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const ada = await signUp(server, 'Ada');
  const page = await plantPlayer(await newDevice(NO_WORKER), ada);
  await page.route('**/api/me', () => {}, { times: 1 });
  await page.goto(`${server.url}#/words/online`);
  await press(page, 'Account Ada', 'Add a device');
  await page.getByLabel('Sign-in link').waitFor({ timeout: 8000 });
  await press(page, 'Back', 'Back');

  await ada.call('PATCH', 'me', { name: 'Ida' });
  await button(page, 'Account Ida').waitFor();
  await page.goto('about:blank');
  await ada.call('PATCH', 'me', { name: 'Uda' });
  await page.goto(`${server.url}#/words/online`);
  await button(page, 'Account Uda').waitFor();
});

test('Safari’s player is warned that it erases them, and is led to the device link', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const device = await newDevice({ ...IPHONE, ...NO_WORKER });
  await device.addInitScript(() => {
    Object.assign(navigator.storage ?? {}, { persist: async () => false, persisted: async () => false });
  });
  const page = await device.newPage();
  await page.goto(`${server.url}#/words/online`);
  await signUpAs(page, 'Ada');
  await press(page, 'New game', 'Create and invite');
  await page.getByText('This browser erases your online player after 7 days away.').waitFor();
  await press(page, 'Keep', 'Account', 'Add a device');
  await page.getByLabel('Sign-in link').waitFor();
});

test('an app on an iPhone’s home screen points to the device link', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  await startGame([ada, bo]);
  const device = await newDevice({ ...IPHONE, ...NO_WORKER });
  await device.addInitScript(() => {
    navigator.standalone = true;
  });
  const page = await device.newPage();
  await page.goto(`${server.url}#/words/online`);
  await page.getByText('does not share your browser’s sign-in').waitFor();
  await press(page, 'I have a link or a code');
  await page.getByLabel('Link or code').fill(await linkFrom(ada));
  await press(page, 'Continue', 'Sign in');
  await expect.poll(() => page.title()).toBe('(1) Tileturn');
});
