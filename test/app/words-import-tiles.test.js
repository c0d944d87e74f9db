// Importing, reviewing and studying in other tile sets than English.
import { expect } from 'vitest';
import { violations } from './axe.js';
import { test } from './fixtures.js';
import { button, chooseFile, cutOff, press, read, sheet } from './player.js';

const NARROW = { viewport: { width: 320, height: 800 } };
const HEAD = '#player1 a Ala\n#player2 b Bo\n';
const POLISH = `${HEAD}#lexicon OSPS49\n>a: AĄKMŚŹŻ 8G MĄKA +20 20\n>b: ABEILŁO J7 Ł.B +7 7\n`;
const SPANISH = `${'15/'.repeat(7)}6[CH]ICO5${'/15'.repeat(7)} AEOP[RR]ST/ 0/20 0 lex FILE2017;`;

const cell = (page, name) => sheet(page).last().locator(`[data-cell="${name}"]`).getAttribute('aria-label');

async function paste(page, text) {
  await page.getByRole('textbox').fill(text);
  await press(page, 'Open');
}

test('a Polish game replays without a list, and is rated once one is added', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words', NARROW);
  await press(page, 'Menu', 'Import a game');
  await chooseFile(page, 'Choose a file', 'polish.gcg', POLISH);
  await page.getByText('Rating plays needs a word list').waitFor();
  await press(page, 'Step forward');
  await expect.poll(() => cell(page, 'h8')).toContain('Ą');
  await press(page, 'Step forward');
  await expect.poll(() => cell(page, 'j7')).toContain('Ł');
  expect([await cutOff(page), await violations(page)]).toEqual([[], []]);

  await press(page, 'Step back', 'Step back', 'Add a list');
  await chooseFile(page, 'Add a list from a file', 'osps49.txt', 'mąka\nmąż\nłab\nżak');
  await press(page, 'Add the list');
  await page.getByText('Added 4 words.').waitFor();
  await press(page, 'Back');
  await page.getByText(/Move 1, Ala: MĄŻ was about \d+ points? better/).waitFor();
  await page.getByText('Rated with the list "osps49"').waitFor();
  await expect.poll(() => cell(page, 'h8')).toContain('not yet played');
});

test('an English position is studied with the list that it names, or another', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words', NARROW);
  await press(page, 'Menu', 'Import a game');
  await paste(page, `${'15/'.repeat(14)}15 QRSUVVZ/ 0/0 0 lex CSW24;`);
  await page.getByText('Words come from the built-in list, not "CSW24".').waitFor();
  await press(page, 'Word list');
  await chooseFile(page, 'Add a list from a file', 'csw-24.txt', 'zrs\nane');
  await press(page, 'Add the list');
  await page.getByText('Added 2 words.').waitFor();
  await press(page, 'Back');
  await page.getByText('Words come from the list "csw-24".').waitFor();
  await page.getByRole('button', { name: /ZRS$/ }).first().waitFor();

  await press(page, 'Back', 'Open');
  await page.getByText('Words come from the list "csw-24".').waitFor();
  await page.getByRole('button', { name: /ZRS$/ }).first().waitFor();
  await press(page, 'Word list');
  await page.getByRole('button', { name: /^Built-in/ }).click();
  await page.getByText('Words come from the built-in list, not "CSW24".').waitFor();
});

test('a Spanish position is studied with the built-in list, and played on', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words', NARROW);
  await press(page, 'Menu', 'Import a game');
  await paste(page, SPANISH);
  await page.getByText(/scores \d+ and keeps .* Words come from the built-in list, not "FILE2017"/).waitFor();
  expect(await cell(page, 'g8')).toContain('CH');
  expect(await sheet(page).last().ariaSnapshot()).not.toMatch(/\p{Script=Cherokee}/u);
  await button(page, 'Word list').waitFor();
  await press(page, 'Play on from here');
  await expect.poll(() => read(page, 'position')).toMatch(/6\[CH\]ICO5.* ld spanish;/);
});

test('the import sheet asks which tiles a file has, if several sets fit', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words', NARROW);
  await press(page, 'Menu', 'Import a game');
  await paste(page, `${HEAD}#tile-distribution klingon\n>a: 8G CAB +12 12`);
  await page.getByText('Line 3: There is no tile set "klingon"').waitFor();
  await paste(page, `${HEAD}>a: 8G CAB +12 12`);
  await page.getByText('Which was it played with?').waitFor();
  expect(await page.getByRole('group', { name: 'Tiles' }).getByRole('button').allInnerTexts()).toEqual([
    'Polish',
    'Catalan',
  ]);
  await press(page, 'Catalan');
  await page.getByText('Rating plays needs a word list').waitFor();
  await press(page, 'Back');

  await page.getByRole('combobox', { name: 'Tiles' }).selectOption('English');
  await press(page, 'Open');
  await page.getByText('1 warning about the file').waitFor();
});
