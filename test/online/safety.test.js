import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { PHONE } from '../app/fixtures.js';
import { button, press, sheet } from '../app/player.js';
import { signUp, startGame } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { test } from './fixtures.js';
import { bubbles, chatButton, openGame, say } from './player.js';
import { plantOnline, storedOnline } from './storage.js';

const storedChats = async (page) => JSON.stringify((await storedOnline(page)).chats);

test('a block hides chat from both sides, and the host reads a report of it', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => signUp(server, name)));
  const id = await startGame([ada, bo, cy]);
  await ada.say(id, 'Good luck');
  await bo.say(id, 'An insult');
  await cy.say(id, 'Now, now');
  const [adas, bos] = [
    await openGame(await newDevice(PHONE), ada, id),
    await openGame(await newDevice(PHONE), bo, id),
  ];
  for (const page of [adas, bos]) {
    await chatButton(page).click();
    await expect.poll(() => bubbles(page)).toEqual(['Good luck', 'An insult', 'Now, now']);
  }

  // Bo's device hears nothing of the block until it is opened again.
  await expect.poll(() => storedChats(bos)).toContain('Good luck');
  await bos.goto('about:blank');
  await press(adas, 'Block or report', 'Bo', 'Block');
  await button(adas, 'Resign').waitFor();
  expect(await violations(adas)).toEqual([]);
  await expect.poll(() => bubbles(adas)).toEqual(['Good luck', 'Now, now']);
  await expect.poll(() => storedChats(adas)).not.toContain('An insult');

  await bos.goto(`${server.url}#/words/online/${id}`);
  await chatButton(bos).click();
  await expect.poll(() => bubbles(bos)).toEqual(['An insult', 'Now, now']);
  await expect.poll(() => storedChats(bos)).not.toContain('Good luck');
  await say(bos, 'A worse one');
  await expect.poll(() => bubbles(bos)).toContain('A worse one');
  expect(await bos.getByText(/blocked/i).count()).toBe(0);
  await cy.say(id, 'Enough');
  await expect.poll(() => bubbles(adas)).toEqual(['Good luck', 'Now, now', 'Enough']);

  await press(adas, 'Report');
  await adas.getByRole('textbox', { name: 'What is wrong?' }).fill('He is rude');
  await press(adas, 'Send report');
  await adas.getByText('Your report has been sent to the host.').waitFor();
  const [report] = (await runCommand(server.database, 'reports', 'list')).stdout.match(/^[\da-f]{20}/m);
  const { stdout } = await runCommand(server.database, 'reports', 'read', report);
  expect(stdout).toMatch(/"He is rude".*"Bo": "An insult".*"Bo": "A worse one"/s);

  await press(adas, 'Unblock');
  await expect.poll(() => bubbles(bos)).toContain('Good luck');
  await press(adas, 'Block', 'Resign');
  await adas
    .getByRole('dialog', { name: 'Resign this game?' })
    .getByRole('button', { name: 'Resign' })
    .click();
  await expect.poll(async () => (await cy.view(id)).resigned).toEqual([true, false, false]);
  await cy.play(id, 'resign');
  await button(adas, 'Review').waitFor();
  expect(await button(adas, 'Rematch').count()).toBe(0);
});

test('a stored chat that has an edition opens whole offline', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const golden = JSON.parse(readFileSync('test/golden/online-storage-1-edition.json', 'utf8'));
  const page = await (await newDevice({ serviceWorkers: 'block' })).newPage();
  await page.route('**/api/**', (route) => route.abort());
  await page.routeWebSocket('**/api/socket', (socket) => socket.close());
  await plantOnline(page, server.url, golden);
  await page.goto(server.url);
  await chatButton(page).click();
  await expect.poll(() => bubbles(page)).toEqual(['Good luck', 'Now, now', 'Enough']);
});

test('a code or an invitation lets a player in, and a ban erases nothing', { tags: 'slow' }, async ({
  launch,
  database,
  newDevice,
}) => {
  const server = await launch({ REGISTRATION: 'invited' });
  const [code] = (await runCommand(database, 'codes', 'make')).stdout.match(/(?<=^Code +)\S+/m);
  const adas = await (await newDevice(PHONE)).newPage();
  const link = `${server.url}#/words/entry/${code.replaceAll('-', '')}`;
  await adas.goto(`${server.url}#/words/online`);
  for (const [pasted, filled] of [
    [code, code],
    [link, code.replaceAll('-', '')],
  ]) {
    await press(adas, 'I have a link or a code');
    await adas.getByLabel('Link or code').fill(pasted);
    await press(adas, 'Continue');
    await expect.poll(() => adas.getByLabel('Entry code').inputValue()).toBe(filled);
    await expect.poll(() => sheet(adas).count()).toBe(1);
  }
  await adas.evaluate(() => sessionStorage.clear());
  await adas.goto('about:blank');
  await adas.goto(link);
  await adas.getByLabel('Your name').fill('Ada');
  await press(adas, 'Play online');
  await button(sheet(adas), 'New game').click();
  await press(adas, 'Create and invite');
  await adas.locator('.waiting').waitFor();

  const [{ id, invite }] = await database.query('select id, invite from games');
  const bos = await (await newDevice(PHONE)).newPage();
  await bos.goto(`${server.url}#/words/join/${id}/${invite}`);
  await bos.getByLabel('Your name').fill('Bo');
  expect(await bos.getByLabel('Entry code').count()).toBe(0);
  await press(bos, 'Join the game');
  await chatButton(bos).waitFor();

  await runCommand(database, 'ban', 'Bo');
  const notice = bos.getByText('The host has banned you from online play.');
  await notice.waitFor();
  await button(adas, 'Review').waitFor();
  expect(Object.keys((await storedOnline(bos)).games)).toEqual([id]);
  await runCommand(database, 'unban', 'Bo');
  await bos.reload();
  await button(bos, 'Review').waitFor();
  expect(await notice.count()).toBe(0);

  // Someone else may want the device.
  await runCommand(database, 'ban', 'Bo');
  await notice.waitFor();
  await press(bos, 'Menu', 'Online games', 'Sign out this device', 'Sign out');
  await bos.getByLabel('Your name').waitFor();
  await expect.poll(() => database.query('select id from devices')).toHaveLength(1);
});
