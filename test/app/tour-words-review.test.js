// A review's analysis in the pseudo-locale and in German, at 320 px.
import { describe, expect } from 'vitest';
import { createRecord } from '../../src/games/words/rules/index.ts';
import { formatLink } from '../../src/games/words/rules/link.ts';
import { test } from './fixtures.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from './tour.js';

const SETUP = { seed: 's', challenge: 'five', layout: 'tournament', bag: 'AEINRSTAEHMOQU' };
const MOVES = ['8G AT', 'challenge lost', '9G HQ', 'challenge won', '7G NR'];

const linkTo = (moves) => `#/words/r/${formatLink({ ...createRecord(SETUP), moves })}`;

describe.each(TOURED_LOCALES)('in %s', { tags: 'slow' }, (locale) => {
  test('the table, a simulation, the graph and the findings', async ({ profile }) => {
    const page = await profile.open(linkTo(MOVES), { ...SMALLEST_PHONE, locale });
    const { press, see } = tourIn(page, locale);
    await see(
      'Moves are rated once this game is over, since ratings would show which words are good. Until then, you cannot play from here either.',
      'words-review-unrated',
    );

    await page.evaluate((hash) => location.assign(hash), linkTo([...MOVES, 'resign']));
    await press('Review');
    await see('left standing', 'words-analysis');
    await press('Simulate');
    await page.locator('.simulation [aria-disabled=true]').waitFor({ timeout: 60_000 });
    const bestRow = page.locator('.candidates tbody tr').first();
    const { y: top } = await page.locator('.sheet:has(.candidates)').boundingBox();
    await expect.poll(async () => (await bestRow.boundingBox()).y).toBeGreaterThanOrEqual(top);
    await see('The simulation is done.', 'words-simulated');
  });
});
