// The word tool and the definitions in the pseudo-locale and in German, at 320 px.
import { describe } from 'vitest';
import { test } from './fixtures.js';
import { cell, sheet } from './player.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from './tour.js';

const POSITION = `${'15/'.repeat(7)}7MICE4/9A5/9T5/9S5/15/15/15/15 AEINRSZ/ 0/0 0`;
/** A list's id, and the senses of the words that the tour defines. */
const ENGLISH = /standard-1|^(a sweetheart \(Scots\)|pizza \(slang\))$/;

describe.each(TOURED_LOCALES)('in %s', { tags: 'slow' }, (locale) => {
  test('the word tool', async ({ profile }) => {
    const page = await profile.open(`#/words?${new URLSearchParams({ seed: 'a', cgp: POSITION })}`, {
      ...SMALLEST_PHONE,
      locale,
    });
    const tour = tourIn(page, locale);
    const see = (english, name) => tour.see(english, `lookup-${name}`, ENGLISH);
    async function ask(tool, text) {
      await tour.press(tool);
      await sheet(page).getByRole('textbox').fill(text);
    }

    await cell(page, 'j8').tap();
    await see('Download', 'card');
    await page.evaluate(() => location.assign('#/words/lookup'));
    await ask('Judge', 'qi zx');
    await tour.press('Judge the play');
    await see('The play does not stand.', 'judge');
    await ask('Define', 'jo zas aal');
    await see('Download', 'download');
    await tour.press('Download');
    await see('There is no definition of this word.', 'define');
    await ask('Anagrams', 'za?');
    await page.locator('.found-words').first().waitFor();
    await tour.check('lookup-anagrams', ENGLISH);
    await ask('Patterns', '*');
    await see('Only the first {} of {} words are shown.', 'patterns');
    await ask('Hooks', 'jo');
    await see('With a tile in front', 'hooks');
  });
});
