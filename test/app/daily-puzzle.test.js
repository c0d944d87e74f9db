import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { start } from '../../src/games/turn/rules/index.ts';
import { solve } from '../../src/games/turn/search/puzzles/solve.ts';
import { PHONE, test } from './fixtures.js';
import {
  button,
  hud,
  modeButton,
  movesOf,
  notices,
  pick,
  playMoves,
  press,
  read,
  reload,
  sharedBy,
} from './player.js';

const GOLDEN = JSON.parse(readFileSync('test/golden/daily-puzzles-1.json', 'utf8'));
const boardOn = (day) => GOLDEN.find(({ date }) => date === day).board;
const SOLUTION = finish(solve(start({ mode: 'puzzle', board: boardOn('2026-12-30') }))).moves;

async function launchOnWednesday(profile) {
  await (await profile.launch({ ...PHONE, timezoneId: 'UTC' })).clock.setSystemTime('2026-12-30T12:00Z');
}

test('today’s puzzle is made offline, resumes, earns stars and is shared without a move', async ({
  profile,
}) => {
  await launchOnWednesday(profile);
  const page = await profile.openOffline();
  await pick(page, 'Today’s puzzle par 4');
  await modeButton(page, 'Puzzle · 30 Dec').waitFor();
  expect(await read(page, 'position')).toBe(boardOn('2026-12-30'));
  expect(await hud(page)).toMatchObject({ Par: '4' });

  await playMoves(page, SOLUTION.slice(0, 2));
  await reload(page);
  expect(await movesOf(page)).toEqual(SOLUTION.slice(0, 2));
  await playMoves(page, SOLUTION.slice(2));
  await press(page, 'Share result');
  expect((await sharedBy(page)).text.split('\n')).toEqual([
    'Tileturn daily puzzle 2026-12-30',
    '★★★ 4 turns · par 4',
    expect.stringMatching(/#\/turn\/puzzle\?seed=2026-12-30$/),
  ]);

  await press(page, 'Close', 'All puzzles');
  await button(page, 'Wed par 4 3 stars').waitFor();
  expect(await button(page, 'Thu par 5 0 stars').isDisabled()).toBe(true);
  await press(page, 'Mon par 3 0 stars');
  await modeButton(page, 'Puzzle · 28 Dec').waitFor();
  await pick(page, 'Calendar');
  await button(page, 'Puzzle 3 stars').waitFor();
  await press(page, '29 December', 'Puzzle par 4');
  await expect.poll(() => read(page, 'position')).toBe(boardOn('2026-12-29'));
});

test('an address names a date or today, and one that is no date is refused', async ({ profile, host }) => {
  await launchOnWednesday(profile);
  const page = await profile.open('#/turn/puzzle?seed=today');
  expect(await read(page, 'position')).toBe(boardOn('2026-12-30'));
  await expect.poll(() => page.url()).toBe(`${host.url}#/turn/puzzle?seed=2026-12-30`);
  await page.goto(`${host.url}#/turn/puzzle?seed=2028-02-29`);
  await expect.poll(() => read(page, 'position')).toBe(boardOn('2028-02-29'));
  await page.goto(`${host.url}#/turn/puzzle?seed=2027-02-29`);
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('no puzzle called "2027-02-29"')]);
});

test('a link with a date and a board of its own earns no stars for that date', async ({ profile }) => {
  await launchOnWednesday(profile);
  const page = await profile.open('#/turn/puzzle?seed=2026-12-30&board=rur');
  await playMoves(page, ['b1']);
  await press(page, 'All puzzles');
  await press(page, 'Wed par 4 0 stars');
  await expect.poll(() => read(page, 'position')).toBe(boardOn('2026-12-30'));
});
