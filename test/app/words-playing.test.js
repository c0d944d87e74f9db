import { expect } from 'vitest';
import { parseRecord, replay, start } from '../../src/games/words/rules/index.ts';
import { parseMove } from '../../src/games/words/rules/parse-move.ts';
import { recordOf } from '../support/words-fixtures.js';
import { PHONE, test } from './fixtures.js';
import {
  button,
  cell,
  chooseMode,
  modeButton,
  movesOf,
  notices,
  playMatch,
  playMoves,
  press,
  read,
  reload,
  sheet,
  waitForServiceWorker,
} from './player.js';
import {
  dragMove,
  dragTile,
  hardToPress,
  playTurn,
  rackOf,
  topMove,
  typeMove,
  wordsCached,
} from './words-player.js';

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
  await dragTile(page, parseMove(state, await topMove(state)).tiles[0]);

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

test.for(['mouse', 'touch'])(
  'every slotted button works straight after a drag by %s',
  { tags: 'slow' },
  async (device, { profile }) => {
    const page = await profile.open('#/words?seed=abc', PHONE);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    async function dragAlongRack() {
      const [from, to] = await Promise.all(
        [0, 3].map(async (slot) => {
          const { x, y, width, height } = await page.locator(`#board [data-slot="${slot}"]`).boundingBox();
          return { x: x + width / 2, y: y + height - 2 };
        }),
      );
      const before = await rackOf(page);
      if (device === 'touch') {
        await touch('touchStart', from);
        await touch('touchMove', to);
        await touch('touchEnd');
      } else {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y, { steps: 2 });
        await page.mouse.up();
      }
      await expect.poll(() => rackOf(page)).not.toEqual(before);
    }
    async function expectToOpen(name) {
      await page.getByRole('button', { name })[device === 'touch' ? 'tap' : 'click']();
      await sheet(page).waitFor();
      await page.keyboard.press('Escape');
      await sheet(page).waitFor({ state: 'hidden' });
    }

    for (const name of ['Menu', 'New game', 'Mode: Words', 'Bag']) {
      await dragAlongRack();
      await expectToOpen(name);
    }
    for (const name of ['Share', 'Review']) {
      await dragAlongRack();
      await playMoves(page, ['resign']);
      await expectToOpen(name);
      await page.locator('#board').evaluate((board) => board.undo());
    }
  },
);

test.for([
  [320, 568, ['-', '-O']],
  [568, 320, []],
])(
  'with four long names at %i × %i, the status shows who is next and the newest move',
  async ([width, height, moves], { profile }) => {
    const page = await profile.open('#/words', { viewport: { width, height } });
    const players = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => `${name} Featherstonehaugh-Cholmondley`);
    await page
      .locator('#board')
      .evaluate((board, record) => Object.assign(board, { record }).ready, recordOf({ players }, moves));
    await playTurn(page);
    const shown = await page.locator('#board [part=status]').evaluate((status) => {
      const range = document.createRange();
      const texts = [...status.childNodes].filter((node) => {
        range.selectNode(node);
        return (
          node.nodeType !== Node.COMMENT_NODE &&
          range.getBoundingClientRect().bottom <= status.getBoundingClientRect().bottom + 1
        );
      });
      return texts.map((node) => node.textContent).join('');
    });
    const [last, next] = players.slice(moves.length);
    expect(shown).toMatch(new RegExp(`^Pass the device to ${next}\\. ${last}: [A-Z]+ \\d+\\.`));
  },
);

test.for([
  ['200% text on a phone', 390, 844, 32],
  ['200% text on a small phone', 320, 480, 32],
  ['200% text in landscape', 568, 320, 32],
  ['200% zoom on a phone', 195, 422, 16],
])('with %s no button is cut off', { tags: 'slow' }, async ([, width, height, standard], { profile }) => {
  const page = await profile.open('#/words?seed=abc&players=Ada,Bo', { viewport: { width, height } });
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard } });
  const expectWhole = (selector) => expect.poll(() => hardToPress(page.locator(selector))).toEqual([]);
  await expectWhole('#board');
  await press(page, 'Show Ada’s tiles');
  await page.locator('#board').evaluate((board) => board.lay(`-${board.view.rack}`));
  await expectWhole('#board');
  await page.getByRole('button', { name: 'Bag' }).click();
  await expectWhole('words-hud dialog');
  await press(page, 'Close');
  for (const name of ['More', 'Resign']) {
    await press(page, name);
    await expectWhole('.question');
  }
  await press(page, 'Resign');
  await button(page, 'Review').waitFor();
  await expectWhole('.ending, .ending-extras');
});

test('on a desktop a notice covers no score, and does not move the board', async ({ profile }) => {
  const page = await profile.open('#/words', { viewport: { width: 1280, height: 800 } });
  const boxOf = (selector) => page.locator(selector).boundingBox();
  const before = [await boxOf('#board [part=well]'), await boxOf('#board [part=rack]')];
  await page.goto(`${page.url()}?rack=9`);
  const notice = await boxOf('.notice');
  expect(notice.y + notice.height).toBeLessThanOrEqual((await boxOf('words-hud [part=scores]')).y);
  expect([await boxOf('#board [part=well]'), await boxOf('#board [part=rack]')]).toEqual(before);
});

test('a hint or an undo that would cost a best score asks first', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words?seed=abc');
  await playTurn(page);
  await press(page, 'More', 'Hint');
  await page.getByText('A hint marks this game as assisted, so it would set no best score.').waitFor();
  await press(page, 'Keep playing');
  await sheet(page).waitFor({ state: 'hidden' });
  await cell(page, 'a1').press('Control+z');
  await button(page, 'Undo it').waitFor();
  expect([await read(page, 'assisted'), (await movesOf(page)).length]).toEqual([false, 2]);
  await press(page, 'Undo it');
  await expect.poll(() => movesOf(page)).toEqual([]);

  // The player now knows the rule, and a game that has only begun is little to lose.
  await press(page, 'More', 'New game');
  await expect.poll(() => read(page, 'assisted')).toBe(false);
  await press(page, 'More', 'Hint');
  await expect.poll(() => read(page, 'assisted')).toBe(true);
});

test('a finished game from a seed shows its ending after a reload, and can be played again', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open('#/words?seed=abc');
  const link = page.url();
  const dealt = await read(page, 'state');
  await playMoves(page, ['resign']);
  await expect.poll(() => new URL(page.url()).hash).toBe('#/words');
  await reload(page);
  await press(page, 'Play again');
  await expect.poll(() => read(page, 'state')).toEqual(dealt);
  await expect.poll(() => page.url()).toBe(link);

  await playMoves(page, ['resign']);
  await expect.poll(() => page.url()).not.toBe(link);
  await page.goto(link);
  await expect.poll(() => read(page, 'state')).toEqual(dealt);
});
