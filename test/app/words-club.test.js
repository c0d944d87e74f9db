// Games with challenges and a clock, played in the app.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createSave } from '../../src/games/words/app/save.ts';
import { awaitsAcceptance } from '../../src/games/words/rules/challenge.ts';
import { parseGcg, parseRecord, replay, winners } from '../../src/games/words/rules/index.ts';
import { violations } from './axe.js';
import { PHONE, test } from './fixtures.js';
import {
  button,
  downloaded,
  movesOf,
  playMoves,
  press,
  read,
  reload,
  sheet,
  waitForServiceWorker,
} from './player.js';
import { plantStorage } from './storage.js';
import { SMALLEST_PHONE } from './tour.js';
import { dragMove, topMove, wordsCached } from './words-player.js';

const MINUTE = 60_000;

const status = (page) => page.locator('#board [part=status]').innerText();
const ownClock = (page) => page.getByRole('timer').first().innerText();
const minutesUsed = async (page) => Math.floor(25 - (await read(page, 'timeLeft'))[0] / MINUTE);

/** The board takes two quick clicks in one place for a double tap. */
async function pressKeys(page, ...names) {
  for (const name of names) await button(page, name).last().press('Enter');
}

test('a clocked double-challenge game is played offline to its end, with overtime', { tags: 'slow' }, async ({
  profile,
  host,
}) => {
  const page = await profile.open(
    '#/words?seed=club&players=you,computer:hard&layout=tournament&challenge=double&clock=25',
  );
  await waitForServiceWorker(page);
  await wordsCached(page);
  host.stop();
  await page.clock.install();
  await reload(page);

  const first = await read(page, 'state');
  const phony = first.racks[0].replaceAll('?', '').slice(0, 5);
  await dragMove(page, first, `8H ${phony}`);
  await expect.poll(async () => (await movesOf(page)).length).toBe(3);
  expect(await status(page)).toContain(`Computer challenged ${phony} off the board.`);
  expect((await read(page, 'state')).racks[0]).toBe(first.racks[0]);

  await pressKeys(page, 'Challenge');
  expect(await violations(page)).toEqual([]);
  await pressKeys(page, 'Challenge');
  await expect.poll(async () => (await movesOf(page))[3]).toBe('challenge lost');
  expect(await status(page)).toMatch(/^\w+ stands\. You lost the turn\./);

  // A sheet stops the clock, and a reload gives no time back.
  await page.clock.fastForward(10 * MINUTE);
  await press(page, 'Menu');
  await sheet(page).waitFor();
  await page.clock.fastForward(60 * MINUTE);
  await press(page, 'Close');
  await page.clock.fastForward(15 * MINUTE);
  await reload(page);
  expect(await minutesUsed(page)).toBe(25);
  await page.clock.fastForward(MINUTE);
  await expect.poll(() => ownClock(page)).toMatch(/^−1:/);

  let state = await read(page, 'state');
  for (; !awaitsAcceptance(state); state = await read(page, 'state')) {
    // Passing once the bag is empty lets the computer go out.
    await playMoves(page, [state.bag ? await topMove(state) : '-']);
  }
  expect(state.over).toBe(false);
  await pressKeys(page, 'Accept');
  await page.getByText('−20 for overtime').waitFor();

  const final = replay(parseRecord(await read(page, 'record')));
  expect(final.log.at(-1)).toMatchObject({ type: 'time', seat: 0, score: -20, total: final.scores[0] });
  expect([final.ending, winners(final).length]).toEqual(['out', 1]);
  await pressKeys(page, 'Share');
  const { players, warnings } = parseGcg(Buffer.from(await downloaded(page, 'Download GCG')));
  expect([players.map(({ score }) => score), warnings]).toEqual([final.scores, []]);
});

test('a club game that an earlier release set aside as too new opens again', async ({ profile, host }) => {
  const [, , { record }] = JSON.parse(readFileSync('test/golden/words-records-2.json', 'utf8'));
  const game = parseRecord(record);
  const save = createSave({ record: game, state: replay(game) }, { link: '', began: 1 });
  const reason = { code: 'record-rules-newer', values: { version: '2' }, message: '' };
  await plantStorage(profile, host, {
    saves: { [save.id]: save },
    aside: { [save.id]: reason },
    current: { 'words/current': save.id },
  });
  const page = await profile.open('#/words');
  expect(await read(page, 'setup')).toEqual(game.setup);
});

test('Club game is in sight on the smallest phone, and gives the earlier layout back', async ({
  profile,
}) => {
  const page = await profile.open('#/words', SMALLEST_PHONE);
  const club = page.getByRole('switch', { name: 'Club game' });
  const topOf = async (name) => (await button(page, name).boundingBox()).y;
  await press(page, 'New game');
  await expect.poll(async () => (await topOf('Start')) - (await club.boundingBox()).y).toBeGreaterThan(44);
  expect(await topOf('Master')).toBe(await topOf('Easy'));

  await press(page, 'Islands');
  await club.check();
  await page.getByText('Challenges and clock').click();
  await page.getByLabel('Clock').selectOption('No clock');
  await club.check();
  await press(page, 'Start');
  await expect.poll(() => read(page, 'setup')).toMatchObject({ layout: 'tournament', clock: 25 });
  await press(page, 'New game');
  await club.uncheck();
  await press(page, 'Start');
  await expect.poll(async () => (await read(page, 'setup')).layout).toBe('islands');
});

test('one switch makes a club game, and each of its rules can be changed', async ({ profile }) => {
  const page = await profile.open('#/words', PHONE);
  expect(await read(page, 'setup')).not.toHaveProperty('challenge');
  await press(page, 'New game');
  await page.getByRole('switch', { name: 'Club game' }).check();
  await press(page, 'Start');
  await expect
    .poll(() => read(page, 'setup'))
    .toMatchObject({ layout: 'tournament', challenge: 'double', clock: 25 });
  await expect.poll(() => ownClock(page)).toMatch(/^24:5/);

  await press(page, 'New game');
  await page.getByText('Challenges and clock').click();
  await page.getByLabel('Rule').selectOption('5-point challenge');
  await page.getByLabel('Clock').selectOption('No clock');
  expect(await page.getByRole('switch', { name: 'Club game' }).isChecked()).toBe(false);
  // Axe takes a button that has scrolled half under Start for one that is too small.
  await button(page, 'Import a game or a position').evaluate((last) => last.scrollIntoView());
  expect(await violations(page)).toEqual([]);
  await press(page, 'Start');
  await expect.poll(() => read(page, 'setup')).toMatchObject({ layout: 'tournament', challenge: 'five' });
  expect(await page.getByRole('timer').count()).toBe(0);
});
