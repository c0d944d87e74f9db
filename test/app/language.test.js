import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { violations } from './axe.js';
import { test } from './fixtures.js';
import {
  button,
  cachedFiles,
  notices,
  playMatch,
  press,
  read,
  ready,
  reload,
  returnToTab,
} from './player.js';

const FRENCH = { locale: 'fr-CA' };
const FRENCH_FILE = readdirSync('dist/assets/optional').find((name) => name.startsWith('app-fr-'));

const languageOf = (page) => page.evaluate(() => document.documentElement.lang);
const optionalServed = (host) => host.served.flatMap(([file]) => file.match(/optional\/(.+)/)?.[1] ?? []);
const choose = (page, language) => page.getByRole('dialog').getByRole('combobox').selectOption(language);
const withhold = (file, body) => (file.includes('optional/') ? undefined : body);

test('a first visit is in the browser’s language from its first frame, and then plays offline', async ({
  profile,
  host,
}) => {
  const context = await profile.launch(FRENCH);
  await context.addInitScript(() => {
    new MutationObserver(() => {
      window.firstLabel ??= document.querySelector('.mode')?.ariaLabel;
    }).observe(document, { childList: true, subtree: true });
  });
  const page = await profile.open('', { firstVisit: true });
  expect(await page.evaluate(() => window.firstLabel)).toMatch(/^Mode\s:/);
  expect(await languageOf(page)).toBe('fr');
  await expect.poll(() => cachedFiles(page)).toContain(FRENCH_FILE);
  expect(new Set(optionalServed(host))).toEqual(new Set([FRENCH_FILE]));

  host.stop();
  await reload(page);
  await button(page, 'Indice').waitFor();
});

test('the menu changes the language of all that is open, and the choice is kept', async ({
  profile,
  host,
}) => {
  const page = await profile.open();
  await playMatch(page);
  const record = await read(page, 'record');
  await press(page, 'Menu');
  await page.getByRole('dialog').waitFor();
  const names = await page.getByRole('combobox', { name: 'Language' }).locator('option').allInnerTexts();
  expect(names).toEqual(['Automatic', 'English', 'Deutsch', 'Español', 'Français']);
  expect(await violations(page)).toEqual([]);
  expect(optionalServed(host)).toEqual([]);

  await choose(page, 'fr');
  await button(page, 'Vos parties').waitFor();
  await press(page, 'Fermer');
  await button(page, 'Indice').waitFor();
  expect(await read(page, 'record')).toBe(record);

  await reload(page);
  await press(page, 'Menu');
  await page.getByRole('combobox', { name: 'Langue' }).selectOption('auto');
  await press(page, 'Close');
  await button(page, 'Hint').waitFor();
  expect(await languageOf(page)).toBe('en');
});

test('a translation that cannot be fetched leaves English, and says so only if it was chosen', async ({
  profile,
  host,
}) => {
  host.edit = withhold;
  const page = await profile.open('', FRENCH);
  await button(page, 'Hint').waitFor();
  expect(await notices(page)).toEqual([]);

  await press(page, 'Menu');
  await choose(page, 'fr');
  await page.getByRole('alert').getByText('Your language could not be loaded').waitFor();
  await reload(page);
  host.edit = (_file, body) => body;
  await press(page, 'Try again');
  await button(page, 'Indice').waitFor();
  expect(await notices(page)).toEqual([]);
});

test('an update brings its own copy of the language that the device has, and no other', {
  tags: 'slow',
}, async ({ profile, host }) => {
  await profile.enableUpdates();
  const page = await profile.open('', FRENCH);
  await expect.poll(() => cachedFiles(page)).toContain(FRENCH_FILE);
  const newer = 'app-fr-newer.json';
  host.aliases.set(`assets/optional/${newer}`, `assets/optional/${FRENCH_FILE}`);
  host.edit = (file, body) => {
    if (file.endsWith(newer)) return String(body).replace('"Indice"', '"Astuce"');
    if (!/\.(js|html)$/.test(file)) return body;
    return String(body)
      .replace(FRENCH_FILE, newer)
      .replace(/(?=","url":"index\.html")/, 'newer');
  };
  const update = page.locator('[data-topic=update] .primary');
  await expect.poll(() => returnToTab(page).then(() => update.count()), { timeout: 45_000 }).toBe(1);

  host.stop();
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await ready(page);
  await button(page, 'Astuce').waitFor();
  expect(new Set(optionalServed(host))).toEqual(new Set([FRENCH_FILE, newer]));
});

test('the pseudo-locale runs right to left, and keeps the markup and the board', async ({ profile }) => {
  const page = await profile.open('', { locale: 'ar-XB' });
  expect(await page.locator('html').getAttribute('dir')).toBe('rtl');
  const [a1, b1] = await Promise.all(
    ['a1', 'b1'].map((name) => page.locator(`[data-cell=${name}]`).boundingBox()),
  );
  expect(a1.x).toBeLessThan(b1.x);

  await page.locator('header button').last().click();
  await page.getByRole('dialog').waitFor();
  await page.locator('menu-sheet .pair button').nth(1).click();
  const help = page.getByRole('dialog').last();
  await help.locator('kbd').first().waitFor();
  expect(await help.innerText()).not.toMatch(/[a-z]{3}/i);
});

test('a browser in Arabic does not get the pseudo-locale', async ({ profile, host }) => {
  const page = await profile.open('', { locale: 'ar' });
  expect([await languageOf(page), optionalServed(host)]).toEqual(['en', []]);
});
