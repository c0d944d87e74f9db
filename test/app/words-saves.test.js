import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { test } from './fixtures.js';
import {
  button,
  chooseFile,
  chooseMode,
  downloaded,
  movesOf,
  notices,
  playMatch,
  playMoves,
  press,
  read,
  reload,
  returnToTab,
  sheet,
} from './player.js';
import { plantStorage, recordsIn, storedSaves, storedValues, withLanguageSetting } from './storage.js';
import { playTurn } from './words-player.js';

const readGolden = (name) => JSON.parse(readFileSync(`test/golden/${name}.json`, 'utf8'));
const [golden, backup] = ['storage-1-words', 'backup-2'].map(readGolden);
const { playing } = golden.saves;
const LIST = '\uFEFFcat a small animal\r\n\r\nZZT\r\nAt\r\n';

test('two tabs follow one game, or part ways, and Turn’s own pointers stay Turn’s', { tags: 'slow' }, async ({
  profile,
  host,
}) => {
  const first = await profile.open('#/turn/classic');
  await playMatch(first);
  const [turn] = await storedSaves(profile, host);
  await chooseMode(first, 'Words');
  await playTurn(first);
  const second = await profile.open();
  await playTurn(first);
  await returnToTab(second);
  await expect.poll(() => movesOf(second)).toHaveLength(4);

  await playTurn(first);
  await playMoves(second, ['-']);
  const records = [await read(first, 'record'), await read(second, 'record')];
  expect((await recordsIn(profile, host)).sort()).toEqual([turn.record, ...records].sort());
  for (const tab of [second, first]) await reload(tab);
  expect([await read(first, 'record'), await read(second, 'record')]).toEqual(records);
  // In the order of their keys: last, turn/classic and words/current. An older release opens the first.
  expect(await storedValues(profile, host, 'current')).toEqual([turn.id, turn.id, expect.any(String)]);
});

test('two tabs that each make the computer’s move stay one game', async ({ profile, host }) => {
  const record = JSON.parse(playing.record);
  const waiting = { ...playing, record: JSON.stringify({ ...record, moves: record.moves.slice(0, -1) }) };
  await plantStorage(profile, host, { saves: { playing: waiting }, current: golden.current });
  // Neither computer can answer until both tabs have loaded the game.
  const held = [];
  await profile.context.route('**/assets/words/*word-list-*.js', (route) => held.push(route));
  await profile.context.route('**/sw.js', (route) => route.abort());
  const tabs = [await profile.context.newPage(), await profile.context.newPage()];
  for (const tab of tabs) await tab.goto(`${host.url}#/words`);
  for (const tab of tabs) await tab.locator('[data-slot]').first().waitFor();
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) await route.continue();
  for (const tab of tabs) await expect.poll(() => movesOf(tab)).toHaveLength(record.moves.length);
  expect(await recordsIn(profile, host)).toEqual([await read(tabs[0], 'record')]);
});

test('without storage, no game or list is lost during the visit', { tags: 'slow' }, async ({ profile }) => {
  profile.setPreferences({ profile: { default_content_setting_values: { cookies: 2 } } });
  const page = await profile.open('#/words', { onDisk: true });
  await playTurn(page);
  const record = await read(page, 'record');
  expect(await notices(page)).toEqual([expect.stringContaining('Storage is blocked')]);
  await press(page, 'OK', 'New game', 'Import a game or a position');
  await chooseFile(page, 'Choose a file', 'game.gcg', '#player1 a A\n#player2 b B\n>a: AT 8G AT +4 4');
  await button(page, 'Play from here').waitFor();
  await press(page, 'Back', 'Back', 'Word list: Built-in');
  await chooseFile(page, 'Add a list from a file', 'Pets.txt', LIST);
  await press(page, 'Add the list');
  await page.getByText('Added 3 words.').waitFor();
  await press(page, 'Back', 'Start');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await press(page, 'Menu', 'Your games', 'Backup', 'Export');
  await page.getByText('Exported 2 games and 1 word list.').waitFor();
  await press(page, 'Back');
  await page.getByRole('button', { name: 'Your turn' }).click();
  await expect.poll(() => read(page, 'record')).toBe(record);
});

test.for([
  ['a newer save', { ...playing, version: 3 }, 'newer version'],
  ['an illegal move', { ...playing, record: playing.record.replace('"moves":["', '$&z') }, 'Move 1'],
])(
  '%s is set aside, unchanged, and Words starts',
  { tags: 'slow' },
  async ([, value, reason], { profile, host }) => {
    await plantStorage(profile, host, { saves: { playing: value }, current: golden.current });
    const page = await profile.open('#/words');
    await expect.poll(() => notices(page)).toEqual([expect.stringContaining('set aside')]);
    await playTurn(page);
    expect(await storedSaves(profile, host)).toContainEqual(value);
    await press(page, 'Menu');
    expect(await page.locator('.aside').innerText()).toContain(reason);
  },
);

test('the first stored games, choices and word list open whole, as does their backup', async ({
  profile,
  host,
}) => {
  await plantStorage(profile, host, golden);
  const page = await profile.open();
  expect([await read(page, 'record'), await read(page, 'arrangement')]).toEqual([
    playing.record,
    golden.localStorage[`tileturn.v1.arrangement.${playing.began}`],
  ]);
  await press(page, 'New game');
  await button(page, 'Word list: Pets').waitFor();
  await press(page, 'Close', 'Menu', 'Your games', 'Backup');
  expect(JSON.parse(await downloaded(page, 'Export'))).toEqual(withLanguageSetting(backup));

  await profile.quit();
  const fresh = await profile.open();
  await press(fresh, 'Menu', 'Your games', 'Backup');
  await chooseFile(fresh, 'Import', 'backup.json', JSON.stringify(backup));
  await fresh.getByText('Imported 3 games and 1 word list.').waitFor();
  expect(JSON.parse(await downloaded(fresh, 'Export'))).toEqual(withLanguageSetting(backup));
  await press(fresh, 'Close');
  await chooseMode(fresh, 'Words');
  expect(await read(fresh, 'record')).toBe(playing.record);
});

test('a player’s own list is played with, refused if bad, and asked for once it is gone', async ({
  profile,
}) => {
  const page = await profile.open('#/words');
  await press(page, 'New game', 'Word list: Built-in');
  await chooseFile(page, 'Add a list from a file', 'icon.png', readFileSync('public/icon-192.png'));
  expect(await sheet(page).getByRole('alert').innerText()).toContain('Nothing was changed.');
  // Made in the page, since sending it there takes seconds.
  await page.locator('input[type=file]').evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(102_000_000)], 'huge.txt'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
  });
  await page.getByText('over the limit of 100 MB').waitFor();
  await chooseFile(page, 'Add a list from a file', 'Pets.txt', LIST);
  await press(page, 'Add the list');
  await page.getByText('Added 3 words.').waitFor();
  expect(await sheet(page).getByRole('listitem').count()).toBe(2);
  await press(page, 'Back', 'Start');
  await expect.poll(async () => (await read(page, 'setup')).lexicon).toMatch(/^Pets#/);
  await playMoves(page, ['-']);
  await reload(page);
  expect(await read(page, 'lexicon')).toMatchObject({ size: 3 });

  const removeList = async () => {
    await press(page, 'New game');
    await page.getByRole('button', { name: /^Word list/ }).click();
    await press(page, 'Remove Pets', 'Remove');
    await page.getByText('Removed Pets.').waitFor();
    await reload(page);
    await press(page, 'Choose');
  };
  await removeList();
  await chooseFile(page, 'Load the list', 'Pets.txt', 'dog');
  await page.getByText('other words than').waitFor();
  await chooseFile(page, 'Load the list', 'renamed.txt', 'at\ncat\nzzt');
  await expect.poll(() => notices(page)).toEqual([]);
  await press(page, 'Menu', 'Your games', 'Backup');
  const file = await downloaded(page, 'Export');
  await press(page, 'Close');
  await removeList();
  await press(page, 'Close', 'Menu', 'Your games', 'Backup');
  await chooseFile(page, 'Import', 'backup.json', file);
  await expect.poll(() => notices(page)).toEqual([]);
  await press(page, 'Close');
  await removeList();
  await press(page, 'Go on with the built-in list');
  await expect.poll(() => notices(page)).toEqual([]);
  await playTurn(page);
  expect(await movesOf(page)).toHaveLength(4);
  await press(page, 'Menu', 'Your games');
  await expect.poll(() => page.locator('.thumbnails button').count()).toBe(1);
});
