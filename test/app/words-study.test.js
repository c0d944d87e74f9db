// The Study sheet, and the addresses of its tools.
import { expect } from 'vitest';
import { test } from './fixtures.js';
import { pick, press, ready, sheet } from './player.js';
import { wordsCached } from './words-player.js';

const TOOLS = [
  ['Word tool', '#/words/lookup'],
  ['Record a game', '#/words/recorder'],
  ['Train', '#/words/train'],
];

const hashOf = (page) => expect.poll(() => page.evaluate(() => location.hash));
const openTool = (page, name) =>
  sheet(page)
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();

test('the Play sheet leads to each tool, and Back returns step by step', async ({ profile }) => {
  const page = await profile.open('#/turn/classic');
  await pick(page, 'Study');
  for (const [name, address] of TOOLS) {
    await hashOf(page).toBe('#/words/study');
    await openTool(page, name);
    await hashOf(page).toBe(address);
    await page.goBack();
  }
  await hashOf(page).toBe('#/words/study');
  await page.goBack();
  await hashOf(page).toBe('#/turn/classic');
});

test('a game’s menu leads to the tools, and offline a reload returns to each', async ({ profile, host }) => {
  const page = await profile.open('#/words');
  await wordsCached(page);
  host.stop();
  for (const [name, address] of TOOLS) {
    await press(page, 'Menu', 'Study');
    await openTool(page, name);
    await hashOf(page).toBe(address);
    // The address changes while the tool is still loading what it shows.
    await page.getByRole('dialog', { name: 'Study' }).waitFor({ state: 'hidden' });
    const heading = await sheet(page).getByRole('heading', { level: 2 }).textContent();
    await page.reload();
    await ready(page);
    await page.getByRole('dialog', { name: heading }).waitFor();
    await expect.poll(() => page.evaluate(() => history.state.sheets.length)).toBe(1);
    await hashOf(page).toBe(address);
    await page.goBack();
    await hashOf(page).toBe('#/words');
    await expect.poll(() => sheet(page).count()).toBe(0);
  }
});
