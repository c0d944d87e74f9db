import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { apply, createRecord, formatBoard, start } from '../../src/games/turn/rules/index.ts';
import { formatLink } from '../../src/games/turn/rules/link.ts';
import { hint, puzzles } from '../../src/games/turn/search/index.ts';
import { importBundle } from '../../tools/bundle.js';
import { carefulGame, countUpTo, playGame } from '../support/games.js';
import { FULL_GRAPHICS, PHONE, test } from './fixtures.js';
import {
  button,
  coach,
  figuresIn,
  hud,
  modeButton,
  movesOf,
  notices,
  playMatch,
  playMoves,
  playToTheEnd,
  press,
  read,
  ready,
  reload,
  sharedBy,
  sheet,
} from './player.js';

const { finish, reviewMove } = await importBundle('test/bench/bundle-entry.js');

const sent = carefulGame({ mode: 'levels', seed: 'sent' }, 6);
const formatted = (number) => number.toLocaleString('en');
const shown = (page) => () =>
  sheet(page)
    .locator('turn-board')
    .evaluate((board) => board.position);
const positionAfter = (turns, game = sent) => formatBoard(game.states[turns]);

describe('a shared game', () => {
  test('is a short link that plays, steps and scrubs, with junk added', async ({ profile }) => {
    const page = await profile.openOffline('#/turn/levels?seed=sent', { ...PHONE, ...FULL_GRAPHICS });
    await playMoves(page, sent.record.moves);
    await press(page, 'Menu', 'Share this game');
    const { link } = await sharedBy(page);
    expect(new URL(link).hash.length).toBeLessThan(60);

    await page.goto(`${link}?utm_source=chat).`);
    await sheet(page)
      .getByText(`${formatted(sent.state.score)} in 6 turns`)
      .waitFor();
    await press(page, 'Step forward', 'Step forward', 'Step back');
    await expect.poll(shown(page)).toBe(positionAfter(1));
    await page.getByRole('slider').fill('4');
    await expect.poll(shown(page)).toBe(positionAfter(4));
    await press(page, 'Play');
    await expect
      .poll(() => figuresIn(sheet(page)))
      .toEqual({ Score: formatted(sent.state.score), Move: '6 of 6' });
    await button(page, 'Play').waitFor();
  });

  test('can be raced or taken over, and the visitor’s own game stays as it was', { tags: 'slow' }, async ({
    profile,
    host,
  }) => {
    const link = `${host.url}#/turn/r/${formatLink(sent.record)}`;
    const page = await profile.openOffline('', PHONE);
    await playMatch(page);
    const own = await read(page, 'record');

    await page.goto(link);
    await press(page, 'Race it');
    await modeButton(page, 'Race · Levels').waitFor();
    expect(await read(page, 'position')).toBe(positionAfter(0));
    await playMatch(page, -1);
    await playMatch(page, -1);
    await reload(page);
    await expect.poll(() => hud(page)).toMatchObject({ Rival: formatted(sent.states[2].score) });
    expect(await coach(page).innerText()).toContain(`The score to beat is ${formatted(sent.state.score)}`);

    await page.goto(link);
    await page.getByRole('slider').fill('3');
    await press(page, 'Take over');
    await modeButton(page, 'Retry · Levels').waitFor();
    expect([await movesOf(page), await read(page, 'assisted')]).toEqual([
      sent.record.moves.slice(0, 3),
      true,
    ]);
    await playMatch(page);

    for (const hash of ['', '#/turn/levels'])
      expect(await read(await profile.open(hash), 'record')).toBe(own);
    await page.goto(host.url);
    await ready(page);
    expect(await read(page, 'record')).toBe(own);
  });

  test('can be raced again, and New then starts the visitor’s own game and keeps their last', {
    tags: 'slow',
  }, async ({ profile, host }) => {
    const page = await profile.open();
    await playMatch(page);
    const own = await read(page, 'record');
    await page.goto(`${host.url}#/turn/r/${formatLink(sent.record)}`);
    await press(page, 'Race it');
    await page.locator('#board [data-cell]:focus').waitFor();
    await playToTheEnd(page, (move) => playMoves(page, [move]));
    await press(page, 'Race again');
    await expect.poll(() => read(page, 'position')).toBe(positionAfter(0));
    await press(page, 'New');
    await modeButton(page, 'Levels').waitFor();
    await playMatch(page);
    expect(new URL(page.url()).hash).toBe('#/turn/levels');
    await press(page, 'Menu', 'Your games');
    await page.getByRole('button', { name: 'Resume Levels' }).last().click();
    await expect.poll(() => read(page, 'record')).toBe(own);
  });

  test('leads on to a game of their own for a visitor who has none', { tags: 'slow' }, async ({
    profile,
  }) => {
    const page = await profile.open(`#/turn/r/${formatLink(sent.record)}`);
    await press(page, 'Race it');
    await modeButton(page, 'Race').waitFor();
    await press(page, 'New');
    await modeButton(page, 'Levels').waitFor();
    await playMatch(page);
    const record = await read(page, 'record');
    expect(await read(await profile.open(), 'record')).toBe(record);
  });

  test('of a puzzle can be restarted without costing the visitor theirs', { tags: 'slow' }, async ({
    profile,
    host,
  }) => {
    const page = await profile.open('#/turn/puzzle?seed=summit-1');
    await playMoves(page, [hint(await read(page, 'state')).move]);
    const own = await read(page, 'record');
    await page.goto(
      `${host.url}#/turn/r/${formatLink(createRecord({ mode: 'puzzle', seed: '', board: 'uur' }))}`,
    );
    await modeButton(page, 'Puzzle').waitFor();
    await playMoves(page, ['c1']);
    await press(page, 'Restart');
    await expect.poll(() => movesOf(page)).toEqual([]);
    expect(await read(await profile.open('#/turn/puzzle?seed=summit-1'), 'record')).toBe(own);
  });

  test('of an unplayed puzzle keeps its address, which resumes it', async ({ profile }) => {
    const address = `#/turn/r/${formatLink(createRecord({ mode: 'puzzle', seed: '', board: 'uur' }))}`;
    const page = await profile.open(address);
    await modeButton(page, 'Puzzle').waitFor();
    await playMoves(page, ['c1']);
    expect(new URL(page.url()).hash).toBe(address);
    await reload(page);
    await expect.poll(() => movesOf(page)).toEqual(['c1']);
    await press(page, 'Restart');
    await expect.poll(() => movesOf(page)).toEqual([]);
    expect(new URL(page.url()).hash).toBe(address);
  });

  test('of a solved puzzle earns no stars when it is taken over, until it is solved from the start', {
    tags: 'slow',
  }, async ({ profile }) => {
    const { board } = puzzles.find(({ par }) => par === 2);
    const setup = { mode: 'puzzle', seed: '', board };
    const first = hint(start(setup)).move;
    const moves = [first, hint(apply(start(setup), first).state).move];
    const page = await profile.open(`#/turn/r/${formatLink({ ...createRecord(setup), moves })}`);
    async function expectStars(Stars) {
      await press(page, 'Menu', 'Your games');
      await expect.poll(() => figuresIn(sheet(page))).toMatchObject({ Stars });
      await press(page, 'Close');
    }
    await press(page, 'Step forward', 'Take over');
    await modeButton(page, 'Retry').waitFor();
    await playMoves(page, moves.slice(1));
    await page.getByText('A puzzle taken over earns no stars.').waitFor();
    await expectStars('0');
    await press(page, 'Menu', 'Review this game');
    await page.getByRole('slider').fill('1');
    await press(page, 'Try again from here');
    await expect.poll(() => read(page, 'state')).toMatchObject({ turns: 1 });
    await playMoves(page, moves.slice(1));
    await expectStars('0');
    await press(page, 'Play again');
    await playMoves(page, moves);
    await expectStars('3');
  });

  test('that is cut, altered or illegal is named as such, and changes nothing', async ({ profile, host }) => {
    const page = await profile.openOffline();
    await playMatch(page);
    const own = await read(page, 'record');
    const code = formatLink(sent.record);
    const refusals = [
      [`${code.slice(0, -9)}.`, 'cut short. Ask'],
      [code.replace(/.(?=.{8}$)/, (digit) => (digit === 'a' ? 'b' : 'a')), 'damaged'],
      ['', 'cut short. Ask'],
      [formatLink({ ...sent.record, moves: ['stop'] }), 'Move 1 of the record is illegal'],
    ];
    for (const [bad, cause] of refusals) {
      await page.goto(`${host.url}#/turn/r/${bad}`);
      await expect.poll(() => notices(page)).toEqual([expect.stringContaining(cause)]);
      await press(page, 'OK');
      expect([await sheet(page).count(), await read(page, 'record')]).toEqual([0, own]);
    }
  });

  test('in link format 1 opens on a first visit', async ({ profile }) => {
    const [{ code, ending }] = JSON.parse(readFileSync('test/golden/turn-links-1.json', 'utf8'));
    const page = await profile.open(`#/turn/r/${code}`);
    await sheet(page)
      .getByText(`${formatted(ending.score)} in ${ending.turns} turns`)
      .waitFor();
    await press(page, 'Close');
    await expect.poll(() => new URL(page.url()).hash).toBe('#/turn/journey?stage=lamps-1');
  });
});

test('a review charts every move, shows the three costliest on the board, and tries again from one', async ({
  profile,
}) => {
  const game = playGame({ mode: 'classic', seed: 'review' }, [
    1,
    2,
    3,
    4,
    ...countUpTo(60).map((pick) => 5 * pick),
  ]);
  const reviews = game.record.moves.map((move, turn) => ({
    turn,
    ...finish(reviewMove({ state: game.states[turn], move }))[0],
  }));
  const costOf = ({ bestValue, value }) => bestValue - value;
  const costliest = reviews.toSorted((first, second) => costOf(second) - costOf(first)).slice(0, 3);

  const page = await profile.openOffline('#/turn/classic?seed=review', PHONE);
  await playMoves(page, game.record.moves);
  await press(page, 'Review');
  const choices = page.getByRole('group', { name: 'Costliest moves' }).getByRole('button');
  await choices.first().waitFor();
  for (const series of ['best', 'played', 'luck']) {
    expect((await page.locator(`.chart path.${series}`).getAttribute('d')).match(/M/g)).toHaveLength(
      reviews.length,
    );
  }
  const missed = reviews.reduce((sum, review) => sum + costOf(review), 0);
  expect(await figuresIn(sheet(page))).toMatchObject({ 'Points missed': formatted(missed) });
  expect(await choices.count()).toBe(3);
  for (const [index, { turn, move, best }] of costliest.entries()) {
    await choices.nth(index).click();
    await expect.poll(shown(page)).toBe(positionAfter(turn, game));
    await sheet(page).locator(`[data-cell=${move}][data-mark=Played]`).waitFor();
    await sheet(page).locator(`[data-cell=${best}][data-mark=Best]`).waitFor();
  }

  await press(page, 'Try again from here');
  await modeButton(page, 'Retry · Classic').waitFor();
  expect(await movesOf(page)).toEqual(game.record.moves.slice(0, costliest[2].turn));
});
