import { expect } from 'vitest';
import { createSave } from '../../src/games/turn/app/save.ts';
import { formatBoard, formatRecord, start } from '../../src/games/turn/rules/index.ts';
import { importBundle } from '../../tools/bundle.js';
import { carefulGame } from '../support/games.js';
import { PHONE, test } from './fixtures.js';
import {
  button,
  chooseMode,
  coach,
  figuresIn,
  hud,
  modeButton,
  movesOf,
  notices,
  pick,
  playMoves,
  playToTheEnd,
  press,
  read,
  reload,
  sharedBy,
  sheet,
} from './player.js';
import { plantStorage } from './storage.js';

const { findMedalScores, finish } = await importBundle('test/bench/bundle-entry.js');

const dailyOf = (seed) => ({ mode: 'daily', seed });
const gameOn = (date, offset) => carefulGame(dailyOf(date), 30, offset);
const medalsOn = (date) => finish(findMedalScores(start(dailyOf(date))));
const formatted = (number) => number.toLocaleString('en');

async function openAt(profile, time, timezoneId, hash) {
  const context = await profile.launch({ ...PHONE, timezoneId });
  await context.clock.setSystemTime(time);
  return profile.openOffline(hash);
}

test('a Daily shows the next medal, counts its first finish, and is shared without a move', async ({
  profile,
}) => {
  const page = await openAt(profile, '2026-12-25T12:00Z', 'UTC');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await chooseMode(page, 'Daily', 'Daily · 25 Dec');
  const { bronze, silver } = medalsOn('2026-12-25');
  await expect.poll(() => hud(page)).toEqual({ Score: '0', 'Turns left': '30', Target: formatted(bronze) });
  await coach(page)
    .getByText(`Bronze is at ${formatted(bronze)}.`)
    .waitFor();

  const [first, second] = [gameOn('2026-12-25', 1), gameOn('2026-12-25', 0)];
  expect(second.state.score).not.toBe(first.state.score);
  const turnsToBronze = first.states.findIndex(({ score }) => score >= bronze);
  await playMoves(page, first.record.moves.slice(0, turnsToBronze));
  await coach(page)
    .getByText(`Bronze! Silver is at ${formatted(silver)}.`)
    .waitFor();
  expect(await hud(page)).toMatchObject({ Target: formatted(silver) });
  await playMoves(page, first.record.moves.slice(turnsToBronze));
  await page.getByText('Bronze medal!').waitFor();
  await page.getByText('Streak 1').waitFor();
  await press(page, 'Undo', 'Menu', 'Your games');
  await expect.poll(() => figuresIn(sheet(page))).toMatchObject({ Games: '1' });
  await press(page, 'Close', 'Redo', 'Menu', 'Your games');
  await expect.poll(() => figuresIn(sheet(page))).toMatchObject({ Games: '1' });
  await press(page, 'Close', 'Play again');
  await coach(page).getByText('Practice').waitFor();
  await playMoves(page, second.record.moves);
  await reload(page);
  await page.getByText(`Your first finish counts: ${formatted(first.state.score)}`).waitFor();

  await page.getByText('Silver in practice').waitFor();

  await press(page, 'Share result', 'Copy');
  await page.getByText('Copied.').waitFor();
  const { text, link } = await sharedBy(page);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  expect(text.split('\n')).toEqual([
    'Tileturn Daily 2026-12-25',
    `🥉 Bronze · ${formatted(first.state.score)}`,
    expect.stringMatching(/^[▁-█]{10}$/),
    expect.stringMatching(/#\/turn\/daily\?seed=2026-12-25$/),
  ]);
  await page.goto(`${link.replace('12-25', '12-24')}).`);
  await modeButton(page, 'Daily · 24 Dec').waitFor();
});

test('a Daily without a medal says what bronze needed', async ({ profile }) => {
  const page = await profile.open('#/turn/daily?seed=2026-12-25');
  await playToTheEnd(page, (move) => playMoves(page, [move]));
  await page.getByText(`Bronze needed ${formatted(medalsOn('2026-12-25').bronze)}.`).waitFor();
});

test('a result from before there were medals keeps its score, and gains one', async ({ profile, host }) => {
  const date = '2026-12-25';
  const { record, state } = gameOn(date, 1);
  const startInfo = { link: `seed=${date}`, began: 1, day: date };
  const save = createSave({ record: formatRecord(record), state, canRedo: false }, startInfo);
  await (await profile.launch({ ...PHONE, timezoneId: 'UTC' })).clock.setSystemTime(`${date}T12:00Z`);
  await plantStorage(profile, host, {
    saves: { [save.id]: save },
    localStorage: { [`tileturn.v1.target.${date}`]: '1' },
  });
  const page = await profile.open();
  await modeButton(page).click();
  await page.getByRole('button', { name: /^Daily Bronze · streak 1/ }).click();
  await page.getByRole('button', { name: /^25 December scored .* bronze$/ }).waitFor();
  await sheet(page)
    .getByText(`${formatted(state.score)} · Bronze`)
    .waitFor();
});

test('a link with a cut date is named as cut, and any other seed as practice', async ({ profile, host }) => {
  const page = await profile.open('#/turn/daily?seed=2026-12-2');
  expect(await notices(page)).toEqual([
    expect.stringContaining('cut short: "2026-12-2" is not a whole date'),
  ]);
  expect(await read(page, 'state')).toMatchObject({ mode: 'journey' });
  for (const seed of ['202', '2026-13-45']) {
    await page.goto(`${host.url}#/turn/daily?seed=${seed}`);
    await expect.poll(() => read(page, 'setup')).toEqual(dailyOf(seed));
    await coach(page).getByText('Practice: this link names no day’s board.').waitFor();
  }
});

test.for([
  ['Pacific/Kiritimati', '2026-12-25T10:30Z', '2026-12-26'],
  ['Pacific/Pago_Pago', '2026-12-25T10:30Z', '2026-12-24'],
  // The last minutes of a day of 25 hours.
  ['America/New_York', '2026-11-02T04:50Z', '2026-11-01'],
])('in %s at %s the board is that of %s', { tags: 'slow' }, async ([timezoneId, time, date], { profile }) => {
  await (await profile.launch({ timezoneId })).clock.setSystemTime(time);
  const page = await profile.open('#/turn/daily');
  expect(await read(page, 'position')).toBe(formatBoard(start(dailyOf(date))));
});

test('a streak runs through a finish after midnight and a change of the clocks, but gains no past day', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await openAt(profile, '2026-03-28T23:50Z', 'Europe/London', '#/turn/daily');
  const { moves } = gameOn('2026-03-28').record;
  await playMoves(page, moves.slice(0, 10));
  await page.clock.setSystemTime('2026-03-29T00:20Z');
  await reload(page);
  expect(await movesOf(page)).toHaveLength(10);
  await press(page, 'Restart', 'Restart it');
  await pick(page, 'Calendar');
  await press(page, '28 March', 'Resume');
  await expect.poll(() => movesOf(page)).toHaveLength(10);
  await press(page, 'Restart', 'Restart it');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await playMoves(page, moves);
  await page.getByText('Streak 1').waitFor();

  // This day has 23 hours, and it is now ten minutes before its end.
  await page.clock.setSystemTime('2026-03-29T22:50Z');
  await press(page, 'Play today’s Daily');
  await modeButton(page, 'Daily · 29 Mar').waitFor();
  await playMoves(page, gameOn('2026-03-29').record.moves);
  await page.getByText('Streak 2').waitFor();

  await pick(page, 'Calendar');
  expect(await button(page, '30 March').isDisabled()).toBe(true);
  await press(page, '27 March', 'Play');
  await modeButton(page, 'Daily · 27 Mar').waitFor();
  await playMoves(page, gameOn('2026-03-27').record.moves);
  await pick(page, 'Calendar');
  await page.getByRole('button', { name: '27 March scored' }).waitFor();
  expect(await figuresIn(sheet(page))).toEqual({ Streak: '2', Longest: '2', 'Days played': '3' });
});
