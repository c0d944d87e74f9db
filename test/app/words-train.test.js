// Train: where its positions come from, solving them, and when they come back.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { formatCell } from '../../src/games/words/rules/grid.ts';
import { parseMove } from '../../src/games/words/rules/parse-move.ts';
import { violations } from './axe.js';
import { PHONE, test } from './fixtures.js';
import {
  button,
  chooseFile,
  downloaded,
  figuresIn,
  playMoves,
  press,
  reload,
  returnToTab,
  sheet,
} from './player.js';
import { missedBingo, plantGames, playsOf, poorGame, trainingView, tryPlay } from './train-player.js';

const TRAIN = '#/words/train';
const GOLDEN = readFileSync('test/golden/backup-2-training.json', 'utf8');

const see = (page, text) => sheet(page).getByText(text).waitFor();
const figures = (page) => expect.poll(() => figuresIn(sheet(page)));
const cellOf = (page, cell) => page.locator(`#training [data-cell=${formatCell(cell).toLowerCase()}]`);

async function launchOn(profile, day, options) {
  const context = await profile.launch({ timezoneId: 'Pacific/Auckland', ...options });
  await context.clock.setSystemTime(`${day}T09:00+13:00`);
}

async function comeBackOn(page, day) {
  await page.clock.setSystemTime(`${day}T09:00+13:00`);
  await returnToTab(page);
}

/** Starts a session of one position, and gives its plays, the top score first. */
async function startSolving(page) {
  await press(page, 'Solve 1 position');
  return playsOf(await trainingView(page)).toReversed();
}

async function importBackup(page, text) {
  await press(page, 'Menu', 'Your games', 'Backup');
  await chooseFile(page, 'Import', 'backup.json', text);
}

async function openTrain(page) {
  await press(page, 'Close', 'Menu', 'Study');
  await page.getByRole('button', { name: /^Train/ }).click();
}

test('a missed bingo comes back at growing intervals, and sooner after a hint or a wrong try', async ({
  profile,
  host,
}) => {
  await launchOn(profile, '2027-01-01', PHONE);
  await plantGames(profile, host, [missedBingo()]);
  const page = await profile.open(TRAIN);
  const plays = await startSolving(page);
  const view = await trainingView(page);
  expect(view).toMatchObject({ rack: 'AEINRST', inBag: 86 });
  expect(await violations(page)).toEqual([]);

  for (const { cell, letter } of parseMove(view, plays[0].move).tiles) {
    await page.locator(`#training [data-slot][aria-label^="${letter},"]`).tap();
    await cellOf(page, cell).tap();
  }
  await page.locator('#training [part~=play]').tap();
  await see(page, /It returns in 3 days\.\s+Right!.* In the game, you played/);
  expect(await violations(page)).toEqual([]);
  await press(page, 'Finish');
  await see(page, 'Session done: 1 of 1 right at the first try.');
  await see(page, '1 position is due in 3 days.');
  expect(await violations(page)).toEqual([]);

  await comeBackOn(page, '2027-01-03');
  await see(page, '1 position is due tomorrow.');
  await comeBackOn(page, '2027-01-04');
  await startSolving(page);
  await tryPlay(page, plays[1].move);
  await see(page, 'It returns in 8 days.');
  await press(page, 'Finish');

  await comeBackOn(page, '2027-01-12');
  await startSolving(page);
  await press(page, 'Hint');
  await see(page, /Look for \d+ points with 7 tiles\./);
  await tryPlay(page, plays[0].move);
  await see(page, 'It returns in 4 days.');
  await press(page, 'Finish');

  // Neither a reload nor a second try takes a wrong one back.
  await comeBackOn(page, '2027-01-16');
  await startSolving(page);
  await tryPlay(page, '8H AT');
  await see(page, /AT is about \d+ points short\. Try again\./);
  await tryPlay(page, plays[0].move);
  await see(page, /It returns tomorrow\.\s+Right!/);
  await reload(page);
  await see(page, '1 position is due tomorrow.');
});

test('a session has five positions, can be played by keyboard, and a removed one stays away', async ({
  profile,
  host,
}) => {
  await plantGames(profile, host, [poorGame({ seed: 'a' }, 12), poorGame({ seed: 'b' }, 12), missedBingo()]);
  const page = await profile.open(TRAIN);
  await figures(page).toEqual({ 'Due today': '7', Positions: '7' });
  await press(page, 'Solve 5 positions');
  await page.locator('#training [data-cell=h8]:focus').waitFor();
  await page.keyboard.type('nastier\n');
  await see(page, 'Right!');
  await page.locator('button:focus', { hasText: 'Next position' }).waitFor();
  await page.keyboard.press('Enter');

  await see(page, 'Position 2 of 5.');
  await press(page, 'Answer', 'Remove', 'Remove');
  for (const next of ['Next position', 'Next position', 'Finish']) await press(page, 'Answer', next);
  await see(page, 'Session done: 1 of 5 right at the first try.');
  await see(page, '2 more are due today.');
  await reload(page);
  await figures(page).toEqual({ 'Due today': '2', Positions: '6' });
  await press(page, 'Close', 'Menu', 'Study');
  await see(page, '2 due');
});

test('only the player’s own finished games give positions', async ({ profile, host }) => {
  await plantGames(profile, host, [
    missedBingo({ players: 'Ada, Bo' }),
    missedBingo({ players: 'Ada, BO' }),
    missedBingo({ players: 'you, you' }),
    missedBingo({ players: 'computer, computer' }),
    poorGame({ seed: 'open' }, 8, { isOpen: true }),
  ]);
  const page = await profile.open(TRAIN);
  await see(page, 'There is nothing here yet. Turn on your name below');
  expect(await sheet(page).getByRole('switch').count()).toBe(2);
  await page.getByRole('switch', { name: 'Ada' }).check();
  await startSolving(page);
  expect((await trainingView(page)).rack).toBe('AEINRST');
  await page.goBack();
  await page.getByRole('switch', { name: 'Ada' }).uncheck();
  await see(page, 'There is nothing here yet.');
});

test('a game’s positions wait while its ending is undone, and outlast the game', { tags: 'slow' }, async ({
  profile,
}) => {
  const cgp = `${'15/'.repeat(14)}15 AEINRST/ 0/0 0`;
  const page = await profile.open(`#/words?${new URLSearchParams({ seed: 'a', cgp })}`);
  await playMoves(page, ['8H AT', 'resign']);
  await press(page, 'Menu');
  await openTrain(page);
  await figures(page).toEqual({ 'Due today': '1', Positions: '1' });

  await page.locator('#board').evaluate((board) => board.undo());
  await returnToTab(page);
  await see(page, 'There is nothing here yet.');
  await page.locator('#board').evaluate((board) => board.redo());
  await press(page, 'Close', 'Menu', 'Your games', 'Delete');
  await page.getByRole('button', { name: /^Delete Words,/ }).click();
  await see(page, 'Deleted 1 game.');
  await openTrain(page);
  await figures(page).toEqual({ 'Due today': '1', Positions: '1' });
});

test('corrections to a recorded game keep what has been learnt, and can be undone', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open('#/words/recorder');
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const go = (hash) => page.evaluate((address) => location.assign(address), hash);
  async function enter(rack, move) {
    if (rack) await field('Rack').fill(rack);
    await field('Move').fill(move);
    await page.keyboard.press('Enter');
  }
  async function correctTo(rack, move) {
    await go('#/words/recorder');
    await page.getByRole('list', { name: 'Moves' }).getByRole('button').first().click();
    await enter(rack, move);
  }
  async function keepAndTrain() {
    await downloaded(page, 'Download GCG');
    await see(page, 'It is now in Your games.');
    await go(TRAIN);
  }
  await field('Who went first').fill('Ada');
  await enter('AEINRST', '8g at');
  await enter('', 'end A/B');
  await keepAndTrain();
  await page.getByRole('switch', { name: 'Ada' }).check();
  await tryPlay(page, (await startSolving(page))[0].move);
  await press(page, 'Finish');
  await see(page, '1 position is due in 3 days.');

  await correctTo('AEGNRST', '8g at');
  await keepAndTrain();
  await figures(page).toEqual({ 'Due today': '1', Positions: '1' });

  await correctTo('AEINRST', '8g at');
  await keepAndTrain();
  await see(page, '1 position is due in 3 days.');

  // The game without its end leaves the finished copy alone.
  await go('#/words/recorder');
  await page.getByRole('list', { name: 'Moves' }).getByRole('button').last().click();
  await press(page, 'Delete');
  await downloaded(page, 'Download GCG');
  await see(page, 'Your games keeps its earlier copy');
  await go(TRAIN);
  await figures(page).toEqual({ 'Due today': '0', Positions: '1' });
});

test('a backup has the training of a name that is turned off, which stays off', async ({ profile }) => {
  const page = await profile.open('#/words');
  const [game] = JSON.parse(GOLDEN).training;
  const training = [{ ...game, isNameOff: true }];
  await importBackup(page, JSON.stringify({ ...JSON.parse(GOLDEN), training }));
  await see(page, 'the training from 1 game.');
  expect(JSON.parse(await downloaded(page, 'Export')).training).toEqual(training);

  await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('tileturn-training'));
    await result(
      database.transaction('games', 'readwrite').objectStore('games').put({ version: 2 }, 'newer'),
    );
  });
  await downloaded(page, 'Export');
  await see(page, 'is from a newer version of Tileturn, is missing from it.');
});

test('two tabs keep each other’s answers', { tags: 'slow' }, async ({ profile, host }) => {
  await plantGames(profile, host, [poorGame({ seed: 'a' }, 12)]);
  const [first, second] = [await profile.open(TRAIN), await profile.open(TRAIN)];
  for (const page of [first, second]) await press(page, 'Solve 3 positions');
  await press(first, 'Answer', 'Remove', 'Remove', 'Answer', 'Back');
  await figures(first).toEqual({ 'Due today': '1', Positions: '2' });
  await press(second, 'Answer', 'Back');
  await see(second, 'Session done');
  await figures(second).toEqual({ 'Due today': '1', Positions: '2' });
});

test('a backup keeps when a game was saved, and which names are off', async ({ profile }) => {
  const sample = readFileSync('test/golden/backup-2-training-names.json', 'utf8');
  await launchOn(profile, '2027-01-02');
  const page = await profile.open('#/words');
  await importBackup(page, sample);
  await see(page, 'Imported 0 games and the training from 2 games.');
  expect(JSON.parse(await downloaded(page, 'Export')).training).toEqual(JSON.parse(sample).training);
  await openTrain(page);
  await figures(page).toEqual({ 'Due today': '1', Positions: '1' });
});

test('a released backup’s training opens, merges and is exported again', async ({ profile }) => {
  await launchOn(profile, '2027-01-02');
  const page = await profile.open('#/words');
  await importBackup(page, GOLDEN);
  await see(page, 'Imported 0 games and the training from 3 games.');
  expect(JSON.parse(await downloaded(page, 'Export')).training).toEqual(JSON.parse(GOLDEN).training);

  await openTrain(page);
  await figures(page).toEqual({ 'Due today': '1', Positions: '2' });
  await see(page, '1 position needs the word list "Club", which is not on this device.');
  await press(page, 'Remove the positions', 'Remove the positions');
  await button(page, 'Add a list').waitFor({ state: 'detached' });
  await press(page, 'Solve 1 position');
  expect(await trainingView(page)).toMatchObject({ tiles: 'spanish' });
  await press(page, 'Answer', 'Finish', 'Close');

  await importBackup(page, GOLDEN);
  await see(page, 'Imported');
  await openTrain(page);
  await figures(page).toEqual({ 'Due today': '0', Positions: '2' });
  expect(await button(page, 'Add a list').count()).toBe(0);
});

test('training that a backup has wrong is refused, with the cause', { tags: 'slow' }, async ({ profile }) => {
  const page = await profile.open('#/words');
  await press(page, 'Menu', 'Your games', 'Backup');
  const [game] = JSON.parse(GOLDEN).training;
  const withPosition = (changes) => ({ ...game, positions: [{ ...game.positions[0], ...changes }] });
  for (const [item, cause] of [
    [{ ...game, version: 2 }, 'It is from a newer version of Tileturn.'],
    [withPosition({ due: 'soon' }), 'Its "positions.0.due" is missing or damaged.'],
    [withPosition({ answer: '-' }), 'The position has no play to find.'],
    [withPosition({ answer: '8H QUIZ' }), 'The rack'],
    [withPosition({ cgp: '15/15' }), 'cgp is refused.'],
  ]) {
    await chooseFile(
      page,
      'Import',
      'backup.json',
      JSON.stringify({ ...JSON.parse(GOLDEN), training: [item] }),
    );
    await see(page, `Training 1: ${cause}`);
  }
});
