// An account outlasts its browser's data, and can be ended for good.
import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { button, downloaded, press, read, sheet } from '../app/player.js';
import { SMALLEST_PHONE } from '../app/tour.js';
import { signUp, startGame } from '../support/api.js';
import { atLocalhost } from '../support/authenticator.js';
import { test } from './fixtures.js';
import { bubbles, chatButton, composer, openGame, viewAt } from './player.js';
import { plantOnline, storedOnline } from './storage.js';

const NO_WORKER = { serviceWorkers: 'block' };
const OFFER = 'Save a way back';

async function addAuthenticator(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  const abilities = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: { protocol: 'ctap2', transport: 'internal', ...abilities },
  });
}

/** Clears the site's data as a browser's settings do, and opens Words online. */
async function clearSiteData(page, url) {
  await page.goto(`${url}icon.svg`);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', { origin: new URL(url).origin, storageTypes: 'all' });
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(`${url}#/words/online`);
  await page.getByLabel('Your name').waitFor();
}

test('a passkey and a code, offered after the first game, each bring a cleared browser’s games back', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const site = atLocalhost(server);
  const [ada, bo] = [await signUp(site, 'Ada'), await signUp(site, 'Bo')];
  const id = await startGame([ada, bo]);
  const device = await newDevice(NO_WORKER);
  const requests = [];
  device.on('request', (request) => requests.push(request.url()));
  const page = await openGame(device, ada, id);
  await addAuthenticator(page);
  await ada.play(id, '-');
  await viewAt(page, 1);
  // The offer begins by asking what the player has.
  expect(requests).not.toContain(`${site.url}api/me/recovery`);
  await bo.play(id, 'resign');
  await press(page, 'Set up', 'Add a passkey');
  await page.getByText('Passkey added.').waitFor();
  await press(page, 'Add a passkey');
  await page.getByText('This device already has a passkey').waitFor();
  expect(await violations(page)).toEqual([]);
  await press(page, 'Make a recovery code');
  const file = await downloaded(page, 'Save as a file');
  expect(await violations(page)).toEqual([]);
  await press(page, 'I have kept it');
  await page.getByText('You have a code').waitFor();

  await clearSiteData(page, site.url);
  await press(page, 'Sign in with a passkey');
  await button(page, 'Account Ada').waitFor();
  await sheet(page).getByText('You won').waitFor();

  await clearSiteData(page, site.url);
  await press(page, 'I have a link or a code');
  await page.getByLabel('Link or code').fill(file.slice(0, 28));
  await press(page, 'Continue');
  await page.getByText('A recovery code has 24 letters and digits.').waitFor();
  await page.getByLabel('Link or code').fill(file);
  await page.route('**/api/recovery/code', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Continue');
  await sheet(page).getByText('could not be reached').waitFor();
  await press(page, 'Continue');
  await button(page, 'Account Ada').waitFor();
  await sheet(page).getByText('You won').waitFor();
});

test('the only device is offered a code before it signs out, and one that the server has forgotten takes it', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const { id, name, token } = await signUp(server, 'Ada');
  const page = await (await newDevice(NO_WORKER)).newPage();
  await plantOnline(page, server.url, { stores: { player: { me: { id, name, token } } } });
  await page.goto(`${server.url}#/words/online`);
  await press(page, 'Account Ada', 'Sign out this device', 'Set up recovery first');
  await button(page, 'Make a recovery code').waitFor();
  // This server is at an IP address.
  expect(await button(page, 'Add a passkey').count()).toBe(0);
  await press(page, 'Make a recovery code');
  const code = await page.getByLabel('Your recovery code').inputValue();
  await press(page, 'I have kept it');
  await page.getByText('You have a code').waitFor();
  await press(page, 'Back');
  await page.getByText('You will need your recovery code to sign in again.').waitFor();

  await server.database.run(`delete from devices where player_id = '${id}'`);
  await page.goto('about:blank');
  await page.goto(`${server.url}#/words/online`);
  await press(page, 'Sign in again');
  const bo = await signUp(server, 'Bo');
  await page.getByLabel('Link or code').fill((await bo.call('POST', 'me/recovery-code')).code);
  await press(page, 'Continue');
  await page.getByText('Signing in as another player signs you out here.').waitFor();
  await press(page, 'Cancel');
  await expect.poll(async () => (await bo.call('GET', 'me')).devices).toHaveLength(1);
  await page.getByLabel('Link or code').fill(code.toLowerCase().replaceAll('-', ''));
  await press(page, 'Continue');
  await button(page, 'Account Ada').waitFor();
});

test('another player’s code asks before it takes over, and a tab left open cannot delete that player', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const device = await newDevice(NO_WORKER);
  const stale = await openGame(device, ada, await startGame([ada, bo]));
  await press(
    stale,
    'Menu',
    'Online games',
    'Account Ada',
    'Your data Download or delete',
    'Delete my account',
  );

  const page = await device.newPage();
  await page.goto(`${server.url}#/words/online`);
  await press(page, 'Paste a link');
  await page.getByLabel('Link or code').fill(`Try this: ${(await bo.call('POST', 'me/recovery-code')).code}`);
  await press(page, 'Continue');
  await page.getByText(/This signs .Ada. out of this device, and signs .Bo. in/).waitFor();
  await press(page, 'Switch player');
  await button(page, 'Account Bo').waitFor();
  await expect.poll(async () => (await ada.call('GET', 'me')).devices).toHaveLength(1);

  await stale.getByRole('switch', { name: 'I understand' }).click();
  await press(stale, 'Delete for good');
  await stale
    .getByRole('dialog', { name: 'Your data' })
    .getByText('This device has been signed out.')
    .waitFor();
  expect((await bo.call('GET', 'me')).devices).toHaveLength(2);
});

test('a deleted player leaves their own devices, and their opponent’s', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const [gone, bo, cy] = await Promise.all(['Zelda', 'Bo', 'Cy'].map((name) => signUp(server, name)));
  const old = await startGame([gone, bo]);
  await gone.say(old, 'Zelda, long ago');
  await bo.play(old, 'resign');
  const id = await startGame([gone, bo]);
  await gone.play(id);
  await gone.say(id, 'Zelda here');
  await bo.say(id, 'Hello');

  // This device of Bo's is closed during the deletion, and by then its game is too old for the list.
  const closed = await openGame(await newDevice({ ...NO_WORKER, ...SMALLEST_PHONE }), bo, old);
  await expect.poll(async () => JSON.stringify(await storedOnline(closed))).toContain('long ago');
  await closed.goto('about:blank');
  for (let count = 0; count < 30; count++) await cy.play(await startGame([bo, cy]), 'resign');
  const opponent = await openGame(await newDevice(NO_WORKER), bo, id);
  await chatButton(opponent).click();
  await expect.poll(() => bubbles(opponent)).toEqual(['Zelda here', 'Hello']);

  const page = await openGame(await newDevice(NO_WORKER), gone, id);
  await press(page, 'Menu', 'Online games', 'Account Zelda', 'Your data Download or delete');
  expect(JSON.parse(await downloaded(page, 'Download my data')).games).toHaveLength(2);
  expect(await violations(page)).toEqual([]);
  await press(page, 'Delete my account');
  await page.getByText('You will resign 1 game.').waitFor();
  // A stray tap does nothing.
  await button(page, 'Delete for good').click({ force: true });
  await page.getByRole('switch', { name: 'I understand' }).click();
  expect(await violations(page)).toEqual([]);
  await press(page, 'Delete for good');
  await page.getByText('Your account has been deleted.').waitFor();
  await expect.poll(async () => Object.values(await storedOnline(page)).flatMap(Object.keys)).toEqual([]);

  await expect.poll(() => bubbles(opponent)).toEqual(['Hello']);
  await composer(opponent).waitFor({ state: 'detached' });
  await expect
    .poll(() => read(opponent, 'view'))
    .toMatchObject({
      over: true,
      players: [{ name: 'Deleted player' }, { name: 'Bo' }],
    });
  await closed.goto(`${server.url}#/words/online`);
  for (const device of [opponent, closed])
    await expect.poll(async () => JSON.stringify(await storedOnline(device))).not.toContain('Zelda');
  expect(Object.keys((await storedOnline(closed)).games)).toContain(old);

  // The small phone had no room for the offer at its game's ending, so its list makes it, until it is answered.
  await closed.getByText(OFFER).waitFor();
  await closed.reload();
  await press(closed, 'Not now');
  await opponent.getByText(OFFER).waitFor();
  await opponent.reload();
  await button(opponent, 'Review').waitFor();
  expect(await opponent.getByText('Zelda').count()).toBe(0);
  expect(await button(opponent, 'Rematch').count()).toBe(0);
  await press(opponent, 'Review');
  await sheet(opponent).getByText('Player 1').first().waitFor();
  expect(await opponent.getByText(OFFER).count()).toBe(0);
});
