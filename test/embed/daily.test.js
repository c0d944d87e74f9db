// An embedded Daily: its medals, its result and, with `persist`, its streak and its change at midnight.
import { expect } from 'vitest';
import { finish } from '../../src/core/pausable-work.ts';
import { formatRecord, start } from '../../src/games/turn/rules/index.ts';
import { findMedalScores } from '../../src/games/turn/search/medal-scores.ts';
import { violations } from '../app/axe.js';
import { carefulGame } from '../support/games.js';
import { movesOf, play, read, reload, test } from './fixtures.js';

const DAILY = '<turn-board mode="daily" persist="blog"></turn-board>';
const [FIRST, SECOND, THIRD, FIFTH] = ['2027-03-01', '2027-03-02', '2027-03-03', '2027-03-05'];

const gameOn = (seed, offset) => carefulGame({ mode: 'daily', seed }, 30, offset);
const dateOf = async (board) => (await read(board, 'setup')).seed;
const written = (number) => number.toLocaleString('en');

async function visitAt(site, context, time, body = DAILY, options) {
  await context.clock.install({ time });
  const visit = await site.visit(body, options);
  await visit.page.emulateMedia({ reducedMotion: 'reduce' });
  return visit;
}

test('it names the next medal, and ends with the medal, the streak and a result to share', async ({
  site,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { page, board } = await visitAt(
    site,
    context,
    `${FIRST}T12:00`,
    `<main><h1>Daily</h1>${DAILY}<turn-hud></turn-hud></main>`,
  );
  const { bronze, silver } = finish(findMedalScores(start({ mode: 'daily', seed: FIRST })));
  const { record, state } = gameOn(FIRST);
  expect(state.score).toBeGreaterThanOrEqual(bronze);
  expect(state.score).toBeLessThan(silver);

  await page.evaluate(() => history.replaceState(null, '', '?token=secret'));
  await play(board, record.moves[0]);
  await board.getByText(`Bronze is at ${written(bronze)}.`).waitFor();
  expect(await page.locator('turn-hud dl').innerText()).toContain(`Target\n${written(bronze)}`);
  await play(board, ...record.moves.slice(1));
  expect((await board.locator('[part=medal]').innerText()).trim()).toBe(
    `Bronze! Silver is at ${written(silver)}.`,
  );
  expect(await board.locator('[part=streak]').innerText()).toBe('Streak 1');
  await board.getByRole('button', { name: 'Share result' }).click();
  await board.getByRole('button', { name: 'Copied' }).waitFor();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    `Tileturn Daily ${FIRST}`,
    `🥉 Bronze · ${written(state.score)}`,
    expect.stringMatching(/^[▁-█]{10}$/),
    page.url().replace('?token=secret', ''),
  ]);
  expect(await violations(page)).toEqual([]);
});

test('each day brings a new board, and the streak counts days in a row', { tags: 'slow' }, async ({
  site,
  context,
}) => {
  const { page, board } = await visitAt(site, context, `${FIRST}T12:00`);
  async function streaksOn(date) {
    await context.clock.setSystemTime(`${date}T12:00`);
    await reload(page);
    expect([await dateOf(board), await movesOf(board)]).toEqual([date, []]);
    const before = await read(board, 'streak');
    await play(board, ...gameOn(date).record.moves);
    return [before, await read(board, 'streak')];
  }
  expect(await streaksOn(FIRST)).toEqual([0, 1]);
  expect(await streaksOn(SECOND)).toEqual([1, 2]);
  expect(await streaksOn(THIRD)).toEqual([2, 3]);
  expect(await streaksOn(FIFTH)).toEqual([0, 1]);
});

test('an open page moves on at midnight, but lets a game in play be finished first', async ({
  site,
  context,
}) => {
  const { board } = await visitAt(site, context, `${FIRST}T23:00`);
  await context.clock.fastForward('01:01:00');
  await expect.poll(() => dateOf(board)).toBe(SECOND);

  await context.clock.fastForward('23:57:00');
  const [move, ...rest] = gameOn(SECOND).record.moves;
  await play(board, move);
  await context.clock.fastForward('03:00');
  await play(board, ...rest);
  expect([await dateOf(board), await read(board, 'streak')]).toEqual([SECOND, 1]);
  await context.clock.fastForward('06:00');
  await expect.poll(() => dateOf(board)).toBe(THIRD);
  expect(await read(board, 'streak')).toBe(1);
});

test('after a reload past midnight, yesterday’s game can still be finished for the streak', async ({
  site,
  context,
}) => {
  const { page, board } = await visitAt(site, context, `${FIRST}T23:58`);
  const [move, ...rest] = gameOn(FIRST).record.moves;
  await play(board, move);
  await context.clock.setSystemTime(`${SECOND}T00:01`);
  await reload(page);
  expect(await dateOf(board)).toBe(SECOND);
  await board.getByRole('button', { name: 'Finish yesterday’s Daily' }).click();
  await play(board, ...rest);
  await board.getByRole('button', { name: 'Play again' }).click();
  expect([await dateOf(board), await read(board, 'streak')]).toEqual([SECOND, 1]);
  expect(await board.getByRole('button', { name: 'Finish yesterday’s Daily' }).count()).toBe(0);
});

test('a page that still sets yesterday’s record gets today’s board', async ({ site, context }) => {
  const old = DAILY.replace('>', ` record='${formatRecord(gameOn(FIRST).record)}'>`);
  const { board } = await visitAt(site, context, `${SECOND}T12:00`, old);
  await expect.poll(() => dateOf(board)).toBe(SECOND);
});

test('a result from before the page gave a name starts the streak', { tags: 'slow' }, async ({
  site,
  context,
}) => {
  const { board } = await visitAt(site, context, `${FIRST}T12:00`, '<turn-board mode="daily"></turn-board>');
  await play(board, ...gameOn(FIRST).record.moves);
  await board.evaluate((element) => element.setAttribute('persist', 'blog'));
  expect(await read(board, 'streak')).toBe(1);
});

test('the first finish counts, a second try is assisted, and a page that may not copy shows the result', {
  tags: 'slow',
}, async ({ site, context }) => {
  const headers = { 'permissions-policy': 'clipboard-write=(), web-share=()' };
  const { page, board } = await visitAt(site, context, `${FIRST}T12:00`, DAILY, { headers });
  const [first, practice] = [gameOn(FIRST), gameOn(FIRST, 1)];
  await play(board, first.record.moves[0]);
  for (const { record } of [first, practice]) {
    await board.evaluate((element) => element.restart());
    await play(board, ...record.moves);
  }
  await reload(page);
  const score = written(first.state.score);
  expect(await board.locator('[part=streak]').innerText()).toBe(
    `This was practice. Your result is ${score}.`,
  );
  await board.getByRole('button', { name: 'Share result' }).click();
  expect(await board.locator('pre').innerText()).toContain(`${score} · assisted`);
});

test('an old date’s board stays, and earns a medal but no streak', { tags: 'slow' }, async ({
  site,
  context,
}) => {
  const { board } = await visitAt(site, context, `${FIFTH}T23:00`, DAILY.replace('>', ` seed="${FIRST}">`));
  await play(board, ...gameOn(FIRST).record.moves);
  await context.clock.fastForward('02:00:00');
  await board.getByRole('button', { name: 'Share result' }).waitFor();
  expect([await dateOf(board), await read(board, 'streak')]).toEqual([FIRST, 0]);
});
