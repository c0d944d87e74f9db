// `persist` on a Turn board. The Daily's part of it is in daily.test.js.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { CASCADE } from '../support/boards.js';
import { boardsReady, cell, movesOf, play, read, reload, storageOf, tag, test } from './fixtures.js';

const SAVED = tag(CASCADE, 'persist="blog"');
const setProperty = (board, name, value) =>
  board.evaluate((element, [key, given]) => Object.assign(element, { [key]: given }).ready, [name, value]);

async function openAgain(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await boardsReady(other);
  return other.locator('turn-board');
}

test('a reload brings back the deal, the moves and what was undone', async ({ site }) => {
  const { page, board } = await site.visit('<turn-board persist="blog"></turn-board>');
  const dealt = await read(board, 'record');
  await reload(page);
  expect(await read(board, 'record')).toBe(dealt);
  await cell(page, 'a1').click();
  await board.getByRole('button', { name: 'Undo' }).click();
  const played = await read(board, 'record');
  await reload(page);
  expect([await read(board, 'record'), await read(board, 'canRedo')]).toEqual([played, true]);
});

test('the best score outlives its game, ignores help, and is celebrated once it is passed', async ({
  site,
}) => {
  const { page, board } = await site.visit(SAVED);
  await play(board, 'b4');
  await board.evaluate((element) => element.restart());
  await reload(page);
  expect(await read(board, 'best')).toBe(30);
  expect(await board.locator('[part=tip]').innerText()).toBe('Best 30');

  await play(board, 'b4', 'c3');
  await board.locator('[part=tip]').getByText('New best!').waitFor();
  await board.getByRole('status').getByText('New best!').waitFor({ state: 'attached' });
  const best = await read(board, 'score');
  await board.evaluate(async (element) => element.play((await element.hint()).move));
  expect(await read(board, 'score')).toBeGreaterThan(best);
  expect(await read(board, 'best')).toBe(best);

  await board.evaluate((element) => element.insertAdjacentHTML('afterend', '<turn-hud></turn-hud>'));
  await board.evaluate((element) => element.restart());
  await page.locator('turn-hud').getByText(`Score · best ${best}`).waitFor();
});

test('boards with different names keep apart, and those with the same name keep together', async ({
  site,
}) => {
  const { page } = await site.visit(
    ['a', 'a.b', 'a'].map((name) => tag(CASCADE, `persist="${name}"`)).join(''),
  );
  const [first, other, twin] = await page.locator('turn-board').all();
  await play(first, 'b4');
  await play(other, 'a6');
  expect(await movesOf(twin)).toEqual(['b4']);
  await reload(page);
  expect(await Promise.all([first, other, twin].map(movesOf))).toEqual([['b4'], ['a6'], ['b4']]);
  expect(await read(other, 'best')).toBeUndefined();
});

test('two tabs play one game, and one that was hidden catches up before it saves', async ({ site }) => {
  const { page, board } = await site.visit(SAVED);
  const second = await openAgain(page);
  await play(board, 'b4');
  await expect.poll(() => movesOf(second)).toEqual(['b4']);
  await play(second, 'c3');
  await expect.poll(() => movesOf(board)).toEqual(['b4', 'c3']);

  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await play(second, 'a1');
  const stored = await storageOf(second.page());
  await expect.poll(() => storageOf(page)).toEqual(stored);
  await board.evaluate((element) => element.undo());
  expect(await storageOf(page)).toEqual(stored);
  await setHidden(false);
  expect(await movesOf(board)).toEqual(['b4', 'c3', 'a1']);
});

test('opening a saved game writes nothing, so a tab that loads slowly cannot undo another’s move', async ({
  site,
}) => {
  const { page, board } = await site.visit(SAVED);
  await play(board, 'b4');
  await page.addInitScript(() => {
    window.writes = [];
    Storage.prototype.setItem = (key) => writes.push(key);
  });
  await reload(page);
  expect([await movesOf(board), await page.evaluate('writes')]).toEqual([['b4'], []]);
});

test('each set of attributes has a game of its own, and of over twenty the unplayed ones go first', async ({
  site,
}) => {
  const { page, board } = await site.visit('<turn-board persist seed="0"></turn-board>');
  await play(board, 'a1');
  for (let seed = 1; seed <= 21; seed++) await setProperty(board, 'seed', String(seed));
  expect(await movesOf(board)).toEqual([]);
  expect(Object.keys(await storageOf(page)).filter((key) => /\.game-\w+\.default$/.test(key))).toHaveLength(
    20,
  );
  await setProperty(board, 'seed', '0');
  expect(await movesOf(board)).toEqual(['a1']);
});

test('a name that is given while a record loads keeps that record', async ({ site }) => {
  const { page, board } = await site.visit(tag());
  await play(board, 'b4');
  const moves = await page.evaluate(
    async (record) => {
      const late = document.body.appendChild(Object.assign(document.createElement('turn-board'), { record }));
      await late.updateComplete;
      late.persist = 'blog';
      await late.ready;
      return JSON.parse(late.record).moves;
    },
    await read(board, 'record'),
  );
  expect(moves).toEqual(['b4']);
});

test('a name can be given, changed and taken away in the middle of a game', async ({ site }) => {
  const { page, board } = await site.visit(tag());
  await play(board, 'b4');
  expect(await storageOf(page)).toEqual({});
  const movesUnder = (name) => setProperty(board, 'persist', name).then(() => movesOf(board));
  expect(await movesUnder('ada')).toEqual(['b4']);
  expect(await read(board, 'best')).toBe(30);
  expect(await movesUnder('bob')).toEqual([]);
  expect(await read(board, 'best')).toBeUndefined();
  expect(await movesUnder('ada')).toEqual(['b4']);

  expect(await movesUnder(null)).toEqual(['b4']);
  const stored = await storageOf(page);
  await play(board, 'c3');
  expect(await storageOf(page)).toEqual(stored);
  expect(await movesUnder('ada')).toEqual(['b4']);
});

test('a record from the page replaces the saved game', async ({ site }) => {
  const { page, board } = await site.visit(SAVED);
  const dealt = await read(board, 'record');
  await play(board, 'b4');
  await setProperty(board, 'record', dealt);
  await reload(page);
  expect(await read(board, 'record')).toBe(dealt);
});

test.for([
  ['cut short', (text) => text.slice(0, -3)],
  ['of the wrong shape', () => '[[null]]'],
  ['from a newer version', (text) => text.replace('"format":1', '"format":99')],
])('a save that is %s is set aside, and leaves a playable board', async ([, damage], { site }) => {
  const { page, board } = await site.visit(SAVED);
  await play(board, 'b4');
  const saved = Object.entries(await storageOf(page));
  const damaged = saved.map(([key, text]) => [key, damage(text)]);
  await page.evaluate((items) => Object.assign(localStorage, Object.fromEntries(items)), damaged);
  await reload(page);
  await cell(page, 'b4').click();
  expect(await movesOf(board)).toEqual(['b4']);
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(Object.values(await storageOf(page))).toEqual(
    expect.arrayContaining(damaged.map(([, text]) => text)),
  );
});

test('where storage is blocked or full, the board plays, and remembers for as long as the page is open', async ({
  site,
}) => {
  const blocked = await site.visit(SAVED, {
    headers: { 'content-security-policy': 'sandbox allow-scripts' },
  });
  const fill = `<script>
    for (let size = 2 ** 22; size >= 1; size /= 2) try { for (;;) localStorage[localStorage.length] = 'x'.repeat(size) } catch {}
  </script>`;
  const full = await site.visit(fill + SAVED);
  for (const { page, board } of [blocked, full]) {
    await cell(page, 'b4').click();
    await board.getByRole('button', { name: 'New' }).click();
    expect([await read(board, 'score'), await read(board, 'best')]).toEqual([0, 30]);
    expect(await page.getByRole('alert').count()).toBe(0);
  }
});

test('what version 1 stored still opens', async ({ site, context }) => {
  const { now, html, items, shown } = JSON.parse(readFileSync('test/golden/embed-storage-1.json', 'utf8'));
  await context.clock.setFixedTime(now);
  const fill = `<script>Object.assign(localStorage, ${JSON.stringify(items)})</script>`;
  const scripts = ['turn', 'words'].map(
    (game) => `<script src="${site.src.replace('turn.js', `${game}.js`)}"></script>`,
  );
  const { page } = await site.visit(html, { script: fill + scripts.join('') });
  const [classic, daily, journey] = await page.locator('turn-board').all();
  const words = page.locator('words-board');
  expect({
    classic: [await read(classic, 'position'), await read(classic, 'best')],
    streak: await read(daily, 'streak'),
    stages: await journey.locator('option').allTextContents(),
    words: [await read(words, 'position'), await read(words, 'arrangement')],
  }).toEqual(shown);
});
