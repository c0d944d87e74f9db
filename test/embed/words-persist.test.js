import { expect } from 'vitest';
import { movesOf, play, read, storageOf, test } from './fixtures.js';
import { visitWords } from './words-page.js';

const saved = (more = '') => `<words-board persist="blog" seed="abc" ${more}></words-board>`;

const playHint = (board) =>
  board.evaluate(async (element) => {
    await element.play((await element.hint()).move);
    await element.ready;
  });

async function reloadWords(page) {
  await page.reload();
  await page.evaluate(() => customElements.whenDefined('words-board'));
}

test('a reload brings back the game, the rack’s order and the laid tiles', async ({ site }) => {
  const { page, board, drag } = await visitWords(site, saved());
  await playHint(board);
  await drag(0, 5);
  await drag(1, 'a1');
  const before = [await read(board, 'record'), await read(board, 'arrangement')];
  expect(before[1]).toContain('@a1');
  await reloadWords(page);
  expect([await read(board, 'record'), await read(board, 'arrangement')]).toEqual(before);
});

test('two games under one name each keep their rack', { tags: 'slow' }, async ({ site }) => {
  const { board } = await visitWords(site, saved());
  const arrangementOn = (seed) =>
    board
      .evaluate((element, value) => element.setAttribute('seed', value), seed)
      .then(() => read(board, 'arrangement'));
  await board.evaluate((element) => element.shuffle());
  const first = await read(board, 'arrangement');
  await arrangementOn('other');
  await board.evaluate((element) => element.shuffle());
  expect(await arrangementOn('abc')).toBe(first);
});

test('people who share a device each keep their order', { tags: 'slow' }, async ({ site }) => {
  const { page, board } = await visitWords(site, saved('players="Ada, Bob"'));
  const showTiles = (name) => page.getByRole('button', { name: `Show ${name}’s tiles` }).click();
  const orders = {};
  for (const name of ['Ada', 'Bob']) {
    await showTiles(name);
    await board.evaluate((element) => element.shuffle());
    orders[name] = await read(board, 'arrangement');
    await play(board, '-');
  }
  await reloadWords(page);
  for (const name of ['Ada', 'Bob']) {
    await showTiles(name);
    expect(await read(board, 'arrangement')).toBe(orders[name]);
    await play(board, '-');
  }
});

test('two tabs play one game against the computer', { tags: 'slow' }, async ({ site, context }) => {
  const { page, board } = await visitWords(site, saved());
  const other = await context.newPage();
  await other.goto(page.url());
  const boards = [board, other.locator('words-board')];
  for (const [turn, each] of [...boards, board].entries()) {
    await expect.poll(() => movesOf(each)).toHaveLength(2 * turn);
    await play(each, '-');
  }
  const moves = await movesOf(board);
  expect(moves).toHaveLength(6);
  await expect.poll(() => movesOf(boards[1])).toEqual(moves);
  await reloadWords(other);
  expect(await movesOf(boards[1])).toEqual(moves);
});

test('a game played out sets the best score, which its ending shows', { tags: 'slow' }, async ({ site }) => {
  const { page, board } = await visitWords(site, saved());
  await playHint(board);
  const [move] = await movesOf(board);
  await board.evaluate((element) => element.restart());
  await play(board, move);
  while (!(await read(board, 'state')).over) await play(board, '-');
  const score = await read(board, 'score');
  expect(score).toBeGreaterThan(0);
  await reloadWords(page);
  expect(await read(board, 'best')).toBe(score);
  expect(await board.locator('[part=best]').innerText()).toBe(`Your best: ${score}`);
});

test('it stores nothing without a name, and plays on after a damaged save', async ({ site }) => {
  const { page, board } = await visitWords(site, '<words-board seed="abc"></words-board>');
  await board.evaluate((element) => element.shuffle());
  await play(board, '-');
  expect(await storageOf(page)).toEqual({});

  const named = await visitWords(site, saved());
  await play(named.board, '-');
  await named.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = '{"damaged';
  });
  await reloadWords(named.page);
  await play(named.board, '-');
  expect(await movesOf(named.board)).toHaveLength(2);
  expect(await named.page.getByRole('alert').count()).toBe(0);
});
