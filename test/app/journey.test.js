// Playing Journey: the first visit, the tutorial, endings, help and addresses.
import { describe, expect } from 'vitest';
import { apply, legalMoves, matchingMoves, start } from '../../src/games/turn/rules/index.ts';
import { hint, stages } from '../../src/games/turn/search/index.ts';
import { PHONE, test } from './fixtures.js';
import {
  backedUpGame,
  card,
  extras,
  finish,
  importGames,
  playBadly,
  shortStage,
  starsOnCard,
  wholeCircle,
} from './journey-player.js';
import {
  button,
  cell,
  chooseMode,
  coach,
  linkTo,
  modeButton,
  movesOf,
  notices,
  playMatch,
  playMoves,
  press,
  read,
  reload,
  sheet,
} from './player.js';
import { storedSaves } from './storage.js';

const [first, second, third, fourth] = stages;
const FIRST_VISIT = { firstVisit: true };
const stageOf = ({ stage }) => start({ mode: 'journey', seed: '', stage }).stage;
const addressOf = ({ id }) => `#/turn/journey?stage=${id}&seed=test`;
const pointedAt = (page) => page.locator('#board [data-mark=Tap]');

/** Makes each move that the board points at, and then good ones. A move that only skips a cascade is made again. */
async function winWith(page, makeMove) {
  for (let state = await read(page, 'state'); !state.over; state = await read(page, 'state')) {
    const isTaught = state.turns < state.stage.teach.length;
    await makeMove(isTaught ? await pointedAt(page).getAttribute('data-cell') : hint(state).move);
  }
  await button(page, 'Next stage').waitFor();
}

describe('a first visit', () => {
  test('opens the first stage with its tip and the turning order, and downloads nothing more', async ({
    profile,
    host,
  }) => {
    host.edit = (file, body) => (file === 'sw.js' ? undefined : body);
    host.cachesAssets = true;
    const page = await profile.open('', { ...FIRST_VISIT, ...PHONE, viewport: { width: 320, height: 568 } });
    await modeButton(page, first.name).waitFor();
    await pointedAt(page).waitFor();
    expect(await coach(page).innerText()).toBe(stageOf(first).tip);
    expect(await page.getByText(stageOf(first).tip).filter({ visible: true }).count()).toBe(1);
    expect(await page.getByRole('img', { name: 'Turning order' }).isVisible()).toBe(true);
    expect([await sheet(page).count(), new URL(page.url()).hash]).toEqual([0, '']);
    const scripts = host.served.map(([file]) => file).filter((file) => /\.(js|css)$/.test(file));
    expect(scripts).toEqual([expect.stringContaining('/move-worker-')]);
  });

  test.for([
    ['#/turn/journey?stage=lamps-99', 'There is no stage called "lamps-99"'],
    ['#/turn/journey?stage=turns 8;-1-;|.x.|;|...|;---', '"x"'],
    ['#/turn/custom?faces=2', 'faces must be'],
  ])('by the bad link %s says why, and opens the first stage', async ([link, message], { profile }) => {
    const page = await profile.open(link);
    await page.getByText(message).first().waitFor();
    await modeButton(page, first.name).waitFor();
  });

  test('gives way to the latest game of an imported backup', async ({ profile }) => {
    const page = await profile.open('', FIRST_VISIT);
    const games = [first, second, third].map(({ id }) => backedUpGame(id));
    await importGames(page, games);
    expect((await read(page, 'setup')).seed).toBe(JSON.parse(games[2].record).setup.seed);
    await press(page, 'Next stage');
    await page.getByRole('heading', { name: `4. ${fourth.name}` }).waitFor();
  });

  test('is the only one to open Journey unasked', async ({ profile }) => {
    const page = await profile.open('', FIRST_VISIT);
    await chooseMode(page, 'Classic');
    await playMatch(page);
    expect(await read(await profile.open(), 'record')).toBe(await read(page, 'record'));
  });
});

describe('the tutorial', () => {
  test('is won by touch and offline, with no card until the fourth stage', async ({ profile }) => {
    const page = await profile.openOffline('', { ...FIRST_VISIT, ...PHONE });
    let stars = 0;
    for (const stage of [first, second, third]) {
      await modeButton(page, stage.name).waitFor();
      expect(await sheet(page).count()).toBe(0);
      await winWith(page, (name) => cell(page, name).tap());
      stars += Number.parseInt(await starsOnCard(page), 10);
      await button(page, 'Next stage').tap();
    }
    await sheet(page)
      .getByRole('heading', { name: `4. ${fourth.name}` })
      .waitFor();
    await button(page, 'Play').click();
    await modeButton(page, fourth.name).waitFor();
    await press(page, 'Map');
    await page.getByText(`${stars} of 360`).waitFor();
  });

  test('is won by keyboard', async ({ profile }) => {
    const page = await profile.open('', FIRST_VISIT);
    const { keyboard } = page;
    async function goAndTurn(name) {
      const right = Array(name.charCodeAt(0) - 'a'.charCodeAt(0)).fill('ArrowRight');
      const down = Array(Number(name.slice(1)) - 1).fill('ArrowDown');
      for (const key of ['Control+Home', ...right, ...down, 'Enter']) await keyboard.press(key);
    }
    await keyboard.press('ArrowDown');
    for (const stage of [first, second, third]) {
      await modeButton(page, stage.name).waitFor();
      await page.locator('[data-cell]:focus').waitFor();
      await winWith(page, goAndTurn);
      await page.locator('.ending:focus').waitFor();
      await keyboard.press('Tab');
      await keyboard.press('Enter');
    }
    await page.locator('dialog .primary:focus').waitFor();
    await keyboard.press('Enter');
    await modeButton(page, fourth.name).waitFor();
    await page.locator('[data-cell]:focus').waitFor();
  });

  test('explains a miss, unless its lesson asked for it', async ({ profile }) => {
    const page = await profile.open(addressOf(third));
    const state = await read(page, 'state');
    const [taught] = state.stage.teach;
    const misses = legalMoves(state).filter((move) => !matchingMoves(state).includes(move));
    const stray = misses.find(
      (move) => move !== taught && matchingMoves(apply(state, move).state).length > 0,
    );
    await playMoves(page, [stray]);
    await expect.poll(() => coach(page).innerText()).toContain('No match yet');
    await press(page, 'Restart');
    await expect.poll(() => movesOf(page)).toEqual([]);
    expect(misses).toContain(taught);
    await playMoves(page, [taught]);
    expect(await coach(page).innerText()).toBe(state.stage.tip);
  });
});

describe('an ending', () => {
  test('says what the next star needs, and celebrates a new best', async ({ profile }) => {
    const page = await profile.open(addressOf(first));
    const { stage } = await read(page, 'state');
    const needed = stage.turns - stage.stars[1];
    await finish(page, (state) => ({ moves: [...wholeCircle(state), ...stage.teach] }));
    await extras(page).getByText(`Win in ${needed} turns for three stars.`).waitFor();
    expect(await extras(page).locator('.success').count()).toBe(0);

    await press(page, 'Play again');
    await expect.poll(() => movesOf(page)).toEqual([]);
    await finish(page);
    await extras(page).getByText('New best: three stars!').waitFor();
    await reload(page);
    await extras(page).getByText('3 of 45 stars in Lamps.').waitFor();
  });

  test.for([
    ['Lamps complete!', 15],
    ['Journey complete!', stages.length],
  ])('says %s', { tags: 'slow' }, async ([words, count], { profile }) => {
    const page = await profile.open(addressOf(first));
    await importGames(
      page,
      stages.slice(1, count).map(({ id }) => backedUpGame(id)),
    );
    await finish(page);
    await extras(page).getByText(words).waitFor();
  });

  test('invites another try, and the third loss opens the next stage', async ({ profile, host }) => {
    const page = await profile.open(addressOf(first));
    const seeds = new Set();
    for (let losses = 1; losses <= 2; losses++) {
      seeds.add((await read(page, 'setup')).seed);
      await finish(page, playBadly);
      await extras(page).getByText('Another try').waitFor();
      await press(page, 'Try again');
      await expect.poll(() => movesOf(page)).toEqual([]);
    }
    seeds.add((await read(page, 'setup')).seed);
    await finish(page, playBadly);
    await extras(page).getByText('The next stage has opened').waitFor();
    expect(seeds.size).toBe(3);
    expect((await storedSaves(profile, host)).map(({ link }) => link)).toEqual(
      Array(3).fill(`seed=test&stage=${first.id}`),
    );
    await press(page, 'Next stage');
    await modeButton(page, second.name).waitFor();
  });

  test.for([
    [320, 568],
    [844, 390],
  ])('fits %i × %i', { tags: 'slow' }, async ([width, height], { profile }) => {
    const page = await profile.open(addressOf(first), { viewport: { width, height } });
    const overflow = () =>
      card(page).evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return Math.max(0, -top, bottom - innerHeight, element.scrollHeight - element.clientHeight);
      });
    const losses = [1, 2].map(() => backedUpGame(first.id, { won: false }));
    await importGames(page, [...losses, ...stages.slice(1, 15).map(({ id }) => backedUpGame(id))]);
    await finish(page, playBadly);
    await button(page, 'Next stage').waitFor();
    await expect.poll(overflow).toBe(0);
    await press(page, 'Try again');
    await expect.poll(() => movesOf(page)).toEqual([]);
    await finish(page, (state) => ({ moves: [...wholeCircle(state), ...state.stage.teach] }));
    await extras(page).getByText('Lamps complete!').waitFor();
    await expect.poll(overflow).toBe(0);
  });
});

test('a hint or an undo is asked about only while it would cost the third star', async ({ profile }) => {
  const page = await profile.open(addressOf(first));
  const state = await read(page, 'state');
  await press(page, 'Hint');
  await sheet(page).getByText('limits this try to two stars').waitFor();
  await press(page, 'Keep playing');
  await playMoves(page, state.stage.teach.slice(0, 1));
  expect(await read(page, 'assisted')).toBe(false);
  await press(page, 'Undo', 'Undo it');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await finish(page);
  await extras(page).getByText('no hint or undo').waitFor();
  expect(await starsOnCard(page)).toBe('2 stars');

  await press(page, 'Play again');
  await expect.poll(() => movesOf(page)).toEqual([]);
  await playMoves(page, [...wholeCircle(state), ...wholeCircle(state)]);
  await press(page, 'Hint');
  await expect.poll(() => read(page, 'assisted')).toBe(true);
});

test('a win stands when it is undone, and restarted tries do not pile up', async ({ profile, host }) => {
  const page = await profile.open(addressOf(first));
  await finish(page);
  await press(page, 'Undo');
  await expect.poll(async () => (await read(page, 'state')).over).toBe(false);
  for (let tries = 0; tries < 3; tries++) {
    await page.evaluate(() => document.querySelector('#board').restart());
    await playMoves(page, ['a1']);
  }
  const stored = async () => (await storedSaves(profile, host)).map(({ won = false }) => won).sort();
  await expect.poll(stored).toEqual([false, true]);
});

describe('the address', () => {
  test('of Journey opens the stage in progress, or else the next', async ({ profile, host }) => {
    const page = await profile.open('#/turn/journey');
    await modeButton(page, first.name).waitFor();
    await finish(page);
    await page.goto(`${host.url}#/turn/journey`);
    await modeButton(page, second.name).waitFor();

    await page.goto(host.url + addressOf(stages[40]));
    await modeButton(page, stages[40].name).waitFor();
    await playMoves(page, legalMoves(await read(page, 'state')).slice(0, 1));
    const record = await read(page, 'record');
    await reload(page);
    expect(await read(page, 'record')).toBe(record);
    await chooseMode(page, 'Classic');
    await page.goto(`${host.url}#/turn/journey`);
    await expect.poll(() => read(page, 'record')).toBe(record);
  });

  test('of someone’s own stage deals its seed, and keeps the stage through a restart and a reload', async ({
    profile,
  }) => {
    const setup = { mode: 'journey', seed: 'abc', stage: shortStage() };
    const page = await profile.open(linkTo(setup));
    await modeButton(page, 'Short').waitFor();
    expect(await read(page, 'state')).toEqual(start(setup));
    await press(page, 'Restart');
    await expect.poll(async () => (await read(page, 'setup')).seed).not.toBe('abc');
    await finish(page);
    await reload(page);
    await extras(page).getByText('adds no stars').waitFor();
    expect([await button(page, 'Next stage').count(), await notices(page)]).toEqual([0, []]);
  });
});
