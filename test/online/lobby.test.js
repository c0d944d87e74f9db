import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { button, downloaded, modeButton, notices, pick, press, ready, sheet } from '../app/player.js';
import { signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';
import { plantOnline, storedOnline } from './storage.js';

const NO_WORKER = { serviceWorkers: 'block' };
const hashOf = (page) => page.evaluate(() => location.hash);
const thumbnails = async (page) =>
  (await page.locator('.of-online').allInnerTexts()).map((text) =>
    text.replace(/[\u2068\u2069]/g, '').replace(/\s+/g, ' '),
  );

test('a newcomer is told of bad invitations, joins by a good one, and invites a friend', async ({
  server,
  newDevice,
}) => {
  const [bo, cy] = [await signUp(server, '<b>Bo</b>'), await signUp(server, 'Cy')];
  const invite = (options) => bo.call('POST', 'games', { seats: 2, ...options });
  const [open, full, cancelled] = [
    await invite({ rack: 8, timeLimit: null }),
    await invite(),
    await invite(),
  ];
  await cy.call('POST', `games/${full.id}/join`, { invite: full.invite });
  await bo.call('DELETE', `games/${cancelled.id}`);
  const linkTo = ({ id, invite }) => `${server.url}#/words/join/${id}/${invite}`;
  const page = await (await newDevice(NO_WORKER)).newPage();
  const refusals = [
    [linkTo(full), 'This game is full'],
    [linkTo(cancelled), 'was cancelled'],
    [linkTo(open).slice(0, -3), 'cut short'],
  ];
  for (const [link, text] of refusals) {
    await page.goto(link);
    await sheet(page).getByText(text).waitFor();
  }
  await page.goto(linkTo(open).slice(0, -40));
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('cut short')]);

  for (const mangle of [
    encodeURIComponent,
    (hash) => hash.replace('#', '%23'),
    (hash) => hash.replaceAll('/', '%2F'),
  ]) {
    await page.goto('about:blank');
    await page.goto(server.url + mangle(new URL(linkTo(open)).hash));
    await page.getByLabel('Your name').waitFor();
  }
  await page.goto(`${linkTo(open)}?utm_source=chat).`);
  await page.getByLabel('Your name').fill('Ada');
  expect(await sheet(page).innerText()).toMatch(/<b>Bo<\/b>.* invites you.*8 tiles.*No time limit/s);
  expect(await violations(page)).toEqual([]);
  await press(page, 'Join the game');
  await expect.poll(() => hashOf(page)).toBe(`#/words/online/${open.id}`);
  expect((await bo.view(open.id)).players[1]).toEqual({ name: 'Ada' });

  await pick(page, 'New game of Words');
  await press(page, 'Play a friend online', '3', 'Islands');
  await page.getByLabel('Time per move').selectOption('1 hour');
  await press(page, 'Create and invite');
  const own = await page.getByLabel('Invitation link').inputValue();
  await page.getByText('Stay close').waitFor();
  const [id, code] = own.split('/').slice(-2);
  const offered = await cy.call('POST', `games/${id}/invitation`, { invite: code });
  expect(offered).toMatchObject({ names: ['Ada', null, null], timeLimit: 3600 });

  // One's own invitation leads to the game, pasted as much as opened.
  await page.goto(`${server.url}#/words/online`);
  await press(page, 'Paste a link');
  await page.getByLabel('Link or code').fill(`Come and play! ${linkTo(open).replace('#/', '%23%2F')}`);
  await press(page, 'Continue');
  await expect.poll(() => hashOf(page)).toBe(`#/words/online/${open.id}`);
});

test('a link signs a device in on a tap, and its grid, badge and account follow the server', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const [mine, theirs, over] = [
    await startGame([ada, bo]),
    await startGame([bo, ada]),
    await startGame([ada, bo]),
  ];
  await bo.play(over, 'resign');
  await bo.say(mine, 'Hello');
  const context = await newDevice(NO_WORKER);
  await context.addInitScript(() => {
    navigator.setAppBadge = async (badge) => Object.assign(window, { badge });
  });
  const page = await context.newPage();
  const badges = () => page.evaluate(() => [window.badge, document.title]);
  const { code } = await ada.call('POST', 'me/links');
  await page.goto(`${server.url}#/words/signin/${code}`);
  await button(page, 'Sign in').waitFor();
  expect((await ada.call('GET', 'me')).devices).toHaveLength(1);
  await press(page, 'Sign in');
  await expect
    .poll(() => thumbnails(page))
    .toEqual([
      'Your turn v Bo 0 – 0 23 h left 1 unread',
      'Their turn v Bo 0 – 0 23 h left',
      expect.stringContaining('You won'),
    ]);
  expect(await hashOf(page)).not.toContain(code);
  expect(await badges()).toEqual([1, '(1) Tileturn']);
  expect(await violations(page)).toEqual([]);

  await page.goto(`${server.url}#/turn/classic`);
  await modeButton(page, 'Classic').waitFor();
  await page.reload();
  await ready(page);
  await page.locator('[data-online-turn-waiting]').waitFor();
  await expect.poll(badges).toEqual([1, '(1) Tileturn']);
  await bo.play(theirs, '-');
  await expect.poll(badges).toEqual([2, '(2) Tileturn']);
  await press(page, 'Open');
  await expect.poll(() => hashOf(page)).toBe(`#/words/online/${theirs}`);
  expect(await notices(page)).toEqual([]);

  const ending = await startGame([bo, ada]);
  await expect.poll(async () => (await storedOnline(page)).games).toHaveProperty(ending);
  await bo.play(ending, 'resign');
  await expect.poll(() => notices(page)).toEqual([expect.stringMatching(/You won against .Bo/)]);

  await press(page, 'Menu', 'Your games');
  await bo.call('POST', `games/${over}/rematch`);
  await ada.call('PATCH', `games/${mine}/chat`, { muted: true });
  await expect
    .poll(async () => (await thumbnails(page)).join())
    .toMatch(/^(Your turn[^,]*left,){2}Rematch\?/);
  await press(page, 'Backup');
  expect(await downloaded(page, 'Export')).not.toContain((await storedOnline(page)).player.me.token);

  await page.goto(`${server.url}#/words/signin/${code}`);
  await sheet(page).getByText('This device already plays as Ada').waitFor();
  await press(page, 'Switch player');
  await sheet(page).getByText('has been used').waitFor();

  await page.goto(`${server.url}#/words/online`);
  await button(page, 'Account Ada').click();
  await press(page, 'Sign out A device', 'Sign out');
  await expect.poll(async () => (await ada.ask('GET', 'me')).status).toBe(401);
  await expect.poll(() => page.locator('.devices li').count()).toBe(1);
  await press(page, 'Sign out this device', 'Sign out for good');
  await button(page, 'Play online').waitFor();
  await expect.poll(badges).toEqual([0, 'Tileturn']);
  await expect.poll(() => page.locator('button.mode').textContent()).toContain('Words');
});

test('a move handed back elsewhere outlasts other notices, and an unknown device can start again to join', {
  tags: 'slow',
}, async ({ server, newDevice }) => {
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const [ended, shown, next] = [
    await startGame([ada, bo]),
    await startGame([ada, bo]),
    await startGame([bo, ada]),
  ];
  await bo.play(ended, 'resign');
  const page = await (await newDevice(NO_WORKER)).newPage();
  const player = { me: { id: ada.id, name: 'Ada', token: ada.token } };
  await plantOnline(page, server.url, { stores: { player, moves: { [ended]: { turn: 0, move: '-' } } } });
  await page.goto(`${server.url}#/words/online/${shown}`);
  const told = (text) => expect.poll(() => notices(page)).toEqual([expect.stringContaining(text)]);
  await told('was not made');
  await bo.play(next, '-');
  await told('Your turn');
  await ada.play(next, '-');
  await told('was not made');
  expect(await page.locator('[data-online-turn-waiting]').count()).toBe(0);
  await pick(page, 'Classic');
  await page.locator('[data-online-turn-waiting]').waitFor();

  await server.database.run(`delete from devices where player_id = '${ada.id}'`);
  const { id, invite } = await bo.call('POST', 'games', { seats: 2 });
  await page.goto(`${server.url}#/words/join/${id}/${invite}`);
  await press(page, 'Start again as a new player', 'Forget them');
  await page.getByLabel('Your name').fill('Ada');
  await press(page, 'Join the game');
  await expect.poll(() => hashOf(page)).toBe(`#/words/online/${id}`);
});
