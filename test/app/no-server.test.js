import { expect } from 'vitest';
import { test } from './fixtures.js';
import { button, modeButton, notices, playMatch, press, ready, sheet } from './player.js';

test('on a static host, nothing of online play shows, and an invitation says why', async ({
  profile,
  host,
}) => {
  const page = await (await profile.launch({ serviceWorkers: 'block' })).newPage();
  const asked = [];
  page.on('request', (request) => asked.push(request.url().slice(host.url.length)));
  // Many hosts answer any address with the page.
  await page.route('**/api/health', (route) => route.fulfill({ path: 'dist/index.html' }));
  const ofOnline = () => asked.filter((path) => /api\/|lobby/.test(path));
  await page.goto(host.url);
  await ready(page);
  await playMatch(page);
  expect(ofOnline()).toEqual([]);

  await modeButton(page).click();
  await press(page, 'New game of Words');
  await button(page, 'Start').waitFor();
  expect((await page.locator('dialog').allTextContents()).join()).not.toMatch(/online/i);
  expect(ofOnline()).toEqual(['api/health']);

  await page.goto(`${host.url}#/words/join/abc/def`);
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('no server for online play')]);
  expect(await sheet(page).count()).toBe(0);
});
