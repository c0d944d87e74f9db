// What lets one tag stand alone: the lesson, How to play, and the stages and puzzles in order.
import { expect } from 'vitest';
import { start } from '../../src/games/turn/rules/index.ts';
import { puzzles, solve, stages } from '../../src/games/turn/search/index.ts';
import { violations } from '../app/axe.js';
import { CASCADE, SWAP } from '../support/boards.js';
import { missesOf } from '../support/games.js';
import { cell, play, read, reload, tag, test } from './fixtures.js';

const lineOf = (board) => board.locator('[part=tip]').textContent();
const press = (board, name) => board.getByRole('button', { name }).click();
const solutionOf = ({ board }) => solve(start({ mode: 'puzzle', board })).moves;

test('the lesson stays until the first match, and the board does not move when it goes', async ({ site }) => {
  const { page, board } = await site.visit(tag(CASCADE, 'style="height: 500px"') + tag(SWAP));
  expect(await page.locator('[part=tip]').allTextContents()).toEqual([
    'Tap a tile to turn it. Line up three alike.',
    'Swap two neighbours to line up three alike.',
  ]);
  const place = await cell(board, 'a1').boundingBox();
  await play(board, 'a6');
  expect(await lineOf(board)).toContain('Tap a tile');
  await board.evaluate((element) => element.undo());
  await play(board, 'b4');
  await board.evaluate((element) => element.restart());
  expect(await lineOf(board)).toBe('');
  expect(await cell(board, 'a1').boundingBox()).toEqual(place);
});

test('a board with no bar, one that is readonly, and one with too little height have no help', async ({
  site,
}) => {
  const { page } = await site.visit(
    ['no-bar', 'readonly', 'style="height: 260px"'].map((more) => tag(CASCADE, more)).join(''),
  );
  expect(await page.getByRole('button', { name: 'How to play' }).count()).toBe(0);
});

test('How to play gives the mode’s rules, stops a Blitz’s clock, and returns the focus to the tiles', async ({
  site,
}) => {
  const { page, board } = await site.visit(`<main><h1>Blitz</h1>${tag({ mode: 'blitz' })}</main>`);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await play(board, 'a1');
  await press(board, 'How to play');
  const card = board.getByRole('group', { name: 'How to play' });
  expect(await card.getByRole('listitem').allInnerTexts()).toEqual([
    'You have 90 seconds, from your first turn.',
    'Tiles that fall into a match score more.',
    'A turn that matches nothing locks 5 tiles. They cannot turn, but they still match.',
  ]);
  expect(await read(board, 'paused')).toBe(true);
  await card.getByRole('button', { name: 'OK' }).click({ trial: true });
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect.poll(() => read(board, 'paused')).toBe(false);

  await board.evaluate((element) => element.setAttribute('mode', 'classic'));
  await read(board, 'record');
  await press(board, 'How to play');
  await press(board, 'OK');
  await board.locator('[data-cell]:focus').waitFor();
});

test('How to play names a stage’s own pieces, and its button can be pressed on a low board', async ({
  site,
}) => {
  const { page } = await site.visit(
    tag({ stage: 'mirrors-1' }) + tag({ rows: 3, columns: 12, style: 'width: 300px' }),
  );
  const [stage, low] = await page.locator('turn-board').all();
  await press(stage, 'How to play');
  expect(await stage.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringContaining('lamps'),
    expect.stringContaining('mirror'),
  ]);
  await press(low, 'How to play');
  await press(low, 'OK');
  expect(await low.locator('[part=card]').count()).toBe(0);
});

test('every stage has a name of its own, by which a saved game is known', () => {
  expect(new Set(stages.map(({ name }) => name)).size).toBe(stages.length);
});

test('puzzles follow one another, warn of a dead end, and keep their stars', async ({ site }) => {
  const { page, board } = await site.visit('<turn-board mode="puzzle" persist="blog"></turn-board>');
  expect(await lineOf(board)).toBe(puzzles[0].lesson);
  await play(board, ...solutionOf(puzzles[0]));
  await board.getByRole('img', { name: '3 stars' }).waitFor();
  await press(board, 'Next puzzle');
  await reload(page);
  expect(await read(board, 'position')).toBe(puzzles[1].board);

  const choice = board.getByRole('combobox', { name: 'Choose a puzzle' });
  const options = await choice.locator('option').allTextContents();
  expect([options.length, options[0]]).toEqual([puzzles.length, '1. First turns 1 ★★★']);
  await choice.selectOption({ index: 5 });
  await play(board, 'c3');
  await board.getByText('This can no longer be solved.').waitFor();
  await press(board, 'Restart');
  expect(await read(board, 'position')).toBe(puzzles[5].board);
});

test('stages open one by one, by a win or by three losses, in one visit or several', async ({ site }) => {
  const { page, board } = await site.visit('<turn-board mode="journey" seed="abc" persist></turn-board>');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const stageOf = async () => (await read(board, 'setup')).stage;
  await play(board, 'b2', 'c4');
  await press(board, 'Next stage');
  expect(await stageOf()).toBe(stages[1].stage);
  expect(await board.locator('option').count()).toBe(2);

  for (const tries of [1, 2, 3]) {
    for (let state = await read(board, 'state'); !state.over; state = await read(board, 'state'))
      await play(board, missesOf(state)[0]);
    await reload(page);
    await board.getByRole('button', { name: 'Try again' }).waitFor();
    expect(await board.getByRole('button', { name: 'Next stage' }).count()).toBe(tries === 3 ? 1 : 0);
    await press(board, tries === 3 ? 'Next stage' : 'Try again');
  }
  expect(await stageOf()).toBe(stages[2].stage);
});

test('an id says where to begin, and a game that the page spells out has no next one', async ({ site }) => {
  const last = puzzles.at(-1);
  const { page } = await site.visit(
    [
      { stage: ' Mirrors-7 ' },
      { mode: 'puzzle', seed: last.id },
      { mode: 'puzzle', board: puzzles[0].board },
      { stage: 'mirror-7' },
    ]
      .map((attributes) => tag(attributes))
      .join(''),
  );
  const [named, final, own, wrong] = await page.locator('turn-board').all();
  expect((await read(named, 'setup')).stage).toBe(stages.find(({ id }) => id === 'mirrors-7').stage);
  await named.getByRole('combobox').selectOption({ index: 0 });
  expect((await read(named, 'setup')).stage).toBe(stages[0].stage);
  expect(await named.locator('option').allTextContents()).toEqual([
    '1. First light ',
    expect.stringMatching(/^67/),
  ]);
  await play(final, ...solutionOf(last));
  await final.getByText('That was the last one!').waitFor();
  await play(own, ...solutionOf(puzzles[0]));
  await own.getByRole('button', { name: 'Play again' }).waitFor();
  expect(await page.getByRole('button', { name: 'Next puzzle' }).count()).toBe(0);
  expect(await wrong.getByRole('alert').innerText()).toBe(
    'There is no stage called "mirror-7". The first is "lamps-1".',
  );
});
