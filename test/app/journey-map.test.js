// Journey's progress, its map and cards, and its place in the app's other sheets.
import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { parseRecord, start } from '../../src/games/turn/rules/index.ts';
import { stages } from '../../src/games/turn/search/index.ts';
import { violations } from './axe.js';
import { FULL_GRAPHICS, PHONE, test } from './fixtures.js';
import {
  backedUpGame,
  extras,
  finish,
  importGames,
  mapStage,
  shortStage,
  wholeCircle,
} from './journey-player.js';
import {
  button,
  chooseMode,
  coach,
  cutOff,
  figuresIn,
  modeButton,
  movesOf,
  pick,
  playMoves,
  press,
  read,
  reload,
  sharedBy,
  sheet,
} from './player.js';
import { plantStorage } from './storage.js';

const [first, second] = stages;
const winsOf = (count) => stages.slice(0, count).map(({ id }) => backedUpGame(id));

/** What the map says of each open stage, by its number. */
async function openStages(page) {
  await press(page, 'Map');
  await mapStage(page, 1).waitFor();
  const labels = await page
    .locator('button.map-stage')
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  await press(page, 'Close');
  return Object.fromEntries(labels.map((label) => [label.match(/\d+/)[0], label.split(', ').at(-1)]));
}

describe('progress', () => {
  test('in the golden backup is all there, and merges with this device’s', async ({ profile }) => {
    const page = await profile.open('#/turn/journey');
    await finish(page);
    await importGames(page, JSON.parse(readFileSync('test/golden/backup-1-journey.json', 'utf8')).games);
    expect(await openStages(page)).toEqual({
      1: '3 stars',
      2: '3 stars',
      3: '2 stars',
      4: 'not yet won',
      5: 'not yet won',
    });
  });

  test('goes by the id in a game’s link, and by the stage as it was when it was played', async ({
    profile,
  }) => {
    const page = await profile.open('#/turn/journey');
    const oneTryLostThrice = [1, 2, 3].map(() => backedUpGame(second.id, { won: false, began: 1 }));
    await importGames(page, [
      backedUpGame(first.id, { stage: shortStage(1) }),
      backedUpGame(first.id, { stage: shortStage(2) }),
      backedUpGame(second.id, { side: 'race' }),
      backedUpGame(second.id, { side: 'takeover' }),
      backedUpGame(encodeURIComponent(second.stage), { stage: second.stage }),
      backedUpGame('lamps-99'),
      ...oneTryLostThrice,
    ]);
    expect(await openStages(page)).toEqual({ 1: '2 stars', 2: 'not yet won' });
  });

  test('moves on to a stage’s new text at the next try', async ({ profile, host }) => {
    const summary = {
      version: 1,
      game: 'turn',
      mode: 'journey',
      score: 0,
      turns: 5,
      over: true,
      undone: false,
    };
    const old = { ...backedUpGame(first.id, { won: false }), ...summary, id: 'old' };
    await plantStorage(profile, host, { saves: { old }, current: { last: 'old', 'turn/journey': 'old' } });
    const page = await profile.open();
    await extras(page).getByText('Another try').waitFor();
    await press(page, 'Try again');
    await expect.poll(() => read(page, 'setup')).toMatchObject({ stage: first.stage });
  });

  test('is counted in Your games, and goes with a deleted game', async ({ profile }) => {
    const page = await profile.open('#/turn/journey');
    await finish(page);
    await press(page, 'Menu', 'Your games');
    const thumbnail = page.getByRole('button', { name: `Review ${first.name} 3 stars` });
    await expect
      .poll(() => thumbnail.locator('turn-picture').evaluate(({ stage }) => stage?.name))
      .toBe(first.name);
    expect(await figuresIn(sheet(page))).toMatchObject({ Stars: '3' });
    await press(page, 'Delete');
    await page.getByText('stars with it').waitFor();
    await page.getByRole('button', { name: /^Delete Journey/ }).click();
    await expect.poll(() => figuresIn(sheet(page))).toMatchObject({ Stars: '0' });
    await press(page, 'Close');
    expect(await openStages(page)).toEqual({ 1: 'not yet won' });
  });
});

describe('the map', () => {
  test('shows the next stage, and is walked by keyboard to a stage’s card', async ({ profile }) => {
    const page = await profile.open('#/turn/journey', PHONE);
    await importGames(page, winsOf(50));
    await press(page, 'Map');
    await mapStage(page, 51).and(page.locator('[aria-current=step]:focus')).waitFor();
    const { y, height } = await mapStage(page, 51).boundingBox();
    expect(Math.abs(y + height / 2 - PHONE.viewport.height / 2)).toBeLessThan(150);
    expect(await mapStage(page, 52).count()).toBe(0);
    await page.getByRole('img', { name: 'Stage 52, locked' }).waitFor();
    await page.getByText('150 of 360').waitFor();

    for (const key of ['ArrowLeft', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('heading', { name: `49. ${stages[48].name}` }).waitFor();
    const { stage, goalsLeft } = start({ mode: 'journey', seed: '', stage: stages[48].stage });
    const counts = (await page.locator('.stage-goals b').allInnerTexts()).map(Number);
    expect([counts.pop(), counts.reduce((sum, count) => sum + count)]).toEqual([stage.turns, goalsLeft]);
    expect(await page.locator('.stage-stars').innerText()).toMatch(
      new RegExp(stage.stars.map((left) => `in ${stage.turns - left} turns`).join('\\s+')),
    );
    await page.goBack();
    await mapStage(page, 49).and(page.locator(':focus')).waitFor();
  });

  test('is at rest once it is open', async ({ profile }) => {
    const page = await profile.open('#/turn/journey', FULL_GRAPHICS);
    await press(page, 'Map');
    await mapStage(page, 1).waitFor();
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test.for([
    ['dark', 390, 844],
    ['light', 320, 568],
    ['high-contrast', 844, 390],
    ['metal', 1440, 900],
  ])(
    'and the cards have no axe finding or cut-off control: %s at %i × %i',
    { tags: 'slow' },
    async ([theme, width, height], { profile, host }) => {
      await profile.launch({ viewport: { width, height } });
      await plantStorage(profile, host, { localStorage: { 'tileturn.v1.theme': theme } });
      const page = await profile.open(`#/turn/journey?stage=${first.id}&seed=test`);
      const check = async (awaited) => {
        await button(page, awaited).last().waitFor();
        expect([await violations(page), await cutOff(page)], awaited).toEqual([[], []]);
      };
      await check('Map');
      await importGames(page, winsOf(95));
      await finish(page);
      await check('Next stage');
      await press(page, 'Map');
      await check('Play stage 96');
      await press(page, 'Play stage 96');
      await check('Play');
    },
  );
});

test('Journey leads the Play sheet, where it goes on with a stage or opens the map', async ({ profile }) => {
  const page = await profile.open('#/turn/journey?stage=crates-3');
  await playMoves(page, [
    await page.locator('[data-cell]:not([aria-disabled=true])').first().getAttribute('data-cell'),
  ]);
  const record = await read(page, 'record');
  await chooseMode(page, 'Classic');
  await modeButton(page).click();
  await sheet(page).locator('.modes button').first().click();
  await expect.poll(() => read(page, 'record')).toBe(record);
  await pick(page, 'Journey’s map');
  await mapStage(page, 18).click();
  await press(page, 'Resume');
  await mapStage(page, 18).waitFor({ state: 'detached' });
  expect(await read(page, 'record')).toBe(record);
  await press(page, 'Menu', 'How to play', 'Learn by playing');
  await modeButton(page, first.name).waitFor();
});

test('a stage is reviewed in turns, and its link is watched and raced for no stars', {
  tags: 'slow',
}, async ({ profile }) => {
  const page = await profile.open(`#/turn/journey?stage=${first.id}`);
  const state = await read(page, 'state');
  await playMoves(page, [...wholeCircle(state), ...state.stage.teach]);
  await press(page, 'Review');
  await page.getByRole('group', { name: 'Costliest moves' }).waitFor();
  expect(Object.keys(await figuresIn(sheet(page)))).toEqual(['Best moves', 'Turns lost']);
  await sheet(page)
    .getByText(/cost about [\d.]+ turns?\. Best was/)
    .waitFor();
  expect(await sheet(page).innerText()).not.toMatch(/luck|points/i);
  await press(page, 'Share');
  const { text, link } = await sharedBy(page);
  expect(text).toContain(`Tileturn Journey · ${first.name}: 2 stars in 6 turns.`);
  const { setup } = parseRecord(await read(page, 'record'));

  await page.goto(link);
  await page.getByText('Cleared in 6 turns.').waitFor();
  await press(page, 'Race it');
  await modeButton(page, `Race · ${first.name}`).waitFor();
  expect(await read(page, 'setup')).toEqual(setup);
  await expect.poll(() => coach(page).innerText()).toBe('Your rival took 6 turns.');
  await finish(page);
  await extras(page).getByText('You won the race').waitFor();
  await press(page, 'Play again');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await reload(page);
  await modeButton(page, `Side game · ${first.name}`).waitFor();
  expect(await openStages(page)).toEqual({ 1: '2 stars', 2: 'not yet won' });
});

test('the Embed sheet puts the chosen stage’s id in the snippet, and previews that stage', async ({
  profile,
}) => {
  const chosen = stages.find(({ id }) => id === 'mirrors-7');
  const page = await profile.open('#/embed');
  await press(page, 'Journey');
  await page.getByRole('combobox', { name: 'Stage', exact: true }).selectOption(chosen.id);
  await expect
    .poll(() =>
      sheet(page)
        .locator('turn-board')
        .evaluate(({ setup }) => setup?.stage),
    )
    .toBe(chosen.stage);
  const snippet = await page.getByRole('textbox', { name: 'Snippet' }).inputValue();
  expect(snippet).toContain('<turn-board mode="journey" stage="mirrors-7">');
});
