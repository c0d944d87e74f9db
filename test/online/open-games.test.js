import { expect } from 'vitest';
import { violations } from '../app/axe.js';
import { button, notices, pick, press, sheet } from '../app/player.js';
import { signUp } from '../support/api.js';
import { test } from './fixtures.js';
import { typeTurn, viewAt } from './player.js';
import { removePlayerIds } from './storage.js';

const PHONE = { serviceWorkers: 'block', viewport: { width: 320, height: 568 } };
const joinButton = (page, name) => page.getByRole('button', { name: new RegExp(`^Join .${name}`) });

async function arrive(device, server, name) {
  const page = await device.newPage();
  await page.goto(`${server.url}#/words/online`);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Play online');
  return page;
}

test('strangers meet in an open game, and then play another with no link', { tags: 'slow' }, async ({
  server,
  newDevice,
}) => {
  const ada = await arrive(await newDevice(PHONE), server, '<i>Ada</i>');
  await ada.getByText('Nobody is waiting just now').waitFor();
  const [cy, di, ed] = await Promise.all(['Cy', 'Di', 'Ed'].map((name) => signUp(server, name)));
  const cys = await cy.call('POST', 'games', { seats: 2, open: true });
  const bo = await arrive(await newDevice(PHONE), server, 'Bo');
  await joinButton(bo, 'Cy').waitFor();
  const place = await joinButton(bo, 'Cy').boundingBox();

  // Ada is there and Cy is not, so her game would lead a new list. In Bo's it must not move Cy's.
  await di.call('POST', 'games', { seats: 2, open: true });
  await press(ada, 'Post an open game', 'Post the game');
  await ada.getByText('Anyone on this server can join').waitFor();
  await joinButton(bo, '<i>Ada</i>').waitFor();
  expect(await joinButton(bo, 'Cy').boundingBox()).toEqual(place);

  await bo.locator('.listed-player', { hasText: 'Di' }).click();
  await press(bo, 'Block', 'Back');
  await joinButton(bo, 'Di').waitFor({ state: 'detached', timeout: 5000 });
  expect(await violations(bo)).toEqual([]);

  await bo.route(
    '**/join',
    async (route) => {
      await ed.call('POST', `games/${cys.id}/join`);
      await route.continue();
    },
    { times: 1 },
  );
  await joinButton(bo, 'Cy').click();
  await bo.getByText('Someone else has just taken the last seat.').waitFor();
  await bo.locator('li.gone').waitFor();
  expect(await joinButton(bo, 'Cy').boundingBox()).toEqual(place);

  await joinButton(bo, '<i>Ada</i>').click();
  await typeTurn(ada, await viewAt(ada, 0));
  await typeTurn(bo, await viewAt(bo, 1));
  expect((await viewAt(ada, 2)).players).toEqual([{ name: '<i>Ada</i>' }, { name: 'Bo' }]);
  await press(ada, 'More', 'Resign', 'Resign');
  await viewAt(bo, 3);
  await viewAt(ada, 3);

  // A game that an earlier release stored offers its opponent too.
  const address = ada.url();
  await removePlayerIds(ada, server.url);
  await ada.goto(address);
  await ada.waitForFunction(() => document.querySelector('online-screen')?.game.playerIds);
  await press(ada, 'Menu', 'New game with Bo', 'Send invitation');
  await ada.getByRole('heading', { name: 'Waiting for Bo' }).waitFor();
  await expect.poll(async () => (await notices(bo)).join()).toContain('invites you to a game');
  await press(bo, 'Open', 'No thanks');
  await ada.getByText('Bo declined.').waitFor();

  await ada.goto(`${server.url}#/words/online`);
  await button(ada, 'New game').click();
  await ada.locator('option', { hasText: 'Bo' }).filter({ hasText: '·' }).waitFor({ state: 'attached' });
  await ada.getByLabel('New game with').selectOption({ index: 2 });
  await ada.getByLabel('Time per move').selectOption('3 days');
  await press(ada, 'Send invitation');
  await ada.getByRole('heading', { name: 'Waiting for Bo' }).waitFor();
  await bo.reload();
  await pick(bo, 'Words online');
  await bo.locator('.of-online', { hasText: 'Invitation' }).click();
  await sheet(bo).getByText('3 days a move').waitFor();

  // A notification opens the address of the game itself.
  await bo.goto('about:blank');
  await bo.goto(ada.url());
  await sheet(bo).getByText('<i>Ada</i> invites you').waitFor();
  expect(await violations(bo)).toEqual([]);
  await press(bo, 'Join the game');
  for (const page of [ada, bo]) {
    await page.locator('.online #board').waitFor();
    expect(await viewAt(page, 0)).toMatchObject({ turn: 0, over: false });
  }
  expect(bo.url()).toBe(ada.url());
});
