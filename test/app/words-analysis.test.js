// What a review of Words teaches: its table, its simulation, its graph and its findings.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createRecord, parseRecord } from '../../src/games/words/rules/index.ts';
import { formatLink } from '../../src/games/words/rules/link.ts';
import { violations } from './axe.js';
import { PHONE, test } from './fixtures.js';
import {
  button,
  chooseFile,
  cutOff,
  downloaded,
  movesOf,
  playMoves,
  press,
  read,
  sharedBy,
  sheet,
} from './player.js';

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };

const NOTE = 'This is a long note about the opening, which goes on for line after line. '.repeat(6).trim();
const GCG = `#player1 ann Ann
#player2 bo Bo
#lexicon CSW24
>ann: AEINRST 8G AT +4 4
#note ${NOTE}
>bo: AEHMOQU 9G HQ +29 29
>bo: AEHMOQU -- -29 0
>ann: EINRSVW 9G VW +15 19
>bo: AEHMOQU -Q +0 0
`;

const moveSlider = (page) => page.getByRole('slider', { name: 'Move', exact: true });
const graph = (page) => page.getByRole('slider', { name: 'Chance of winning' });
const comment = (page) => page.locator('.commentary');
const laidCells = (page) => sheet(page).locator('[data-cell][aria-label*="not yet played"]');

/** Each row's cells, as text on one line. */
function rowsOf(page) {
  return page
    .locator('.candidates tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\s+/g, ' ').trim())),
    );
}

async function importGame(profile, options) {
  const page = await profile.open('#/words', options);
  await press(page, 'Menu', 'Import a game');
  await chooseFile(page, 'Choose a file', 'game.gcg', GCG);
  await graph(page).waitFor();
  await comment(page).getByText('Move 1, Ann').waitFor();
  return page;
}

function openLink(profile, setup, moves, clocks) {
  const record = { ...createRecord({ seed: 's', players: ['Ann', 'Bo'], ...setup }), moves, clocks };
  return profile.open(`#/words/r/${formatLink(record)}`, DESKTOP);
}

async function commentOn(page, number) {
  await moveSlider(page).fill(String(number - 1));
  await comment(page)
    .getByText(new RegExp(`^Move ${number}\\b`))
    .waitFor();
  return (await comment(page).innerText()).trim();
}

test('a review gives each candidate’s worth and a reason, and leads to bingos, phonies and any move', async ({
  profile,
}) => {
  const page = await importGame(profile, DESKTOP);
  const rows = await rowsOf(page);
  const [best, made] = [rows[0], rows.at(-1)];
  expect(made.slice(0, 2)).toEqual(['AT 8G Played', '4']);
  const [tiles, worth] = made[2].split(' ');
  expect([tiles, 4 + Number(worth)]).toEqual(['EINRS', expect.closeTo(Number(made[3]))]);
  expect(await comment(page).innerText()).toContain(
    `about ${Math.round(best[3] - made[3])} points better. It is a bingo, and scores ${best[1] - 4} points more.`,
  );
  await page
    .getByRole('row', { name: /Played/ })
    .getByRole('cell')
    .first()
    .click();
  await expect.poll(() => laidCells(page).count()).toBe(2);

  await page.getByText('a word that stood may be good there').waitFor();
  await press(page, 'HQ, TQ Move 2 · Bo · challenged off');
  await comment(page).getByText('HQ was challenged off').waitFor();
  await press(page, 'VW, AV, TW Move 4 · Ann · left standing');
  await comment(page).getByText('Move 4, Ann').waitFor();
  await page.getByRole('button', { name: `Move 1 · ${best[1]} points` }).click();
  await expect.poll(() => laidCells(page).count()).toBe(7);

  const chance = async () => Number.parseInt(await graph(page).getAttribute('aria-valuetext'), 10);
  await graph(page).press('ArrowRight');
  await comment(page).getByText('Move 2, Bo').waitFor();
  const annsChance = await chance();
  await page.getByRole('group', { name: 'Players' }).getByRole('button').last().click();
  await page.getByText('Missed bingos · Bo').waitFor();
  const { width } = await page.locator('.plot svg').boundingBox();
  await page.locator('.plot svg').click({ position: { x: 0.78 * width, y: 20 } });
  await comment(page).getByText('Move 5, Bo').waitFor();
  await moveSlider(page).fill('1');
  await expect.poll(async () => Math.abs(100 - annsChance - (await chance()))).toBeLessThanOrEqual(1);
  expect(await violations(page)).toEqual([]);
});

test('a simulation can be cancelled, stops at a step, and is kept; the comment follows it', async ({
  profile,
}) => {
  const page = await importGame(profile, DESKTOP);
  const progress = page.getByRole('progressbar', { name: 'Simulation' });
  // Both presses come before any worker can answer.
  const simulateThen = (selector) =>
    page.evaluate(async (next) => {
      document.querySelector('.simulation button').click();
      await document.querySelector('words-replay').updateComplete;
      const wasRunning = document.querySelector('.simulation progress') !== null;
      document.querySelector(next).click();
      return wasRunning;
    }, selector);
  expect(await simulateThen('.simulation button')).toBe(true);
  await progress.waitFor({ state: 'detached' });
  expect(await simulateThen('[aria-label="Step forward"]')).toBe(true);
  await progress.waitFor({ state: 'detached' });

  await commentOn(page, 5);
  await press(page, 'Simulate');
  await page.getByText('The simulation is done.').waitFor({ timeout: 60_000 });
  await page.getByText(/from up to [\d,]+ deals a move/).waitFor();
  const rows = await rowsOf(page);
  const chances = rows.map((row) => Number.parseInt(row[4], 10));
  expect(chances).toEqual(chances.toSorted((one, other) => other - one));
  expect(chances[0]).toBeGreaterThan(chances.at(-1));
  const [, leader] = rows[0][0].match(/^(.*?)( \w*\d\w*)? (Played · )?Best$/);
  expect(await comment(page).innerText()).toMatch(
    new RegExp(`${leader} (was about|wins)|nothing beats ${leader}`),
  );

  await commentOn(page, 1);
  expect((await rowsOf(page))[0]).toHaveLength(4);
  await commentOn(page, 5);
  expect(await rowsOf(page)).toEqual(rows);
});

test('the smallest phone keeps its board, shows a long note whole, and has the analysis a press away', async ({
  profile,
}) => {
  const page = await importGame(profile, SMALLEST);
  const board = page.locator('#replayed [part=well]');
  expect((await board.boundingBox()).width).toBeGreaterThan(200);
  const scrolls = (box) => box.scrollHeight > box.clientHeight;
  expect([
    await comment(page).evaluate(scrolls),
    await page.locator('.rest').getByText(NOTE).evaluate(scrolls),
  ]).toEqual([false, false]);

  const isInSight = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y >= 0 && y + height <= SMALLEST.viewport.height;
  };
  await press(page, 'Analysis');
  expect([await isInSight(graph(page)), await isInSight(board)]).toEqual([true, false]);
  expect([await violations(page), await cutOff(page)]).toEqual([[], []]);
  await page.getByRole('row', { name: /Played/ }).tap();
  await expect.poll(() => laidCells(page).count()).toBe(2);
  expect(await isInSight(board)).toBe(true);
});

test.for([
  ['double', 'the challenge fails, and costs the turn.', 'Ann'],
  ['five', 'the challenge fails, and the play earns 5 points more.', 'Bo'],
])(
  'a game under the %s rule is reviewed move by move',
  { tags: 'slow' },
  async ([challenge, failure, next], { profile }) => {
    const setup = { challenge, clock: 1, layout: 'tournament', bag: 'AEINRSTAEHMOQU' };
    const moves = [
      '8G AT',
      'challenge lost',
      '-',
      ...(next === 'Bo' ? ['-'] : []),
      '9G HQ',
      'challenge won',
      '7G NE',
      'accept',
      'timeout overtime 0 10',
    ];
    const page = await openLink(profile, setup, moves, [30_000, 660_000]);
    await press(page, 'Review');
    await graph(page).waitFor();
    const phony = moves.indexOf('9G HQ') + 1;
    expect(await commentOn(page, 2)).toBe(`Move 2, Bo: ${failure}`);
    expect(await commentOn(page, 3)).toMatch(new RegExp(`^Move 3, ${next}: .* better`));
    expect(await commentOn(page, phony)).toContain('Bo: HQ was challenged off.');
    await sheet(page)
      .locator('.moves li')
      .first()
      .locator('.number')
      .getByText(String(phony - 1))
      .waitFor();
    await page.locator('#replayed .chip.listed').first().waitFor();
    expect(await commentOn(page, phony + 1)).toContain('Ann: the challenge succeeds');
    expect(await commentOn(page, phony + 3)).toContain('Bo: the play is accepted.');
    expect(await commentOn(page, phony + 4)).toContain('Bo ran out of time.');
    await button(page, `HQ, TQ Move ${phony} · Bo · challenged off`).waitFor();
    expect(await page.getByText('may be good there').count()).toBe(0);
    await graph(page).press('End');
    await expect.poll(() => graph(page).getAttribute('aria-valuetext')).toBe('100% at the end');

    await commentOn(page, 2);
    await press(page, 'Play from here');
    await expect.poll(() => movesOf(page)).toEqual(moves.slice(0, 1));
    expect((await read(page, 'timeLeft'))[0]).toBe(60_000);
  },
);

async function expectSealed(page, reason, playOn = 'Play from here') {
  await sheet(page).getByText(reason).waitFor();
  expect(await sheet(page).locator('.analysis, .plays, .misses').count()).toBe(0);
  expect(await laidCells(page).count()).toBe(0);
  expect(await button(page, playOn).getAttribute('aria-disabled')).toBe('true');
}

test('a live game with challenges is neither rated nor copied, and a copy does not close its review', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open('#/words?seed=s&players=Ann,Bo&challenge=double', DESKTOP);
  await expect.poll(async () => (await read(page, 'state'))?.challenge).toBe('double');
  const [rack] = (await read(page, 'state')).racks;
  await playMoves(page, [`8H ${rack.replaceAll('?', '')}`]);
  await press(page, 'Menu', 'Share this game', 'Share anyway');
  const [{ link }, file] = [await sharedBy(page), await downloaded(page, 'Download GCG')];
  await page.goto(link);
  await press(page, 'Look anyway');
  await expectSealed(page, 'Moves are rated once this game is over');

  const CLOSED = /while you are in a game with challenges. So this is not rated. Open it again once/;
  await press(page, 'Close', 'Menu', 'Import a game');
  await chooseFile(page, 'Choose a file', 'own.gcg', file);
  await press(page, 'Look anyway');
  await expectSealed(page, CLOSED);
  await page.goBack();
  await chooseFile(page, 'Choose a file', 'other.gcg', GCG);
  await expectSealed(page, CLOSED);
  await page.setViewportSize(SMALLEST.viewport);
  await page.getByText('Not rated yet, to keep play fair.').waitFor();
  const well = page.locator('#replayed [part=well]');
  await expect.poll(async () => (await well.boundingBox()).width).toBeGreaterThan(200);
  await page.setViewportSize(DESKTOP.viewport);
  await page.goBack();
  await chooseFile(page, 'Choose a file', 'own.cgp', `${'15/'.repeat(14)}15 AEINRST/ 0/0 0`);
  await expectSealed(page, CLOSED, 'Play on from here');
  await page.goBack();
  await chooseFile(
    page,
    'Choose a file',
    'whole.gcg',
    readFileSync('test/golden/words-export-1.gcg', 'utf8'),
  );
  await sheet(page).locator('.analysis').waitFor();

  await press(page, 'Close');
  await playMoves(page, ['resign']);
  await press(page, 'Review');
  const phony = page.getByRole('button', { name: /Move 1 · Ann · left standing/ });
  await phony.waitFor();
  const record = parseRecord(await read(page, 'record'));
  await press(page, 'Play from here');
  await expect.poll(async () => (await read(page, 'state')).over).toBe(false);
  await page.goto(link.replace(/[^/]*$/, formatLink(record)));
  await press(page, 'Look anyway', 'Review');
  await phony.waitFor();
});
