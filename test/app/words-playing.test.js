import { expect } from 'vitest';
import { parseRecord, replay, start } from '../../src/games/words/rules/index.ts';
import { parseMove } from '../../src/games/words/rules/parse-move.ts';
import { test } from './fixtures.js';
import {
  button,
  chooseMode,
  modeButton,
  movesOf,
  notices,
  playMatch,
  playMoves,
  press,
  read,
  reload,
  waitForServiceWorker,
} from './player.js';
import { dragMove, dragTile, playTurn, rackOf, topMove, typeMove, wordsCached } from './words-player.js';

// Each seed deals a blank, which has its own way of being laid.
test.for([
  ['dragging', dragMove, 'drag1'],
  ['keyboard', typeMove, 'keys15'],
])(
  'a whole game against the computer is played offline by %s',
  { tags: 'slow' },
  async ([, make, seed], { profile, host }) => {
    const page = await profile.open(`#/words?seed=${seed}&players=you,computer:easy`);
    await waitForServiceWorker(page);
    await wordsCached(page);
    host.stop();
    await reload(page);
    // With nothing focused, an arrow key goes to the board.
    await page.keyboard.press('ArrowRight');

    const made = [];
    for (let state = await read(page, 'state'); !state.over; state = await read(page, 'state')) {
      made.push(await topMove(state));
      await make(page, state, made.at(-1));
      await expect.poll(async () => (await movesOf(page))[state.turn]).toBe(made.at(-1));
    }
    await button(page, 'Play again').waitFor();
    const { scores, ending } = replay(parseRecord(await read(page, 'record')));
    expect([ending, made.join().match(/ \S*[a-z]/) !== null]).toEqual(['out', true]);
    await press(page, 'Menu', 'Your games');
    await page.getByRole('button', { name: `Review You won You v Easy ${scores.join(' – ')}` }).waitFor();
    expect(await page.locator('table.scores b').innerText()).toBe(String(scores[0]));
  },
);

test('a reload shows exactly what the live view showed', async ({ profile }) => {
  const page = await profile.open('#/words');
  expect(await read(page, 'setup')).toMatchObject({ players: [{}, { level: 'medium' }] });
  await page.keyboard.press((await read(page, 'view')).rack.at(-1).toLowerCase());
  await page.locator('[data-cell=h8][aria-label*="not yet played"]').waitFor();
  await page.goto(`${page.url()}?seed=abc&rack=8&layout=islands`);
  await expect.poll(() => read(page, 'state')).toEqual(start({ seed: 'abc', rack: 8, layout: 'islands' }));
  await playTurn(page);
  await press(page, 'Shuffle');
  const state = await read(page, 'state');
  await dragTile(page, parseMove(state.board, await topMove(state)).tiles[0]);

  async function look() {
    const labels = await page
      .locator('#board [data-cell]')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return [
      await read(page, 'record'),
      await rackOf(page),
      labels,
      await page.locator('words-hud').ariaSnapshot(),
    ];
  }
  const live = await look();
  expect(live[2].join()).toContain('not yet played');
  await reload(page);
  await expect.poll(look).toEqual(live);
});

test('Words and Turn take each other’s place, and a bare address opens the one played last', async ({
  profile,
}) => {
  const page = await profile.open();
  await chooseMode(page, 'Blitz');
  await playMatch(page);
  await chooseMode(page, 'Words');
  await playTurn(page);
  const record = await read(page, 'record');
  expect(await page.locator('turn-board').count()).toBe(0);
  await chooseMode(page, 'Blitz');
  expect([await read(page, 'paused'), await page.locator('words-board').count()]).toEqual([true, 0]);

  await chooseMode(page, 'Words');
  await press(page, 'Menu', 'Metal', 'Close');
  expect(await read(page, 'theme')).toBe('metal');
  const other = await profile.open();
  expect([await read(other, 'record'), new URL(other.url()).hash]).toEqual([record, '']);
  await other.goto(`${other.url()}#/words?rack=9`);
  await expect.poll(() => notices(other)).toEqual([expect.stringContaining('rack must be 7 or 8')]);
  await other.goto(other.url().replace(/#.*/, '#/turn/words'));
  await modeButton(other, 'Blitz').waitFor();
  await chooseMode(other, 'Words');
  expect(await read(other, 'record')).toBe(record);
});

test('a rack comes back in its order and with nothing laid, after any move and any reload', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open('#/words?seed=s1883&players=Ada,Bo');
  const arrange = (arrangement) =>
    page.locator('words-board').evaluate((board, text) => Object.assign(board, text).ready, { arrangement });
  async function reveal() {
    await button(page, 'Show Ada’s tiles').press('Enter');
    return read(page, 'arrangement');
  }
  await reveal();
  await arrange('Z@c3 Q e@d3 A D R T');
  await playMoves(page, ['-', '-']);
  expect(await reveal()).toBe('Z Q ? A D R T');

  await arrange('Z Q ? A@h8 D R T@i8');
  await playMoves(page, ['8H AT']);
  await reload(page);
  await playMoves(page, ['-']);
  expect(await reveal()).toBe('Z Q ? B D R T');

  // An exchange lays nothing, so only the showing of the rack has stored this order.
  await playMoves(page, ['-Q', '-']);
  const live = await reveal();
  expect(live).toMatch(/^Z \S \? B D R T$/);
  await reload(page);
  expect(await reveal()).toBe(live);
});

test('the New game sheet seats people round one device, and a reload reveals no rack', async ({
  profile,
}) => {
  const page = await profile.open('#/words');
  await playTurn(page);
  const first = await read(page, 'record');
  await press(page, 'New game', 'Pass and play', 'Add a player', 'Add a player', 'Jackpot', '8');
  await page.getByLabel('Player 1’s name').fill('<b>Ada</b>');
  await page.getByLabel('Player 2’s name').fill('Computer');
  await page.getByLabel('Player 4', { exact: true }).selectOption('Hard');
  await page.getByLabel('Who starts').selectOption('1');
  await press(page, 'Start');
  const players = [{ name: 'Computer' }, {}, { level: 'hard' }, { name: '<b>Ada</b>' }];
  await expect.poll(() => read(page, 'setup')).toMatchObject({ players, layout: 'jackpot', rack: 8 });

  await press(page, 'Show Computer’s tiles');
  await playTurn(page);
  await button(page, 'Show Player 2’s tiles').press('Enter');
  await press(page, 'Shuffle');
  const rack = await rackOf(page);
  await reload(page);
  await button(page, 'Show Player 2’s tiles').waitFor();
  expect(await rackOf(page)).toEqual([]);
  await button(page, 'Show Player 2’s tiles').press('Enter');
  expect([rack.length, await rackOf(page)]).toEqual([8, rack]);

  await press(page, 'New game');
  expect(await page.getByLabel('Player 1’s name').inputValue()).toBe('<b>Ada</b>');
  await press(page, 'Close', 'Menu', 'Your games');
  await page.getByRole('button', { name: /Player 2 to play.*<b>Ada<\/b>/ }).waitFor();
  await page.getByRole('button', { name: 'Your turn' }).click();
  await expect.poll(() => read(page, 'record')).toBe(first);
});

test('the bar’s buttons work straight after a drag', async ({ profile }) => {
  const page = await profile.open('#/words?seed=abc');
  const [letter] = (await read(page, 'view')).rack.replaceAll('?', '');
  await dragTile(page, { cell: 112, letter });
  await press(page, 'Menu');
  await button(page, 'How to play').waitFor();
});
