// Choosing the tiles of a new game, and playing with them.
import { expect } from 'vitest';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { hasWord } from '../../src/games/words/rules/index.ts';
import { violations } from './axe.js';
import { test } from './fixtures.js';
import {
  button,
  cachedFiles,
  chooseFile,
  cutOff,
  notices,
  playMoves,
  press,
  read,
  reload,
  sheet,
} from './player.js';
import { dragMove, topMove, wordsCached } from './words-player.js';

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const GREEK = 'Τα πλακίδιά μου\r\nΓράμμα;Πλήθος;Αξία\r\nΑ;30;1\r\nΜ;20;3\r\n';

const listsFetched = (host) => [
  ...new Set(host.served.flatMap(([file]) => file.match(/\w+(?=-words-[^n])/) ?? [])),
];
const turnOf = async (page) => (await read(page, 'state')).turn;

async function playAndGetReply(page) {
  const state = await read(page, 'state');
  await dragMove(page, state, await topMove(state));
  await expect.poll(() => turnOf(page)).toBe(state.turn + 2);
}

test('French is fetched when it is chosen, and plays offline after a reload', async ({ profile, host }) => {
  const page = await profile.open('#/words');
  await wordsCached(page);
  expect(listsFetched(host)).toEqual([]);

  await press(page, 'New game', 'Language: English', 'French', 'Start');
  await expect.poll(() => read(page, 'setup')).toMatchObject({ tiles: 'french', lexicon: 'french-1' });
  await playAndGetReply(page);
  expect(listsFetched(host)).toEqual(['french']);
  await expect.poll(() => cachedFiles(page)).toContainEqual(expect.stringMatching(/^french-words-[^n]/));

  host.stop();
  await reload(page);
  await playAndGetReply(page);
  const { log, racks, bag, board } = await read(page, 'state');
  const french = await standardLexicon('french');
  const words = log.flatMap((turn) => turn.words);
  expect(words.length).toBeGreaterThanOrEqual(2);
  expect(words.filter((word) => !hasWord(french, word))).toEqual([]);
  expect(racks.join('') + bag + board.replaceAll('.', '')).toHaveLength(102);
  expect(await notices(page)).toEqual([]);
});

test('a list that stalls holds up no other game, and is used when it comes', async ({ profile, host }) => {
  const context = await profile.launch({ serviceWorkers: 'block' });
  await context.clock.install();
  const stalled = new Promise((resolve) => context.route(/french-words/, resolve));
  const page = await context.newPage();
  await page.goto(`${host.url}#/words?seed=stall&tiles=french`);
  await page.getByText('Fetching the word list').first().waitFor();
  await page.clock.fastForward(15_000);
  await page.getByText('The word list could not be fetched.').first().waitFor();

  await press(page, 'New game', 'Start');
  await expect.poll(() => read(page, 'setup')).toMatchObject({ lexicon: 'standard-2' });
  await playAndGetReply(page);

  await (await stalled).continue();
  await page.goto(`${host.url}#/words?seed=stall&tiles=french`);
  await expect.poll(() => read(page, 'setup')).toMatchObject({ lexicon: 'french-1' });
  await playAndGetReply(page);
});

test('a browser in Spanish is dealt Spanish tiles, but a link without a set stays English', async ({
  profile,
}) => {
  const page = await profile.open('#/words', { locale: 'es-MX' });
  expect(await read(page, 'setup')).toMatchObject({ tiles: 'spanish', lexicon: 'spanish-1' });
  const linked = await profile.open('#/words?seed=abc');
  expect(await read(linked, 'setup')).not.toHaveProperty('tiles');
});

test('a browser in German is told that its first game is in English', async ({ profile }) => {
  const page = await profile.open('#/words', { locale: 'de-DE' });
  await expect.poll(() => page.locator('#board [part=status]').innerText()).toContain('auf Englisch');
});

test('a player’s own tiles take their own list, and are kept with it', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words', SMALL_PHONE);
  await press(page, 'New game', 'Language: English');
  expect([...(await violations(page)), ...(await cutOff(page))]).toEqual([]);
  await chooseFile(page, 'Load a tile set', 'greek.csv', `${GREEK}α;1;1`);
  await page.getByText('Line 5: The tile Α is listed twice. Nothing was changed.').waitFor();

  await chooseFile(page, 'Load a tile set', 'greek.csv', GREEK);
  await page.getByText('The commonest is Α, with a count of 30 and a value of 1.').waitFor();
  await press(page, 'Use them');
  await button(page, 'Language: Α Μ… (52 tiles)').waitFor();
  expect(await sheet(page).innerText()).toContain('These tiles have no built-in word list.');
  await press(page, 'Add a word list');
  await chooseFile(page, 'Add a list from a file', 'Mine.txt', 'μα\nαμα\nμαμα\nαα\nμμ');
  await press(page, 'Add the list');
  await page.getByText('Added 5 words.').waitFor();
  await press(page, 'Back', 'Start');
  await expect.poll(async () => (await read(page, 'setup')).tiles).toBe('Α 30 1 / Μ 20 3 / ? 2 0');
  await playMoves(page, ['-']);
  await expect.poll(async () => (await read(page, 'state')).log[1]?.type).toBe('play');

  await press(page, 'New game', 'Language: Α Μ… (52 tiles)', 'English');
  await button(page, 'Word list: Built-in').waitFor();
  await reload(page);
  await press(page, 'New game', 'Language: English', 'Α Μ… (52 tiles)');
  await button(page, 'Word list: Mine').waitFor();
});

test('a link to tiles without a built-in list asks for one', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words?seed=abc&tiles=polish');
  await page.locator('.notice', { hasText: 'These tiles have no built-in word list.' }).waitFor();
  await press(page, 'Choose');
  await chooseFile(page, 'Add a list from a file', 'Mine.txt', 'żółw\nręka');
  await press(page, 'Add the list');
  await expect.poll(async () => (await read(page, 'setup')).lexicon).toMatch(/^Mine#/);
  expect(await read(page, 'setup')).toMatchObject({ seed: 'abc', tiles: 'polish' });
  await expect.poll(() => notices(page)).toEqual([]);
});
