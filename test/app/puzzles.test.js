import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { apply, legalMoves, start } from '../../src/games/turn/rules/index.ts';
import { hint, puzzles } from '../../src/games/turn/search/index.ts';
import { PHONE, test } from './fixtures.js';
import {
  button,
  cell,
  chooseFile,
  chooseMode,
  coach,
  downloaded,
  figuresIn,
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
  sheet,
} from './player.js';
import { withLanguageSetting } from './storage.js';

const starsOn = (page) => page.locator('.ending-extras').getByRole('img').getAttribute('aria-label');

/** Presses Hint and plays what it marks, until the puzzle is over. */
async function followHints(page) {
  while (!(await read(page, 'state')).over) {
    await press(page, 'Hint');
    await cell(page, await page.locator('.hinted').getAttribute('data-cell')).click();
  }
}

test('the tutorial teaches, gives stars by par, and keeps the best of them', async ({ profile }) => {
  const page = await profile.openOffline('', PHONE);
  await chooseMode(page, 'Puzzles', 'First turns 1');
  expect(await coach(page).innerText()).toBe(puzzles[0].lesson);
  await page.locator('[data-mark=Tap]').tap();
  expect(await starsOn(page)).toBe('3 stars');

  await press(page, 'Next puzzle');
  await modeButton(page, 'First turns 2').waitFor();
  const state = start({ mode: 'puzzle', board: puzzles[1].board });
  const spare = legalMoves(state).find((move) => move !== hint(state).move);
  await playMoves(page, [spare, spare, spare, spare, hint(state).move]);
  await expect.poll(() => starsOn(page)).toBe('1 star');
  await press(page, 'Undo', 'Restart');

  await reload(page);
  await pick(page, 'All puzzles');
  await button(page, `First turns 2 par ${puzzles[1].par} 1 star`).waitFor();
  expect(await figuresIn(sheet(page))).toEqual({
    Solved: `2 of ${puzzles.length}`,
    Stars: `4 of ${3 * puzzles.length}`,
  });
});

test('a dead end is named, and hints lead from any other position to the end', { tags: 'slow' }, async ({
  profile,
}) => {
  const stateOf = ({ board }) => start({ mode: 'puzzle', board });
  const trapIn = (state) =>
    legalMoves(state).find((move) => !hint(apply(state, move).state) && !apply(state, move).state.over);
  const puzzle = puzzles.find((candidate) => candidate.par >= 8 && trapIn(stateOf(candidate)));
  const page = await profile.openOffline(`#/turn/puzzle?seed=${puzzle.id}`, PHONE);
  await expect.poll(() => hud(page)).toMatchObject({ Turns: '0', Par: String(puzzle.par) });

  await cell(page, trapIn(stateOf(puzzle))).tap();
  expect(await coach(page).getByRole('alert').innerText()).toContain('can no longer be solved');
  await press(page, 'Undo');
  await coach(page).getByRole('alert').waitFor({ state: 'detached' });
  await followHints(page);
  expect([await starsOn(page), await read(page, 'assisted')]).toEqual(['3 stars', false]);
  expect(await movesOf(page)).toHaveLength(puzzle.par);
});

test('a link to a puzzle that does not exist says so', async ({ profile }) => {
  const page = await profile.open('#/turn/puzzle?seed=tutori');
  await expect.poll(() => notices(page)).toEqual([expect.stringContaining('no puzzle called "tutori"')]);
});

test('the editor proves a painted board, says when it cannot, and shares it', async ({ profile }) => {
  const page = await profile.openOffline('', PHONE);
  const verdict = () => page.locator('.proof').innerText();
  async function paint(brush, ...names) {
    await press(page, brush);
    for (const name of names) await sheet(page).locator(`[data-cell=${name}]`).click();
  }
  await pick(page, 'All puzzles');
  await press(page, 'Make your own');
  await paint('Up', 'b1', 'c8');
  await expect.poll(verdict).toContain('Unsolvable');
  await paint('Up', 'd4');
  await expect.poll(verdict).toContain('starts with a match at b8 c8 d8');
  await press(page, 'Locked');
  await paint('Down', 'd8');
  await expect.poll(verdict).toContain('Par 4');

  await press(page, 'Share');
  const { link } = await sharedBy(page);
  await page.goto(link);
  await expect.poll(() => hud(page)).toEqual({ Turns: '0', 'Tiles left': '3', Par: '4' });
  expect(await read(page, 'position')).toBe('uuD');

  const columns = Array.from({ length: 7 }, (_, column) =>
    'uurrddllu'.slice(0, 8).replace(/./g, (face) => 'urdl'[('urdl'.indexOf(face) + column) % 4]),
  );
  await page.evaluate((draft) => localStorage.setItem('tileturn.v1.draft', draft), columns.join(','));
  await pick(page, 'All puzzles');
  await press(page, 'Make your own');
  await expect.poll(verdict, { timeout: 60_000 }).toContain('Too large to prove');
});

test('a backup holds the editor’s draft, and an import keeps the one that is here too', {
  tags: 'slow',
}, async ({ profile }) => {
  const golden = readFileSync('test/golden/backup-2-drafts.json', 'utf8');
  const page = await profile.open('', PHONE);
  const painted = () => sheet(page).locator('.main-board').getAttribute('position');
  async function openEditor() {
    await pick(page, 'All puzzles');
    await press(page, 'Make your own');
  }
  async function importFile(contents, outcome) {
    await press(page, 'Menu', 'Your games', 'Backup');
    await chooseFile(page, 'Import', 'backup.json', contents);
    await sheet(page).getByText(outcome).waitFor();
    const exported = await downloaded(page, 'Export');
    await press(page, 'Close');
    return JSON.parse(exported);
  }
  expect(await importFile(golden, 'Imported 1 game and 1 puzzle draft.')).toEqual(
    withLanguageSetting(JSON.parse(golden)),
  );
  await openEditor();
  expect(await painted()).toMatch(/\/\.uuD\.\.\.$/);
  expect(await button(page, 'Open your other draft').count()).toBe(0);
  await sheet(page).locator('[data-cell=g8]').click();
  await press(page, 'Close');

  const bad = JSON.stringify({ ...JSON.parse(golden), drafts: [{ columns: ['uu'] }] });
  expect((await importFile(bad, 'Puzzle draft 1: It must have 7 columns')).drafts).toHaveLength(1);
  for (const _time of [1, 2]) expect((await importFile(golden, '1 puzzle draft')).drafts).toHaveLength(2);
  await openEditor();
  for (const bottomRow of ['.uuD..u', '.uuD...', '.uuD..u']) {
    await expect.poll(async () => (await painted()).split('/').at(-1)).toBe(bottomRow);
    await press(page, 'Open your other draft');
  }
});

test('the keyboard starts on a tile that can turn, in each new puzzle', async ({ profile, host }) => {
  const page = await profile.open('#/turn/puzzle?seed=own&board=.../.../Uul');
  const focused = () => page.locator('[data-cell]:focus').getAttribute('data-cell');
  await page.keyboard.press('ArrowDown');
  expect(await focused()).toBe('b3');
  await page.goto(`${host.url}#/turn/puzzle?seed=own&board=.../..d/Uul`);
  await expect.poll(focused).toBe('c2');
});
