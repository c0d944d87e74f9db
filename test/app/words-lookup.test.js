import { expect } from 'vitest';
import { violations } from './axe.js';
import { PHONE, test } from './fixtures.js';
import { button, cachedFiles, cell, chooseFile, playMoves, press, read, reload, sheet } from './player.js';
import { rackOf, wordsCached } from './words-player.js';

/** MICE runs across from H8, and CATS down from J8. */
const POSITION = `${'15/'.repeat(7)}7MICE4/9A5/9T5/9S5/15/15/15/15 AEINRSZ/ 0/0 0`;
const GAME = `#/words?${new URLSearchParams({ seed: 'a', cgp: POSITION })}`;
const CLOSED = 'words cannot be looked up while you are in a game with challenges';

const field = (page) => sheet(page).getByRole('textbox');
const answer = (page) => sheet(page).getByRole('status').innerText();
const found = (page) => page.locator('.found-words li').allInnerTexts();
const card = (page) => page.getByRole('dialog', { name: 'Definition' });
const chooseList = (page, label) => page.getByLabel('Word list').selectOption({ label });
const fetchesOf = (host) => host.served.filter(([file]) => file.includes('optional/definitions')).length;

async function judge(page, text) {
  await field(page).fill(text);
  await field(page).press('Enter');
  await page.locator('.verdict, .refusal').waitFor();
  return answer(page);
}

async function search(page, tool, text) {
  await press(page, tool);
  await field(page).fill(text);
}

function openTool(page) {
  return page.evaluate(() => location.assign('#/words/lookup'));
}

test('offline, the tool judges, and finds anagrams, patterns, hooks and short words', async ({
  profile,
  host,
}) => {
  const page = await profile.open('#/words');
  await wordsCached(page);
  host.stop();
  await openTool(page);
  await reload(page);

  expect(await judge(page, 'ze, Café  qi')).toMatch(/^The play stands\.\s+ZE, CAFE, QI$/);
  const failures = [];
  for (const text of ['qi zx', 'qx za']) {
    expect(await judge(page, text)).toContain('The play does not stand.');
    failures.push((await sheet(page).innerHTML()).replace(/Q., Z./, ''));
  }
  expect(failures[0]).toBe(failures[1]);
  expect(await violations(page)).toEqual([]);
  await field(page).fill('qi');
  await expect.poll(() => answer(page)).toBe('');
  expect(await judge(page, 'q1')).toBe('"Q1" has "1", which is no tile of this set.');

  await search(page, 'Anagrams', 'z q u ?');
  await expect.poll(() => found(page)).toEqual(expect.arrayContaining(['QUIZ', 'SUQ', 'ZE']));
  expect(await page.locator('.found-words u').first().innerText()).toBe('I');
  await search(page, 'Patterns', '*');
  await expect.poll(() => answer(page)).toMatch(/^Only the first 2,000 of 270,\d+ words are shown\.$/);
  await search(page, 'Patterns', 'z.');
  await expect.poll(() => found(page)).toEqual(['ZA', 'ZE', 'ZO']);
  await search(page, 'Hooks', 'quire');
  await expect.poll(() => found(page)).toEqual(['SQUIRE', 'QUIRED', 'QUIRES']);
  expect(await violations(page)).toEqual([]);
  await press(page, 'Short words');
  await page.getByRole('heading', { name: '2 tiles · 127 words' }).waitFor();

  await chooseList(page, 'English, earlier list (standard-1)');
  await page.getByRole('heading', { name: '2 tiles · 126 words' }).waitFor();
  await chooseList(page, 'French');
  await page.getByText('The word list could not be loaded.').waitFor();
});

test('it searches Spanish tiles, and the player’s own list', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words');
  await press(page, 'New game', 'Word list: Built-in');
  await chooseFile(page, 'Add a list from a file', 'Pets.txt', 'cat\ncats\nzzyzx');
  await press(page, 'Add the list');
  await page.getByText('Added 3 words.').waitFor();
  await openTool(page);
  await chooseList(page, 'Pets');
  expect(await judge(page, 'zzyzx cats')).toContain('The play stands.');
  expect(await judge(page, 'dog')).toContain('does not stand');

  await chooseList(page, 'Spanish');
  expect(await judge(page, 'año chillón')).toContain('The play stands.');
  await search(page, 'Anagrams', 'ñ a ch o');
  await expect.poll(() => found(page)).toEqual(expect.arrayContaining(['AÑO', 'CHAO']));
});

test('definitions are downloaded only when asked for, and then work offline', async ({ profile, host }) => {
  const page = await profile.open(GAME);
  await wordsCached(page);
  await cell(page, 'i8').click();
  await card(page).getByText('Definitions are a download of 2.4 MB').waitFor();
  expect(fetchesOf(host)).toBe(0);
  host.edit = (file, body) => (file.includes('optional/') ? undefined : body);
  await press(page, 'Download');
  await card(page).getByText('could not be downloaded').waitFor();
  host.edit = (_file, body) => body;
  await press(page, 'Download');
  await card(page).getByText('noun, a form of MOUSE').waitFor();
  expect([fetchesOf(host), await violations(page)]).toEqual([1, []]);
  await expect.poll(() => cachedFiles(page)).toContainEqual(expect.stringMatching(/^definitions-.*json$/));

  host.stop();
  await reload(page);
  await cell(page, 'j8').click();
  await expect.poll(() => card(page).locator('.headword').allInnerTexts()).toEqual(['MICE', 'CATS']);
  await card(page).getByText('feline mammal').waitFor();

  await openTool(page);
  await search(page, 'Define', 'went aal');
  await expect.poll(() => answer(page)).toMatch(/WENT\s+verb, a form of GO.*AAL\s+There is no definition/s);
  await search(page, 'Anagrams', 'iq');
  await press(page, 'QI');
  await card(page).getByText('life energy').waitFor();
  await page.keyboard.press('Escape');
  await card(page).waitFor({ state: 'detached' });
  expect(await found(page)).toEqual(['QI']);
  expect(await page.evaluate(async () => (await fetch('definitions-notices.txt')).text())).toContain(
    'Princeton',
  );
});

test('a tapped word’s card lies off the board, and keeps nobody from laying or zooming', async ({
  profile,
}) => {
  const page = await profile.open(GAME, PHONE);
  await cell(page, 'h8').tap();
  const [box, corner] = [await card(page).boundingBox(), await cell(page, 'a1').boundingBox()];
  expect(box.y + box.height).toBeLessThanOrEqual(corner.y);

  // The tap that closes the card also chooses the tile, and a tap on a word is then a try at laying it.
  await page.locator('[data-slot]').first().tap();
  await cell(page, 'i8').tap();
  await cell(page, 'l8').tap();
  await expect.poll(async () => (await rackOf(page))[0]).toContain('L8');
  expect(await card(page).count()).toBe(0);

  const viewport = page.locator('#board .viewport');
  const wasZoomed = await viewport.getAttribute('data-zoomed');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, 'j9').tap();
  await cell(page, 'j9').tap();
  await page.clock.runFor(1000);
  await page.clock.resume();
  expect(await viewport.getAttribute('data-zoomed')).not.toBe(wasZoomed);
  expect(await page.locator('words-definition-card').count()).toBe(0);
});

test('Enter on a played word defines it, in a game and in its review, and still plays tiles', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open(GAME);
  await cell(page, 'j10').press('Enter');
  await expect.poll(() => card(page).locator(':focus').innerText()).toContain('CATS');
  await page.keyboard.press('Escape');
  expect(await page.locator('#board [data-cell]:focus').getAttribute('data-cell')).toBe('j10');

  await cell(page, 'i10').press('a');
  await cell(page, 'j10').press('Enter');
  await expect.poll(async () => (await read(page, 'state')).log[0]?.words).toEqual(['AT']);

  await press(page, 'Menu', 'Review this game', 'Look anyway');
  const review = page.getByRole('dialog', { name: 'Review' });
  await review.locator('[data-cell=h8]').press('Enter');
  await card(page).getByText('MICE').waitFor();
  await page.keyboard.press('Escape');
  await card(page).waitFor({ state: 'detached' });
  expect(await review.isVisible()).toBe(true);
});

test('a game with challenges closes the tool and the definitions, until it is over or long left', async ({
  profile,
}) => {
  const context = await profile.launch();
  await context.clock.install();
  const page = await profile.open('#/words');
  const startGame = async () => {
    await press(page, 'New game');
    await page.getByRole('switch', { name: /^Club game/ }).click();
    await press(page, 'Start');
    await sheet(page).waitFor({ state: 'detached' });
  };
  async function expectTool(isOpen, reason = CLOSED) {
    await openTool(page);
    await (isOpen ? button(page, 'Anagrams') : page.getByText(reason)).waitFor();
    expect(await field(page).count()).toBe(isOpen ? 1 : 0);
    await press(page, 'Close');
    await expect.poll(() => page.url()).not.toContain('lookup');
  }

  await startGame();
  await expectTool(false);
  await playMoves(page, ['-']);
  await expect.poll(async () => (await read(page, 'state')).board[112]).not.toBe('.');
  await cell(page, 'h8').click();
  await card(page).getByText(CLOSED).waitFor();
  await press(page, 'Close');

  await startGame();
  expect(await read(page, 'setup')).not.toHaveProperty('challenge');
  await expectTool(false, 'while another game, one with challenges, is unfinished');
  await context.clock.fastForward('01:01:00');
  await expectTool(true);

  await startGame();
  await expectTool(false);
  await playMoves(page, ['resign']);
  await expectTool(true);
});

test('new games take standard-2, while a link’s game keeps standard-1', async ({ profile }) => {
  const page = await profile.open('#/words');
  expect(await read(page, 'setup')).toMatchObject({ lexicon: 'standard-2' });
  const remembered = {
    seats: [{ name: '' }, { name: '' }],
    first: 0,
    layout: 'meadow',
    rack: 7,
    lexicon: 'standard-1',
  };
  await page.evaluate(
    (choices) => localStorage.setItem('tileturn.v1.words-choices', choices),
    JSON.stringify(remembered),
  );
  await press(page, 'New game', 'Start');
  await expect.poll(() => read(page, 'setup')).toMatchObject({ players: [{}, {}], lexicon: 'standard-2' });

  const linked = await profile.open(GAME);
  await playMoves(linked, ['K7 Z.']);
  expect((await read(linked, 'state')).log).toEqual([]);
  await linked.evaluate(() => {
    const board = document.querySelector('#board');
    board.record = board.record.replace('standard-1', 'standard-2');
  });
  await playMoves(linked, ['K7 Z.']);
  expect((await read(linked, 'state')).log[0].words).toEqual(['ZE']);
});

test('the tool starts with the list of a game that has just ended', async ({ profile }) => {
  const page = await profile.open('#/words?seed=a&tiles=french');
  await playMoves(page, ['resign']);
  await page.evaluate(() => location.assign('#/words/lookup'));
  expect(await page.getByLabel('Word list').locator(':checked').innerText()).toBe('French');
});
