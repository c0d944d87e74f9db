// Choosing a word list, the preview before one is added, and lists that storage cannot give.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { buildLexicon } from '../../src/games/words/rules/index.ts';
import { polishLikeList } from '../support/word-lists.js';
import { violations } from './axe.js';
import { test } from './fixtures.js';
import {
  button,
  cachedFiles,
  chooseFile,
  cutOff,
  downloaded,
  notices,
  playMoves,
  press,
  read,
  reload,
  sheet,
  waitForServiceWorker,
} from './player.js';

/** Tall, since axe takes a switch that has scrolled under the pinned button for too small. */
const NARROW = { viewport: { width: 320, height: 1000 } };
const MIXED = "word,count\ncat,1\ndog,1\nLondon,1\nNASA,1\ncafé,1\nœuf,1\ndon't,1\nTotal,7";
const POLISH = Buffer.from('\xbf\xf3\xb3w\nr\xeaka\nm\xb9ka', 'latin1');
const RUSSIAN = Buffer.from('\xea\xee\xf2\n\xec\xe0\xec\xe0', 'latin1');

const shown = (page) => sheet(page).last().innerText();
const include = (page, name) => page.getByRole('switch', { name });
const idOf = (words) => buildLexicon(words.split(' '), 'Mine').id;

async function preview(page, contents) {
  await press(page, 'New game', 'Word list: Built-in');
  await chooseFile(page, 'Add a list from a file', 'Mine.txt', contents);
  await button(page, 'Add the list').waitFor();
}

async function add(page) {
  await press(page, 'Add the list');
  await page.getByText(/^Added \d/).waitFor();
}

async function startWithList(page) {
  await add(page);
  await press(page, 'Back', 'Start');
  await expect.poll(async () => (await read(page, 'setup')).lexicon).toMatch(/^Mine#/);
  await playMoves(page, ['-']);
}

async function removeList(page) {
  await press(page, 'New game', 'Word list: Mine', 'Remove Mine', 'Remove');
  await page.getByText('Removed Mine.').waitFor();
  await reload(page);
}

/** From the next load on, the lists cannot be read until `listsFail` is turned off. */
function breakListStorage(page) {
  return page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.listsFail = true;
    IDBFactory.prototype.open = function (name, version) {
      if (window.listsFail && name === 'tileturn-words') throw new DOMException('Lost', 'UnknownError');
      return open.call(this, name, version);
    };
  });
}

test('a list stays chosen, however its sheet is closed', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words');
  await preview(page, 'cat\ndog');
  expect(await shown(page)).toMatch(/^Add this list\?\s+Mine\s+2 words\s+CAT, DOG\s+Add the list$/);
  await add(page);
  const closings = [
    () => press(page, 'Close', 'New game'),
    () => press(page, 'Back'),
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
    () => page.mouse.click(5, 5).then(() => press(page, 'New game')),
  ];
  for (const close of closings) {
    await close();
    await press(page, 'Word list: Mine');
    await page.getByRole('button', { name: /^Built-in/ }).click();
    await press(page, 'Word list: Built-in');
    await page.getByRole('button', { name: /^Mine/ }).click();
    await press(page, 'Word list: Mine');
    await button(page, 'Remove Mine').waitFor();
  }
});

test('the preview shows what was changed and left out, and its choices make the list', async ({
  profile,
}) => {
  const page = await profile.open('#/words', NARROW);
  await preview(page, MIXED);
  const text = (await shown(page)).replace(/\s+/g, ' ');
  for (const part of [
    '6 words',
    'Words that lose their accents (1) café → CAFE',
    'œuf → OEUF',
    'Names and abbreviations (2) London, NASA',
    "Characters other than A to Z don't (line 8) 1",
    'Headings word,count (line 1) 1',
  ])
    expect(text).toContain(part);
  expect(await include(page, 'totals').isChecked()).toBe(false);
  expect([await violations(page), await cutOff(page)]).toEqual([[], []]);
  await include(page, 'Names').click();
  await page.getByText('4 words').waitFor();
  await startWithList(page);
  expect((await read(page, 'setup')).lexicon).toBe(idOf('cat dog cafe oeuf'));

  await removeList(page);
  await press(page, 'Choose');
  await chooseFile(page, 'Load the list', 'renamed.csv', MIXED);
  await page.getByText('other words than').waitFor();
  await include(page, 'Names').click();
  await press(page, 'Add the list');
  await expect.poll(() => notices(page)).toEqual([]);
});

test('a file that is not Unicode says so, and is read in the encoding chosen', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words');
  await preview(page, RUSSIAN);
  expect(await shown(page)).toContain('not saved as UTF-8');
  expect(await button(page, 'Add the list').isDisabled()).toBe(true);
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await page.getByRole('alert').getByText('"кот" has a character other than').waitFor();
  await press(page, 'Back');
  expect(await sheet(page).last().getByRole('listitem').count()).toBe(1);

  await chooseFile(page, 'Add a list from a file', 'Mine.txt', POLISH);
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await page.getByText('żółw, ręka, mąka').waitFor();
  expect(await violations(page)).toEqual([]);
  await startWithList(page);
  expect((await read(page, 'setup')).lexicon).toBe(idOf('reka maka'));
});

test('a game from when ß was not read still takes its list’s file', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words');
  await preview(page, 'katze\ntotal');
  await startWithList(page);
  await removeList(page);
  await press(page, 'Choose');
  await chooseFile(page, 'Load the list', 'Mine.csv', 'Katze,1\nStraße,1\nTotal,2');
  await expect.poll(() => notices(page)).toEqual([]);
});

test('a list that cannot be read is not taken for gone', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words');
  await preview(page, 'cat\ndog');
  await startWithList(page);
  await breakListStorage(page);
  await reload(page);
  await press(page, 'New game', 'Word list: Mine');
  await page.getByText('they could not be read').waitFor();
  await press(page, 'Close', 'Menu', 'Your games', 'Backup', 'Export');
  await page.getByText('Exported 1 game. Some word lists may be missing').waitFor();
  await press(page, 'Close', 'Choose');
  await page.getByText('could not be read from this device’s storage').waitFor();
  await page.evaluate('listsFail = false');
  await press(page, 'Try again');
  await expect.poll(() => read(page, 'lexicon')).toMatchObject({ size: 2 });
});

test('a list that storage refuses is said to be unstored only until it is stored', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words');
  await breakListStorage(page);
  await reload(page);
  await preview(page, 'cat\ndog');
  await startWithList(page);
  expect(await notices(page)).toEqual([expect.stringContaining('The word list is not stored yet')]);
  await page.evaluate('listsFail = false');
  await expect.poll(() => notices(page), { timeout: 10_000 }).toEqual([]);
  await press(page, 'New game', 'Word list: Mine');
  await button(page, 'Remove Mine').waitFor();
});

async function chooseTiles(page, language) {
  await press(page, 'New game', 'Language: English');
  await page.getByRole('button', { name: new RegExp(`^${language}`) }).click();
}

test('a list in another language says so, and brings its tiles', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words', NARROW);
  await preview(page, 'año\nniño\nchico');
  expect(await shown(page)).toMatch(/ANO, NINO, CHICO\s+This list seems to be in another language: Spanish/);
  expect([await violations(page), await cutOff(page)]).toEqual([[], []]);
  await press(page, 'Switch the tiles to Spanish');
  await page.getByText('AÑO, NIÑO, CHICO').waitFor();
  await startWithList(page);
  const setup = await read(page, 'setup');
  expect(setup).toMatchObject({
    tiles: 'spanish',
    lexicon: buildLexicon(['año', 'niño', 'chico'], 'Mine', setup).id,
  });

  await removeList(page);
  await press(page, 'Choose');
  await chooseFile(page, 'Load the list', 'renamed.txt', 'chico\nniño\naño');
  await expect.poll(() => notices(page)).toEqual([]);
});

test('a built-in list gives its size until it has been fetched', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words');
  await waitForServiceWorker(page);
  await reload(page);
  await chooseTiles(page, 'French');
  await press(page, 'Word list: Built-in');
  await page.getByText('French. It is fetched once (140 kB)').waitFor();
  const notice = await page.getByRole('link', { name: 'Notices' }).evaluate((link) => link.href);
  expect(await (await fetch(notice)).text()).toContain('Zeke Sikelianos');
  await press(page, 'Back', 'Start');
  await expect.poll(() => cachedFiles(page)).toContainEqual(expect.stringContaining('french-words'));
  await press(page, 'New game', 'Word list: Built-in');
  await button(page, 'Built-in French').waitFor();
});

test('a large list shows its progress, can be cancelled, and survives a backup', { tags: 'slow' }, async ({
  profile,
}) => {
  const file = polishLikeList(600_000);
  const page = await profile.open('#/words', NARROW);
  await chooseTiles(page, 'Polish');
  await press(page, 'Word list: None yet');
  await page.getByText('Polish: these tiles have no built-in word list').waitFor();
  await chooseFile(page, 'Add a list from a file', 'Mine.txt', file);
  await page.getByRole('progressbar').waitFor();
  await press(page, 'Cancel');
  await expect.poll(() => button(page, 'Add a list from a file').isDisabled()).toBe(false);
  expect(await shown(page)).not.toMatch(/Cancel|Mine/);

  await chooseFile(page, 'Add a list from a file', 'Mine.txt', file);
  await startWithList(page);
  const { lexicon } = await read(page, 'setup');
  await press(page, 'Menu', 'Your games', 'Backup');
  const backup = await downloaded(page, 'Export');
  expect(backup.length).toBeLessThan(file.length / 3);

  await profile.quit();
  const fresh = await profile.open('#/words');
  await press(fresh, 'Menu', 'Your games', 'Backup');
  await chooseFile(fresh, 'Import', 'backup.json', backup);
  await fresh.getByText('1 word list.').waitFor();
  await press(fresh, 'Close');
  await chooseTiles(fresh, 'Polish');
  await press(fresh, 'Start');
  await expect.poll(() => fresh.evaluate(() => document.querySelector('#board').lexicon?.id)).toBe(lexicon);
});

test('the first backup with lists in other sets imports whole', { tags: 'slow' }, async ({ profile }) => {
  const golden = readFileSync('test/golden/backup-2-tile-lists.json', 'utf8');
  const page = await profile.open('#/words');
  await press(page, 'Menu', 'Your games', 'Backup');
  await chooseFile(page, 'Import', 'backup.json', golden);
  await page.getByText('3 word lists.').waitFor();
  const { lists } = JSON.parse(await downloaded(page, 'Export'));
  expect(new Set(lists)).toEqual(new Set(JSON.parse(golden).lists));
});
