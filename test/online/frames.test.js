import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from 'vitest';
import { button } from '../app/player.js';
import { signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

/** A club's own site, whose page frames the address in its query. */
async function startSite(onTestFinished) {
  const site = createServer(({ url }, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(`<iframe src="${decodeURIComponent(url.slice(2))}" width="700" height="560"></iframe>`);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());
  return site.address().port;
}

/** Resolves with the frame, which has an error page's address if the browser refused it. */
async function frameOn(page, site, address) {
  await page.goto(`${site}/?${encodeURIComponent(address)}`);
  return page.frames()[1];
}

const isCached = (frame) => frame.waitForFunction(() => navigator.serviceWorker.controller);

test('only the named sites frame the app, even once it is cached', { tags: 'slow' }, async ({
  launch,
  browser,
  onTestFinished,
}) => {
  const port = await startSite(onTestFinished);
  // The first shares the app's storage and service worker, as a club's own domain would. The second is another site.
  const [near, far] = [`http://127.0.0.1:${port}`, `http://localhost:${port}`];
  const unnamed = `http://127.0.0.1:${await startSite(onTestFinished)}`;
  const device = await browser.newContext();
  onTestFinished(() => device.close());
  const page = await device.newPage();

  const closed = await launch();
  expect((await fetch(closed.url)).headers.get('x-frame-options')).toBe('DENY');
  await page.goto(closed.url);
  await isCached(page);
  expect((await frameOn(page, near, closed.url)).url()).not.toBe(closed.url);
  await closed.stop();

  const server = await launch({ PORT: String(closed.port), FRAME_ANCESTORS: `${near} ${far}` });
  expect((await fetch(server.url)).headers.get('x-frame-options')).toBeNull();
  await page.goto(server.url);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await (await frameOn(page, far, server.url)).locator('#board').waitFor();
  expect((await frameOn(page, unnamed, server.url)).url()).not.toBe(server.url);

  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const { code } = await bo.call('POST', 'me/links');
  const signIn = await frameOn(page, near, `${server.url}#/words/signin/${code}`);
  await button(signIn, 'Sign in').click();
  await button(signIn, 'New game').and(signIn.locator('.primary')).waitFor();
  const game = await frameOn(page, near, `${server.url}#/words/online/${id}`);
  await ada.play(id);
  await game.waitForFunction(() => document.querySelector('#board')?.view?.turn === 1);

  await server.stop();
  await (await frameOn(page, near, server.url)).locator('#board').waitFor();
});
