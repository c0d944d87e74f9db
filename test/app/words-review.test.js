import { expect } from 'vitest';
import { createRecord, parseGcg } from '../../src/games/words/rules/index.ts';
import { formatLink } from '../../src/games/words/rules/link.ts';
import { violations } from './axe.js';
import { PHONE, test } from './fixtures.js';
import {
  button,
  chooseFile,
  cutOff,
  downloaded,
  figuresIn,
  modeButton,
  movesOf,
  playMoves,
  press,
  read,
  reload,
  sharedBy,
  sheet,
  waitForServiceWorker,
} from './player.js';
import { recordsIn } from './storage.js';
import { playTurn } from './words-player.js';

const GCG = `#player1 zoe Zoë <i>Z</i>
#player2 bo Bo
>zoe: AEINRST 8G AT +4 4
#note <img src=x> A slow start
>bo: AEHMOTU 9G HE +99 99
`;
const CGP = '15/15/15/15/15/15/15/6AT7/15/15/15/15/15/15/15 AEINRST/ 0/4 0';

const laidCells = (page) => sheet(page).locator('[data-cell][aria-label*="not yet played"]');

test('a review lays the missed play, marks a game in progress, and its link replays elsewhere', async ({
  profile,
}) => {
  const page = await profile.open('#/words?seed=abc&players=you,computer:easy');
  await playTurn(page);
  await playMoves(page, ['-']);
  const moves = await movesOf(page);
  await press(page, 'Menu', 'Review this game', 'Not now', 'Close');
  expect(await read(page, 'assisted')).toBe(false);
  await press(page, 'Menu', 'Review this game', 'Look anyway');
  await page.getByText(/Move 3, You: [A-Z]+ was about \d+ points better/).waitFor();
  await laidCells(page).first().waitFor();
  await press(page, 'Played 0 Pass');
  await expect.poll(() => laidCells(page).count()).toBe(0);
  expect(await read(page, 'assisted')).toBe(true);

  await press(page, 'Share');
  await page.getByText('give away racks').waitFor();
  const { link } = await sharedBy(page);
  await profile.quit();
  const other = await profile.open(`${new URL(link).hash}).`);
  await waitForServiceWorker(other);
  await button(sheet(other), 'Play').click();
  await other.getByText('Move 2 of 4.').waitFor();
  await other.getByRole('slider', { name: 'Move', exact: true }).fill('3');
  await press(other, 'Step back');
  await other.getByText('Move 2 of 4.').waitFor();
  await press(other, 'Play from here');
  await expect.poll(() => movesOf(other)).toEqual(moves.slice(0, 2));
  await other.goto(link.slice(0, -9));
  await other.getByText(/cut/).waitFor();
});

test('watching a game in progress by its own link or file marks it as assisted', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words?seed=file');
  await playTurn(page);
  await press(page, 'Menu', 'Share this game');
  const file = await downloaded(page, 'Download GCG');
  await press(page, 'Back', 'Import a game');
  await chooseFile(page, 'Choose a file', 'own.gcg', file);
  await press(page, 'Look anyway');
  await button(page, 'Play from here').waitFor();
  expect(await read(page, 'assisted')).toBe(true);

  await press(page, 'Close', 'New game', 'Start');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await playTurn(page);
  await press(page, 'Menu', 'Share this game');
  const [{ link }, moves] = [await sharedBy(page), await movesOf(page)];
  await press(page, 'Close', 'New game', 'Start');
  await expect.poll(() => movesOf(page)).toEqual([]);
  const record = await read(page, 'record');
  await page.goto(link);
  await press(page, 'Look anyway');
  await button(page, 'Play from here').waitFor();
  await press(page, 'Close');
  await reload(page);
  expect(await read(page, 'record')).toBe(record);
  await press(page, 'Menu', 'Your games');
  await page
    .getByRole('button', { name: /^Resume/ })
    .first()
    .click();
  await expect.poll(() => movesOf(page)).toEqual(moves);
  expect(await read(page, 'assisted')).toBe(true);
});

test('among several people, every way to the racks asks every time', async ({ profile }) => {
  const page = await profile.open('#/words?seed=abc&players=Ada,Bo,Cy');
  const asked = async () => {
    await page.getByText('ask the others first').waitFor();
    expect(await page.locator('#replayed').count()).toBe(0);
    await press(page, 'Not now');
  };
  await press(page, 'Menu', 'Share this game', 'Share anyway');
  await page.getByText('Macondo and Woogles open only games of two.').waitFor();
  const [{ link }, unplayed] = [await sharedBy(page), await downloaded(page, 'Download GCG')];
  expect(await read(page, 'assisted')).toBe(true);
  await press(page, 'Back', 'Import a game');
  await chooseFile(page, 'Choose a file', 'unplayed.gcg', unplayed);
  await asked();
  await press(page, 'Close');

  await playMoves(page, ['-']);
  await press(page, 'Menu', 'Share this game');
  await asked();
  await press(page, 'Review this game');
  await asked();
  await press(page, 'Review this game', 'Look anyway');
  await button(page, 'Play from here').waitFor();
  await page.goBack();
  await button(page, 'Review this game').waitFor();
  await page.goForward();
  await press(page, 'Review this game');
  await asked();
  await page.goto(link);
  await asked();

  // A finished copy has the same tiles as the game that goes on.
  await press(page, 'Menu', 'Review this game', 'Look anyway', 'Play from here');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await playMoves(page, ['resign', 'resign']);
  await press(page, 'Review');
  await asked();
  await press(page, 'Menu', 'Your games');
  await page.getByRole('button', { name: /^Review Cy won/ }).click();
  await asked();
});

test('a review says who resigned, even out of turn', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words?seed=abc&players=Ada,Bo,Cy');
  await playMoves(page, ['resign 3', '-', 'resign']);
  await press(page, 'Review');
  await page.getByRole('group', { name: 'Biggest misses' }).waitFor();
  await page.getByRole('slider', { name: 'Move', exact: true }).fill('0');
  await page.getByText('Move 1: Cy resigned.').waitFor();
  await page.getByRole('slider', { name: 'Move', exact: true }).fill('3');
  await page.getByText('Ada won, 0 – 0 – 0. Cy resigned. Bo resigned.').waitFor();
  expect(await page.locator('.commentary [translate=no]').allInnerTexts()).toEqual(['Ada', 'Cy', 'Bo']);

  await press(page, 'Share');
  await page.getByText('Only Tileturn can open a game of three or four in which someone resigned.').waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download GCG')]);
  expect(file.suggestedFilename()).toMatch(/^words-[\d-]{10}-\d{6}\.gcg$/);
});

test('a play that was challenged off is a miss, and a phone shows whole words', async ({ profile }) => {
  const page = await profile.open('#/words', PHONE);
  await press(page, 'Menu', 'Import a game');
  const turns = '>a: AINOORT 8D ORATION +66 66\n>b: AEGINRT E4 TEAR.ING +86 86\n>b: AEGINRT -- -86 0';
  await chooseFile(page, 'Choose a file', 'phony.gcg', `#player1 a\n#player2 b\n#lexicon CSW24\n${turns}`);
  await page.getByRole('group', { name: 'Biggest misses' }).waitFor();
  await page.getByText('Rated with the built-in list, not "CSW24".').waitFor();
  await page.getByRole('group', { name: 'Players' }).getByRole('button').last().click();
  await page
    .getByText(/Move 2, b: TEARRING was challenged off\. [A-Z]+ was about \d+ points better/)
    .waitFor();
  await page.getByText('0 of 1 best').waitFor();
  await button(page, 'Played 0 TEARRING').waitFor();
  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 844 });
    const plays = page.getByRole('group', { name: 'Plays' });
    const rows = () =>
      plays.getByRole('button').evaluateAll((all) => new Set(all.map((one) => one.offsetTop)).size);
    await expect.poll(rows).toBe(1);
    const isCut = (all) => all.some((part) => part.scrollWidth > part.clientWidth);
    expect([await plays.locator('button, button > *').evaluateAll(isCut), await cutOff(page)]).toEqual([
      false,
      [],
    ]);
  }
});

test('the import sheet names another game’s rules before it opens the file', { tags: 'slow' }, async ({
  profile,
}) => {
  const page = await profile.open('#/words');
  await press(page, 'Menu', 'Import a game');
  await chooseFile(page, 'Choose a file', 'smog.gcg', `#game-type wordsmog\n${GCG}`);
  await page.getByText('The game uses the variant "wordsmog"').waitFor();
  await press(page, 'Open anyway');
  await page.getByText('2 warnings about the file').waitFor();
  await press(page, 'Back');
  await page.getByText('It is now in Your games.').waitFor();
  expect(await page.getByRole('list', { name: 'Warnings' }).innerText()).toMatch(
    /^Line 1: .*\nLine 6: The score/,
  );

  await page.getByRole('textbox').fill(`${CGP} -lex CSW24;`);
  await press(page, 'Open');
  await page.getByText('Words come from the built-in list, not "CSW24".').waitFor();
});

test('a game with other rules says so when it is opened again, even one on a 21 × 21 board', {
  tags: 'slow',
}, async ({ profile }) => {
  const record = createRecord({ gcg: `#board-layout SuperCrosswordGame\n#game-type wordsmog\n${GCG}` });
  const page = await profile.open(`#/words/r/${formatLink({ ...record, moves: ['8G AT', '9G HE'] })}`);
  await page.getByText('2 warnings about the file').click();
  await page.getByText('The game uses the variant "wordsmog"').waitFor();
  await press(page, 'Review');
  await page.getByText('Rated by Words’ rules and list, though this game had others.').waitFor();
});

test('an import that storage refuses is stored later, and displaces no game', { tags: 'slow' }, async ({
  profile,
  host,
}) => {
  const page = await profile.open('#/words');
  await playTurn(page);
  const record = await read(page, 'record');
  await expect.poll(() => recordsIn(profile, host)).toEqual([record]);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await press(page, 'Menu', 'Import a game');
  await chooseFile(page, 'Choose a file', 'game.gcg', GCG);
  await button(page, 'Play from here').waitFor();
  await press(page, 'Back');
  await page.getByText('storage has refused it so far').waitFor();
  await page.close();

  expect(await read(await profile.open('#/words'), 'record')).toBe(record);
  await expect.poll(() => recordsIn(profile, host)).toContainEqual(expect.stringContaining('A slow start'));
});

test('sharing says how other programs read an import’s leftovers', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words');
  await press(page, 'Menu', 'Import a game');
  for (const [gain, caption] of [
    ['+10 14', 'leftovers count twice'],
    ['+20 24', 'Quackle gets the final scores wrong'],
  ]) {
    await chooseFile(page, 'Choose a file', 'game.gcg', `${GCG}>bo: Q (Q) -10 89\n>zoe: (Q) ${gain}`);
    await press(page, 'Share');
    await page.getByText(caption).waitFor();
    await press(page, 'Back', 'Back');
  }
});

test('a GCG opens with its warnings and notes as text, and is exported with its scores', async ({
  profile,
}) => {
  const page = await profile.open('#/words');
  await playTurn(page);
  const record = await read(page, 'record');
  await press(page, 'Menu', 'Import a game');
  await chooseFile(page, 'Choose a file', 'bad.gcg', GCG.replace('9G', '9Z'));
  expect(await sheet(page).getByRole('alert').innerText()).toMatch(/Line 5.*Nothing was changed/);
  await chooseFile(page, 'Choose a file', 'huge.gcg', GCG.padEnd(1_100_000));
  await page.getByText('over the limit of 1 MB').waitFor();
  await chooseFile(page, 'Choose a file', 'bare.gcg', `${GCG.split('>zoe')[0]}#rack1 QI`);
  await page.getByText('Only IQ was given.').waitFor();
  await press(page, 'Back');

  await chooseFile(page, 'Choose a file', 'game.gcg', Buffer.from(GCG.replaceAll('\n', '\r\n'), 'latin1'));
  await page.getByText('1 warning about the file').click();
  await page.getByRole('listitem').getByText('Line 5').waitFor();
  await page.getByText('<img src=x> A slow start').waitFor();
  await press(page, 'Share');
  expect(parseGcg(Buffer.from(await downloaded(page, 'Download GCG'))).players).toEqual([
    { name: 'Zoë <i>Z</i>', score: 4 },
    { name: 'Bo', score: 99 },
  ]);

  await press(page, 'Back', 'Back');
  await page.getByRole('textbox').fill(GCG);
  await press(page, 'Open');
  await button(page, 'Play from here').waitFor();
  await press(page, 'Back');
  await page.getByText('It was in Your games already.').waitFor();
  expect(await read(page, 'record')).toBe(record);

  const noted = `${GCG}>bo: AEHMOTU -- -99 0\n#note ${'é'.repeat(420_000)}`;
  await chooseFile(page, 'Choose a file', 'noted.gcg', noted);
  await page.getByRole('group', { name: 'Biggest misses' }).waitFor();
  await page.getByRole('slider', { name: 'Move', exact: true }).fill('2');
  await page.getByText('the play is withdrawn').waitFor();
  await press(page, 'Share');
  await page.getByText('too large for a link').waitFor();
  await press(page, 'Close', 'Menu', 'Your games');
  await page.getByRole('button', { name: 'Review Unfinished Zoë' }).first().waitFor();
  expect(await figuresIn(sheet(page))).toMatchObject({ Games: '1' });
  await page.getByRole('button', { name: 'Review Unfinished Zoë <i>Z</i> v Bo 4 – 99' }).click();
  await page.getByRole('group', { name: 'Biggest misses' }).waitFor();
  await page.getByRole('slider', { name: 'Move', exact: true }).fill('2');
  await page.getByText('Unfinished, 4 – 99.').waitFor();
  await press(page, 'Play from here');
  await expect.poll(async () => (await read(page, 'state')).scores).toEqual([4, 99]);
});

test('a pasted CGP lists its best plays, is played on from, and is copied back', async ({ profile }) => {
  const page = await profile.open('#/words', { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, 'Menu', 'Import a game');
  await page.getByRole('textbox').fill(CGP.replace('AEINRST', 'ZZ'));
  await press(page, 'Open');
  expect(await sheet(page).getByRole('alert').innerText()).not.toContain('cgp');
  await page.getByRole('textbox').fill(CGP.replace('AEINRST', 'C'));
  await press(page, 'Open');
  await button(page, 'Best 5 CAT').waitFor();
  await press(page, 'Back');
  await page.getByRole('textbox').fill(` "load cgp ${CGP}"\n`);
  await press(page, 'Open');
  await expect.poll(() => laidCells(page).count()).toBe(7);
  await press(page, 'Play on from here');
  await expect.poll(async () => (await read(page, 'state')).scores).toEqual([0, 4]);
  await press(page, 'Menu', 'Share this game', 'Copy as CGP');
  await page.getByText('Copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(CGP);
});

test('no screen of Words has an axe finding or a cut-off control', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words?seed=abc', {
    viewport: { width: 320, height: 568 },
    colorScheme: 'light',
  });
  const check = async (...path) => {
    await press(page, ...path.slice(0, -1));
    await button(page, path.at(-1)).last().waitFor();
    expect([await violations(page), await cutOff(page)], path.join()).toEqual([[], []]);
  };
  await playTurn(page);
  await check('Shuffle');
  await modeButton(page).click();
  await press(page, 'New game of Words', 'Add a player');
  // Until then, Start lies over part of the form.
  await sheet(page)
    .locator('.sheet')
    .last()
    .evaluate((form) => form.scrollTo(0, form.scrollHeight));
  await check('Start');
  await check('Word list: Built-in', 'Add a list from a file');
  await check('Back', 'Import a game or a position', 'Open');
  await page.getByRole('textbox', { name: 'Game or position' }).fill(CGP);
  await check('Open', 'Play on from here');
  await check('Close', 'Menu', 'How to play', 'Back');
  await check('Back', 'Your games', 'Backup');
  await check('Back', 'Review this game', 'Look anyway');
  await check('Look anyway', 'Play from here');
  await check('Share', 'Download GCG');
  await page.goto((await sharedBy(page)).link);
  await check('Review');
  await press(page, 'Close');
  await playMoves(page, ['resign']);
  await check('Play again');
});
