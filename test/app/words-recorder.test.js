// Recording a game that was played over the board.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { LAYOUTS } from '../../src/games/words/rules/layouts.ts';
import { violations } from './axe.js';
import { PHONE, test } from './fixtures.js';
import { button, chooseFile, downloaded, press, reload } from './player.js';

const ADDRESS = '#/words/recorder';
const GOLDEN = readFileSync('test/golden/words-recording-1.json', 'utf8');

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const space = (page, name) => page.locator(`words-recorder-board [data-cell=${name}]`);
const moves = (page) => page.getByRole('list', { name: 'Moves' }).getByRole('button');
const scores = (page) => page.locator('.recorded-players b').allInnerTexts();
const preview = (page) => page.locator('#move-preview').innerText();

async function typeMoves(page, ...texts) {
  for (const text of texts) {
    await field(page, 'Move').fill(text);
    await page.keyboard.press('Enter');
  }
}

test('a game is typed from the keyboard, corrected, reviewed and exported', async ({ profile }) => {
  const page = await profile.open(ADDRESS, { viewport: { width: 1280, height: 800 } });
  await field(page, 'Who went first').fill('Ann Lee');
  await field(page, 'Who went second').fill('Bo');
  await field(page, 'Rack').focus();
  await page.keyboard.type('aeoqtuz\n8h quota\n');
  await typeMoves(page, 'j6 atoms 12');
  // Ann's last rack was typed, so her next is asked for, and a plus stands for what she kept.
  await page.keyboard.type('+z\n8h quotas\n');
  await page
    .getByRole('alert')
    .getByText('The rack EZZ has more of the tile Z than the set has left.')
    .waitFor();
  expect(await field(page, 'Move').inputValue()).toBe('8h quotas');
  await field(page, 'Rack').fill('ezs');
  await page.keyboard.press('Enter');
  await typeMoves(page, 'x 4');
  await expect.poll(() => scores(page)).toEqual(['45', '12']);
  expect(await moves(page).nth(1).innerText()).toContain('It works out as 11.');

  await moves(page).first().click();
  await typeMoves(page, '8h quote');
  const notice = await page.getByText('1 move no longer fits.').boundingBox();
  expect(notice.y).toBeLessThan((await page.locator('.move-form').boundingBox()).y);
  expect(await moves(page).nth(2).innerText()).toMatch(/8H \(QUOTA\)S.*L8 already has the letter E\./s);
  expect(await violations(page)).toEqual([]);
  await press(page, 'Review', 'Use that part');
  await button(page, 'Play from here').waitFor();
  await page.goBack();
  await page.getByText('It is now in Your games.').waitFor();
  await press(page, 'Correct move 3');
  await typeMoves(page, '8h quotes');

  await moves(page).nth(3).click();
  await press(page, 'Insert before', 'Challenge bonus', 'Add');
  await moves(page).nth(1).click();
  await press(page, 'Delete');
  await expect.poll(() => scores(page)).toEqual(['30', '20']);
  await press(page, 'Undo');
  expect((await downloaded(page, 'Download GCG')).match(/^(>|#player).*/gm)).toEqual([
    '#player1 Ann_Lee Ann Lee',
    '#player2 Bo Bo',
    '>Ann_Lee: AEOQTUZ 8H QUOTE +30 30',
    '>Bo: AMST J6 AT.MS +12 12',
    '>Ann_Lee: ESZ 8H .....S +15 45',
    '>Ann_Lee: ESZ (challenge) +5 50',
    '>Bo: AAAA -4 +0 12',
  ]);

  // The corrected game has replaced the copy that was reviewed.
  await page.getByText('It is now in Your games.').waitFor();
  // Part of the game does not replace the whole.
  await moves(page).first().click();
  await typeMoves(page, '8h quota');
  await press(page, 'Review', 'Use that part');
  await button(page, 'Play from here').waitFor();
  await page.goBack();
  await page.getByText('Your games keeps its earlier copy').waitFor();
  await press(page, 'Close', 'Menu', 'Your games');
  const kept = page.getByRole('button', { name: /^Review/ });
  await expect.poll(() => kept.allInnerTexts()).toEqual([expect.stringMatching(/Ann Lee v Bo\s+50 – 12/)]);
});

test('a phone taps spaces and blanks, and loses nothing to a reload, Back or another recording', async ({
  profile,
}) => {
  const page = await profile.open(ADDRESS, PHONE);
  await space(page, 'h8').tap();
  await space(page, 'h8').tap();
  await page.keyboard.type('QUOTA');
  await space(page, 'h9').tap();
  expect(await field(page, 'Move').inputValue()).toBe('H8 QuOTA');
  expect(await preview(page)).toContain('QUOTA +28');
  await press(page, 'Play across instead', 'Add');
  await field(page, 'Move').fill('j6 ato');
  await moves(page).first().tap();
  await field(page, 'Score').fill('29');

  await reload(page);
  expect(await field(page, 'Score').inputValue()).toBe('29');
  await press(page, 'Save');
  await page.goBack();
  await page.goForward();
  expect(await field(page, 'Move').inputValue()).toBe('j6 ato');

  await press(page, 'Recordings', 'Record another game');
  await expect.poll(() => scores(page)).toEqual(['0', '0']);
  await field(page, 'Who went first').fill('Cy');
  const other = await profile.open(ADDRESS);
  await typeMoves(other, '8h cat');
  await expect.poll(() => scores(page)).toEqual(['10', '0']);
  await other.close();

  await press(page, 'Recordings', 'Delete Cy v Player 2', 'Delete');
  expect(await violations(page)).toEqual([]);
  expect(await page.locator('.recordings li').count()).toBe(1);
  await page.getByRole('button', { name: /^Player 1 v Player 2/ }).tap();
  await expect.poll(() => scores(page)).toEqual(['29', '0']);
});

test('a version 1 recording opens whole, and a newer one is left alone', async ({ profile }) => {
  const page = await profile.open('#/words');
  const { began } = JSON.parse(GOLDEN);
  const items = { [`recording.${began}`]: GOLDEN, 'recording.1': '{"version":2}', 'open-recording': began };
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`tileturn.v1.${key}`, value);
  }, items);
  await page.goto(page.url().replace(/#.*/, ADDRESS));
  await expect.poll(() => scores(page)).toEqual(['34', '-26']);
  await expect.poll(() => moves(page).count()).toBe(12);
  await press(page, 'Save');
  await expect.poll(() => scores(page)).toEqual(['48', '-26']);
  expect(await field(page, 'Move').inputValue()).toBe('tim');
  await press(page, 'Recordings');
  await page.getByText('Some recordings are damaged, or from a newer version').waitFor();
  expect(await page.evaluate(() => localStorage.getItem('tileturn.v1.recording.1'))).toBe('{"version":2}');
});

test('a backup brings a recording once, and keeps one that has gone another way', async ({ profile }) => {
  const page = await profile.open('#/words');
  const recording = JSON.parse(GOLDEN);
  const branch = { ...recording, entries: [{ rack: '', move: '8H CAT', score: '' }] };
  await press(page, 'Menu', 'Your games', 'Backup');
  const empty = JSON.parse(await downloaded(page, 'Export'));
  const bring = (recordings) =>
    chooseFile(page, 'Import', 'backup.json', JSON.stringify({ ...empty, recordings }));
  await bring([recording, { ...recording, version: 2 }]);
  await page.getByText('Recording 2: It is damaged, or from a newer version').waitFor();
  const others = [
    branch,
    { ...recording, names: ['Ann Lee', 'Cy'] },
    { ...recording, tiles: 'french' },
    { ...recording, layout: Object.keys(LAYOUTS).find((name) => name !== recording.layout) },
    { ...recording, leftovers: 'doubled' },
    { ...recording, next: { ...recording.next, move: 'pass' } },
    { ...recording, change: { ...recording.change, index: 0 } },
  ];
  const earlier = {
    ...recording,
    names: ['', ''],
    entries: recording.entries.slice(0, 2),
    change: undefined,
  };
  await bring([recording, ...others, earlier, recording, ...others]);
  await page.getByText(/Imported.*recordings/).waitFor();
  const { recordings } = JSON.parse(await downloaded(page, 'Export'));
  expect(recordings.sort((one, other) => one.began - other.began)).toEqual([
    recording,
    ...others.map((other, index) => ({ ...other, began: recording.began + 1 + index })),
  ]);
});

test('where storage is full, the recorder says so, and the game can still be downloaded', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open(ADDRESS);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        for (let copy = 0; ; copy++) localStorage.setItem(`${size} ${copy}`, 'x'.repeat(size));
      } catch {
        // The next, smaller size fills what is left.
      }
    }
  });
  await typeMoves(page, '8h cat');
  await page.getByText('Download the game before you close this page.').waitFor();
  await page.goBack();
  await page.goForward();
  expect(await downloaded(page, 'Download GCG')).toContain('8H CAT +10 10');
});
