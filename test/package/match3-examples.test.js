// Builds the guide's two examples against the installed package, and plays them beside a game with the same seed.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { chooseCells } from '../../docs/embed/examples/gems/bombs.js';
import { Match3 } from '../../src/match3/index.ts';
import { launchOptions } from '../../tools/browsers/chromium.js';
import { build, serve } from './vite.js';

const EXAMPLES = 'docs/embed/examples';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

// Each test plays a whole game, with its animations.
vi.setConfig({ testTimeout: 240_000 });

let browser;
beforeAll(async () => {
  browser = await chromium.launch(launchOptions());
  return () => browser.close();
});

/** Opens an example on a phone, and returns ways to play it and to read its canvas. */
async function open(name, seed, game) {
  cpSync(join(EXAMPLES, name), join(inject('root'), 'pack', name), { recursive: true });
  await build('pack', name);
  const page = await browser.newPage(PHONE);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${await serve('preview', 'pack', name)}?seed=${seed}`);
  const status = page.locator('[role="status"][aria-busy="false"]');
  await status.waitFor();
  const canvas = page.locator('canvas');
  const box = await canvas.boundingBox();
  expect(box.x + box.width).toBeLessThanOrEqual(PHONE.viewport.width);
  expect(box.y + box.height).toBeLessThanOrEqual(PHONE.viewport.height);

  const size = box.width / game.columns;
  const pointIn = ({ row, column }, across = 0.5) => [
    box.x + (column + across) * size,
    box.y + (row + 0.5) * size,
  ];
  return {
    page,
    pointIn,
    /** The status, once the animations have ended. */
    status: () => status.innerText(),
    /** Each cell's colour, at a share of the way across it. */
    async colours(across) {
      const { data, width } = PNG.sync.read(await page.screenshot());
      return game.cells.map((cell) => {
        const [x, y] = pointIn(cell, across).map(Math.floor);
        return data.toString('hex', 4 * (y * width + x), 4 * (y * width + x) + 3);
      });
    },
  };
}

/** Numbers each value by where it first occurs, so that colours can be compared with what they stand for. */
const patternOf = (values) => values.map((value) => values.indexOf(value));

const scoreOf = (waves) =>
  [...waves].reduce((sum, { number, removed }) => sum + 10 * removed.length * number, 0);

test('Turnellio is under 120 lines', () => {
  const folder = join(EXAMPLES, 'turnellio');
  const text = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  expect(text.join('').split('\n').length).toBeLessThan(120);
});

test('Turnellio scores matches, locks tiles after a miss, ends and starts again', async () => {
  const game = new Match3({ rows: 8, columns: 7, kinds: 4, seed: 'test' });
  const { page, pointIn, status, colours } = await open('turnellio', 'test', game);
  const looks = () => game.cells.map((cell) => `${game.at(cell).kind} ${game.at(cell).locked}`);
  const expectBoard = () =>
    expect.poll(async () => patternOf(await colours(0.12))).toEqual(patternOf(looks()));
  const free = () => game.cells.filter((cell) => !game.at(cell).locked);
  let score = 0;

  async function play(cell, device) {
    game.turn(cell);
    if (game.matches().length === 0) for (let lock = 0; lock < 5; lock++) game.lockRandom();
    score += scoreOf(game.cascade());
    await (device === 'touch' ? page.touchscreen.tap(...pointIn(cell)) : page.mouse.click(...pointIn(cell)));
    // Screenshots are slow, so none is taken while the tiles move.
    await status();
    await expectBoard();
    await expect.poll(status).toMatch(new RegExp(`^Score ${score}\\b`));
  }
  const miss = () => free().find((cell) => !game.matchingTurns().includes(cell)) ?? free()[0];

  await expectBoard();
  await play(game.matchingTurns()[0], 'touch');
  await play(miss(), 'touch');
  // A tap on a locked tile does nothing, or the boards would differ from here on.
  await page.mouse.click(...pointIn(game.cells.find((cell) => game.at(cell).locked)));
  await play(game.matchingTurns().at(-1), 'mouse');
  while (free().length > 0) await play(miss(), 'mouse');

  expect(await status()).toBe(`Score ${score}. Tap to play again.`);
  await page.mouse.click(...pointIn(game.cells[0]));
  await expect.poll(status).toBe('Tap an arrow to line up three. A miss locks five.');
  await expect.poll(async () => new Set(await colours(0.12)).size).toBe(4);
});

test('Gems swaps by taps and drags, undoes a miss, makes and sets off a bomb, ends and starts again', async () => {
  const game = new Match3({ rows: 8, columns: 8, kinds: 6, seed: 'bomb' });
  const { page, pointIn, status, colours } = await open('gems', 'bomb', game);
  const kinds = () => game.toArray().flat();

  async function tapBoth(cells) {
    for (const cell of cells) await page.touchscreen.tap(...pointIn(cell));
  }
  async function drag([first, second]) {
    await page.mouse.move(...pointIn(first));
    await page.mouse.down();
    await page.mouse.move(...pointIn(second), { steps: 3 });
    await page.mouse.up();
  }

  const corner = game.cells.slice(0, 2);
  expect(game.matchingSwaps()).not.toContainEqual(corner);
  await tapBoth(corner);
  expect(await status()).toBe('Score 0 · Moves left 20');

  let score = 0;
  let explosions = 0;
  for (let left = 19; left >= 0; left--) {
    const move = game.matchingSwaps().at(-1);
    game.swap(...move);
    const waves = [...game.cascade((matches) => chooseCells(game, matches))];
    if (game.matchingSwaps().length === 0) game.shuffle();
    score += scoreOf(waves);
    explosions += waves.flatMap(({ removed }) => removed).filter(({ tile }) => tile.data?.isBomb).length;
    await (left % 2 ? drag(move) : tapBoth(move));
    await expect.poll(status).toBe(`Score ${score} · ${left ? `Moves left ${left}` : 'Game over'}`);
    // At the end, Play again covers some gems.
    if (left > 0) expect(patternOf(await colours())).toEqual(patternOf(kinds()));
  }
  expect(explosions).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Play again' }).click();
  expect(await status()).toBe('Score 0 · Moves left 20');
});

test('in Gems, four in a line leave a bomb, and one bomb sets off the next', () => {
  const game = new Match3({ kinds: 3, board: [[0, 0, 0, 0, 1, 2, 1, 2]] });
  const columnsChosen = () => [...chooseCells(game, game.matches())].map(({ column }) => column);
  expect(columnsChosen()).toEqual([0, 1, 2]);
  expect(game.at(game.cells[3]).data).toEqual({ isBomb: true });

  game.set(game.cells[0], 1);
  game.at(game.cells[4]).data = { isBomb: true };
  expect(columnsChosen()).toEqual([1, 2, 3, 4, 5]);
});
