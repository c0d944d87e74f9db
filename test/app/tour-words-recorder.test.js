// The recorder in the pseudo-locale and in German, at 320 px.
import { test } from './fixtures.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from './tour.js';

test.for(TOURED_LOCALES)('the recorder in %s', { tags: 'slow' }, async (locale, { profile }) => {
  const page = await profile.open('#/words/recorder', { ...SMALLEST_PHONE, locale });
  const { press, see } = tourIn(page, locale);
  const check = (english, name) => see(english, `words-recorder-${name}`);
  async function type(rack, move) {
    if (rack) await page.locator('[name=rack]').fill(rack);
    await page.locator('[name=move]').fill(move);
    await page.keyboard.press('Enter');
  }
  const choose = (index) => page.locator('.recorded-moves button').nth(index).click();

  await page.locator('.recorder summary').click();
  await check('Count leftovers twice for the player who goes out', 'empty');
  await type('AEOQTUZ', '8H QUOTA 32');
  await check('Challenged off', 'challengeable');
  for (const move of ['+5', 'X 4', '8H QUOTAS', 'LOST', 'J6 ATOMS', '--', 'PASS']) await type('', move);
  await page.locator('[name=move]').fill('J6 ATOMS');
  await check('Kept {}', 'typing');
  await type('ZZ', 'J6 ATOMS');
  await check('The rack {} has more of the tile {} than the set has left.', 'refused');
  await type('', 'END AB/CD');
  await press('Time penalty');
  await check('The game is over.', 'time');
  await press('Add');
  await choose(0);
  await check('Insert before', 'correcting');
  await page.locator('[name=move]').fill('8H QUOTE');
  await press('Insert before');
  await check('Drop this change?', 'drop');
  await press('Keep it', 'Save');
  await choose(1);
  await press('Delete');
  await check('Deleted move {}.', 'faults');
  await press('Download GCG');
  await check('Use part of the game?', 'part');
  await press('Not now', 'Recordings');
  await check('Record another game', 'list');
  await page.locator('.recordings .more').click();
  await check('Delete this recording?', 'delete');
});
