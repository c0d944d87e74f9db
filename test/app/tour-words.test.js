// Words' screens in the pseudo-locale and in German, at 320 px.
import { readFileSync } from 'node:fs';
import { describe } from 'vitest';
import { without } from '../../src/games/words/rules/tiles.ts';
import { polishLikeList } from '../support/word-lists.js';
import { ENGLISH_TILES } from '../support/words.js';
import { test } from './fixtures.js';
import { cell, playMoves, reload, sheet } from './player.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from './tour.js';
import { playTurn } from './words-player.js';

const EMPTY_ROWS = `${'15/'.repeat(14)}15`;
const ROWS_OF_TILES = without(ENGLISH_TILES, 'SQ')
  .replaceAll('?', 'e')
  .padEnd(225, '.')
  .match(/.{15}/g)
  .map((row) => row.replace(/\.+/, (gap) => gap.length));
/** The bag is empty. The first player holds S, and the second Q. */
const LAST_TILES = `${ROWS_OF_TILES.join('/')} S/Q 312/305 0`;
const MIXED_LIST = "word,count\ncat,1\ndog,1\nLondon,1\nNASA,1\ncafé,1\nœuf,1\ndon't,1\nTotal,7";
const RUSSIAN_LIST = Buffer.from('\xea\xee\xf2\n\xec\xe0\xec\xe0', 'latin1');
const POLISH_GAME = '#player1 a ALA\n#player2 b BO\n#lexicon OSPS49\n>a: AĄKMŚŹŻ 8G MĄKA +20 20\n';
const OTHER_GAME = '#player1 a ALA\n#player2 b BO\n#game-type wordsmog\n>a: AACKMST 8G CAT +99 99\n';

async function startTour(profile, locale, address, options) {
  const page = await profile.open(address, { ...SMALLEST_PHONE, locale, ...options });
  const tour = tourIn(page, locale);
  return {
    ...tour,
    page,
    see: (english, name, allowed) => tour.see(english, `words-${name}`, allowed),
    async chooseFile(english, name, contents) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tour.press(english)]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
    },
    async type(start, ...keys) {
      await cell(page, start).focus();
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

const positionWith = (rack) =>
  `#/words?${new URLSearchParams({ seed: 'a', cgp: `${EMPTY_ROWS} ${rack}/ 0/0 0` })}`;

describe.each(TOURED_LOCALES)('in %s', { tags: 'slow' }, (locale) => {
  test('the board, its cards and the ending', async ({ profile }) => {
    const { page, button, see, type } = await startTour(profile, locale, positionWith('?ACEQST'));
    // The board would take two quick clicks in one place for a double tap.
    const press = async (...names) => {
      for (const name of names) await button(name).press('Enter');
    };
    await see('Lay a word in {} across the star.', 'board');
    await type('a1', 'c', 'a', 't', 'Enter');
    await see('The first word must cover the star.', 'off-star');
    await press('Recall');
    await type('h8', 'q', 'c', 't', 'Enter');
    await see('{} is not in the word list.', 'unlisted');
    await press('Recall');
    await button('blank').click();
    await cell(page, 'h8').click();
    await see('Choose the blank’s letter', 'blank');
    await press('Cancel', 'More');
    await see('Resign', 'more');
    await press('Exchange');
    await page.locator('[data-slot]').first().click();
    await see('Choose the tiles to exchange.', 'exchange');
    await press('Cancel');
    await type('h8', 'c', 'a', 't');
    await see('Play {}', 'laid');
    await page.keyboard.press('Enter');
    await see('{}: {} {}.', 'replied');
    await page.locator('words-hud [part=bag]').click();
    await see('Close', 'bag');
    await press('Close', 'More', 'Pass');
    await see('Pass this turn?', 'ask-pass');
    await press('Cancel', 'More', 'New game');
    await see('Leave this game for a new one?', 'ask-new');
    await press('Cancel', 'More', 'Resign');
    await see('Resign this game?', 'ask-resign');
    await press('Resign');
    await see('Play again', 'ending');
    await press('See board');
    await see('Result', 'ended');
  });

  test('a hint, help, sharing, the review and the thumbnails', async ({ profile }) => {
    const { page, press, button, see } = await startTour(profile, locale, '#/words?seed=tour');
    await playMoves(page, ['-']);
    await playTurn(page);
    await press('More', 'Hint');
    await see('Take a hint?', 'ask-hint');
    await press('Keep playing', 'Menu');
    await see('Import a game', 'menu', /English|Deutsch|Español|Français/);
    await press('How to play');
    await see('Keyboard', 'help');
    await press('Back', 'Share this game');
    await see('Download GCG', 'share');
    await press('Back', 'Review this game');
    await see('Look before the end?', 'ask-look');
    await press('Look anyway');
    await see('{} points missed', 'review');
    await press('Close', 'Menu', 'Your games');
    await page.locator('.of-words em').waitFor();
    await see('Your turn', 'thumbnails');
    await button('Resume', { begins: true }).click();
  });

  test('a club game', async ({ profile }) => {
    const fields = { seed: 'a', players: 'you,you', challenge: 'double', clock: 25, cgp: LAST_TILES };
    const { page, button, text, see, type } = await startTour(
      profile,
      locale,
      `#/words?${new URLSearchParams(fields)}`,
    );
    const press = async (...names) => {
      for (const name of names) await button(name).press('Enter');
    };
    await press('Show {}’s tiles');
    await type('b8', 's');
    await page.keyboard.press('Enter');
    await press('Show {}’s tiles');
    await see('Accept', 'went-out');
    await press('Challenge');
    await see('Challenge {}?', 'ask-challenge');
    await press('Challenge');
    await see('{} challenged {} off the board.', 'withdrawn');
    await press('New game');
    await text('Club game').click();
    await text('Challenges and clock').click();
    await see('Rule', 'club-fields');
  });

  test('passing the device among four', async ({ profile }) => {
    const address = '#/words?seed=tour&players=you,you,you,you&rack=8';
    const { page, press, see } = await startTour(profile, locale, address);
    await press('Show {}’s tiles');
    await playTurn(page);
    await see('Pass the device to {}.', 'hand-over');
    await press('Menu', 'Share this game');
    await see('Share before the end?', 'ask-share');
    await press('Not now', 'Close');
    await playMoves(page, ['resign', 'resign', 'resign']);
    await see('Play again', 'ending-of-four');
    await press('Share');
    await see('Download GCG', 'share-ended');
    const message = await sheet(page).getByRole('textbox').inputValue();
    await page.goto(message.split('\n').at(-1));
    await see('Play from here', 'replay');
  });

  test('a new game, its tiles and its word lists', async ({ profile }) => {
    const { page, press, button, see, chooseFile } = await startTour(profile, locale, '#/words?seed=tour');
    const choosers = page.locator('.new-words .card .chooser');
    await press('New game');
    await see('Who starts', 'new');
    await press('Pass and play', 'Add a player');
    await see('Who starts', 'new-of-three');
    await choosers.first().click();
    await chooseFile('Load a tile set', 'tiles.csv', 'A;30;1\nB;20;3\na;1;1');
    await see('{} Nothing was changed.', 'tile-sets');
    await chooseFile('Load a tile set', 'tiles.csv', 'A;30;1\nB;20;3');
    await see('Use these tiles?', 'ask-tiles');
    await press('Cancel', 'Polish');
    await see('Add a word list', 'new-without-list');
    await press('Add a word list');
    await chooseFile('Add a list from a file', 'LARGE.txt', polishLikeList(600_000));
    await page.getByRole('progressbar').waitFor();
    await see('Add a list from a file', 'list-progress');
    await press('Back');
    await choosers.first().click();
    await press('English');
    await choosers.last().click();
    await chooseFile('Add a list from a file', 'MINE.txt', RUSSIAN_LIST);
    await see('Add this list?', 'list-encoding');
    await press('Back');
    await chooseFile('Add a list from a file', 'MINE.txt', polishLikeList(500));
    await see('Switch the tiles to {}', 'list-language');
    await press('Back');
    await chooseFile('Add a list from a file', 'MINE.txt', MIXED_LIST);
    await see('Left out', 'list-preview', /"word"/);
    await press('Add the list');
    await see('Added {} words.', 'lists');
    await press('Back', 'The computer', 'Start');
    await page.waitForFunction(() => document.querySelector('#board').state?.lexicon.startsWith('MINE'));
    await playMoves(page, ['-']);
    await press('New game');
    await choosers.last().click();
    await sheet(page).locator('.lists .more').click();
    await see('Remove this list?', 'ask-remove-list');
    await press('Remove');
    await button('Add a list from a file').waitFor();
    await page.locator('.lists .more').waitFor({ state: 'detached' });
    await reload(page);
    await see('This game’s word list could not be loaded.', 'list-lost');
    await press('Choose');
    await chooseFile('Load the list', 'MINE.txt', 'cow');
    await see('{} Nothing was changed.', 'missing-list');
  });

  test('a board without its word list', async ({ profile }) => {
    const options = { serviceWorkers: 'block' };
    const { page, see } = await startTour(profile, locale, '#/words?seed=tour&tiles=polish', options);
    await see('These tiles need a word list of your own.', 'list-needed');
    await page.route(/(french|spanish)-words/, (route) => route.abort());
    await page.goto(page.url().replace(/#.*/, '#/words?seed=tour&tiles=french'));
    await see('The word list could not be fetched. Check the connection.', 'list-failed');
  });

  test('importing and studying', async ({ profile }) => {
    const { page, press, see, chooseFile } = await startTour(profile, locale, '#/words?seed=tour');
    const paste = async (text) => {
      await page.getByRole('textbox').fill(text);
      await press('Open');
    };
    await press('Menu', 'Import a game');
    await paste('#player1 a ALA\n#player2 b BO\n>a: AACKMST 8Z CAT +10 10');
    await see('{} Nothing was changed.', 'import');
    await paste('#player1 a ALA\n#player2 b BO\n>a: 8G CAB +12 12');
    await see('The file does not name its tiles. Which was it played with?', 'import-which-tiles');
    await paste(`${EMPTY_ROWS} AEIRSTZ/ 0/20 0 lex CSW24;`);
    await page.locator('.best-plays button').first().waitFor();
    await see('Play on from here', 'study', /CSW24/);
    await press('Back');
    await paste(OTHER_GAME);
    await see('Another kind of game', 'ask-other-rules', /wordsmog/);
    await press('Open anyway');
    await page.locator('.misses').waitFor();
    await page.locator('summary').click();
    await see('{} warnings about the file', 'warnings', /wordsmog/);
    await press('Back');
    await paste(POLISH_GAME);
    await see('Add a list', 'review-without-list');
    await press('Back');
    await chooseFile('Choose a file', 'club.gcg', readFileSync('test/golden/words-game-1.gcg'));
    await page.locator('.misses').waitFor();
    await see('{} points missed', 'review-of-file');
  });
});
