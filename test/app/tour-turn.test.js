// The shell's and Turn's screens in the pseudo-locale and in German, at 320 px.
import { describe } from 'vitest';
import { test } from './fixtures.js';
import { SMALLEST_PHONE, TOURED_LOCALES, tourIn } from './tour.js';

describe.each(TOURED_LOCALES)('in %s', { tags: 'slow' }, (locale) => {
  test('the first visit and the menu', async ({ profile }) => {
    const page = await profile.open('', { ...SMALLEST_PHONE, locale, firstVisit: true });
    const { press, button, check } = tourIn(page, locale);
    await check('first-visit');
    await press('Menu');
    await button('Your games').waitFor();
    await check('menu', /English|Deutsch|Español|Français/);
  });
});
