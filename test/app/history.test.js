// The router: Back, Forward, reloads, and addresses that arrive at a bad moment.
import { EventEmitter, once } from 'node:events';
import { expect } from 'vitest';
import { formatLink } from '../../src/games/turn/rules/link.ts';
import { test } from './fixtures.js';
import { button, chooseMode, modeButton, playMatch, press, read, ready } from './player.js';
import { playTurn, rackOf } from './words-player.js';

const openSheets = (page) =>
  page.evaluate(() => [...document.querySelectorAll('dialog[open]')].map((dialog) => dialog.ariaLabel));

/** Waits until the history has `count` entries above the screen's. */
const expectEntries = (page, count) =>
  expect.poll(() => page.evaluate(() => history.state.sheets.length)).toBe(count);

/** Waits until these sheets are open, the lowest first, and the history has an entry for each. */
async function expectSheets(page, ...headings) {
  await expect.poll(() => openSheets(page)).toEqual(headings);
  await expectEntries(page, headings.length);
}

async function expectBackToLeave(page) {
  await page.goBack();
  expect(page.url()).toBe('about:blank');
}

/** Holds the matching requests until `release`. `isHeld` resolves at the first. */
async function holdRequests(context, pattern) {
  const requests = new EventEmitter();
  const [isHeld, released] = [once(requests, 'held'), once(requests, 'released')];
  await context.route(pattern, async (route) => {
    requests.emit('held');
    await released;
    await route.continue();
  });
  return { isHeld, release: () => requests.emit('released') };
}

/** The Play sheet's way to Words waits for all that was held back, so nothing more can arrive after it. */
async function expectToStayAfterWordsLoads(page, title) {
  await modeButton(page).click();
  await press(page, 'New game of Words');
  await button(page, 'Start').waitFor();
  await press(page, 'Close');
  await modeButton(page, title).waitFor();
}

const hashOf = (page) => page.evaluate(() => location.hash);

test('Back closes one sheet at a time, Forward reopens them, and the game stays', async ({ profile }) => {
  const page = await profile.open();
  await playMatch(page);
  const record = await read(page, 'record');
  await press(page, 'Menu', 'Your games', 'Backup');
  await expectSheets(page, 'Menu', 'Your games', 'Backup');
  await page.goBack();
  await expectSheets(page, 'Menu', 'Your games');
  await page.goBack();
  await page.goBack();
  await expectSheets(page);
  await page.locator('[aria-label=Menu]:focus').waitFor();

  await page.goForward();
  await page.goForward();
  await expectSheets(page, 'Menu', 'Your games');
  await page.evaluate(() => history.go(-2));
  await expectSheets(page);
  expect([await read(page, 'record'), await hashOf(page)]).toEqual([record, '']);
  await expectBackToLeave(page);
});

test('a sheet closed any other way leaves no entry behind', async ({ profile }) => {
  const page = await profile.open('#/turn/levels');
  const closers = [
    () => press(page, 'Close'),
    () => press(page, 'Back', 'Close'),
    () => page.mouse.click(1, 1),
    async () => {
      await page.keyboard.press('Escape');
      await expectSheets(page, 'Menu');
      await page.keyboard.press('Escape');
    },
  ];
  for (const close of closers) {
    await press(page, 'Menu', 'How to play');
    await expectSheets(page, 'Menu', 'How to play');
    await close();
    await expectSheets(page);
  }
  await chooseMode(page, 'Classic');
  await expect.poll(() => hashOf(page)).toBe('#/turn/classic');
  await expectBackToLeave(page);
});

test('Back closes a review in either game, and answers a question with no', async ({ profile }) => {
  const page = await profile.open();
  await playMatch(page);
  await press(page, 'Menu', 'Review this game');
  await expectSheets(page, 'Menu', 'Review · Levels');
  await page.goBack();
  await expectSheets(page, 'Menu');
  await press(page, 'Close');

  await chooseMode(page, 'Words');
  await playTurn(page);
  await press(page, 'Menu', 'Review this game');
  await expectSheets(page, 'Menu', 'Look before the end?');
  await page.goBack();
  await expectSheets(page, 'Menu');
  // Nothing waits for the answer any more, so Forward does not ask again.
  await page.goForward();
  await expectSheets(page, 'Menu');
  expect(await read(page, 'assisted')).toBe(false);

  await press(page, 'Review this game', 'Look anyway');
  await expectSheets(page, 'Menu', 'Review · Words');
  await page.goBack();
  await expectSheets(page, 'Menu');
});

test('a link’s replay outlasts a reload, and Back leads from it to the visitor’s game', async ({
  profile,
}) => {
  const sender = await profile.open('#/turn/classic');
  await playMatch(sender);
  const link = `#/turn/r/${formatLink(JSON.parse(await read(sender, 'record')))}`;
  const page = await profile.open(link);
  await expectSheets(page, 'Replay · Classic');
  await press(page, 'Step forward');
  await page.reload();
  await expectSheets(page, 'Replay · Classic');
  expect(await hashOf(page)).toBe(link);
  await page.goBack();
  await expectSheets(page);
  await expect.poll(() => hashOf(page)).toBe('#/turn/classic');
  await expectBackToLeave(page);
});

test('a reload closes the sheets that have no address, and their entries go', async ({ profile }) => {
  const page = await profile.open('#/turn/blitz');
  await press(page, 'Menu', 'Your games');
  await expectSheets(page, 'Menu', 'Your games');
  await page.reload();
  await ready(page);
  await expectSheets(page);
  await expectBackToLeave(page);
});

test('an address typed over a sheet closes it, and Back and Forward pass through both', async ({
  profile,
  host,
}) => {
  const page = await profile.open('#/turn/blitz');
  await press(page, 'Menu');
  await expectSheets(page, 'Menu');
  await page.goto(`${host.url}#/turn/classic`);
  await modeButton(page, 'Classic').waitFor();
  await expectSheets(page);
  await page.goBack();
  await expectSheets(page, 'Menu');
  await page.goBack();
  await expectSheets(page);
  await modeButton(page, 'Blitz').waitFor();
  await page.goForward();
  await expectSheets(page, 'Menu');
  await page.goForward();
  await modeButton(page, 'Classic').waitFor();
  await expectSheets(page);
});

test('#/turn leads from Words to the game of Turn played last', async ({ profile, host }) => {
  const page = await profile.open('#/turn/classic');
  await chooseMode(page, 'Words');
  await page.goto(`${host.url}#/turn`);
  await modeButton(page, 'Classic').waitFor();
});

const openBag = (page) => page.locator('[part=bag]').click();

test('Back closes Words’ More, its questions, the blank’s letters and Bag', async ({ profile }) => {
  const position = `${Array(15).fill(15).join('/')} ?ABCDEF/GHIJKLM 0/0 0`;
  const page = await profile.open(`#/words?${new URLSearchParams({ cgp: position })}`);
  const [record, rack] = [await read(page, 'record'), await rackOf(page)];
  async function layBlank() {
    await page.locator('#board [data-slot][aria-label^=blank]').click();
    await page.locator('#board [data-cell=h8]').click();
  }
  const panels = [
    [() => press(page, 'More'), button(page, 'Exchange')],
    [() => press(page, 'More', 'Resign'), button(page, 'Cancel')],
    [layBlank, button(page, 'Q')],
    [() => openBag(page), page.locator('dialog#lists')],
  ];
  for (const [open, panel] of panels) {
    await open();
    await panel.waitFor();
    await expectEntries(page, 1);
    await page.goBack();
    await panel.waitFor({ state: 'hidden' });
  }
  expect([await read(page, 'record'), await rackOf(page)]).toEqual([record, rack]);
  await expectBackToLeave(page);
});

test('a panel of Words closed any other way leaves no entry behind', async ({ profile }) => {
  const page = await profile.open('#/words');
  const uses = [
    [() => press(page, 'More'), () => press(page, 'Close')],
    [() => press(page, 'More'), () => press(page, 'Pass', 'Pass')],
    [() => openBag(page), () => page.keyboard.press('Escape')],
    [() => press(page, 'More'), () => page.mouse.click(100, 100)],
    [() => press(page, 'More'), () => page.reload().then(() => ready(page))],
  ];
  for (const [open, close] of uses) {
    await open();
    await expectEntries(page, 1);
    await close();
    await expectEntries(page, 0);
  }
  await expectBackToLeave(page);
});

test('Bag has an entry when it is opened again before its closing is reported', async ({ profile }) => {
  const page = await profile.open('#/words');
  await openBag(page);
  await page.locator('[part=bag]').evaluate(async (bag) => {
    const dialog = bag.getRootNode().querySelector('dialog');
    const reported = new Promise((resolve) => dialog.addEventListener('close', resolve));
    dialog.close();
    bag.click();
    await reported;
  });
  await page.goBack();
  await page.locator('dialog#lists').waitFor({ state: 'hidden' });
  await expectEntries(page, 0);
  expect(await hashOf(page)).toBe('#/words');
});

test('Forward passes over what it cannot open again, within the app and out of it', async ({
  profile,
  host,
}) => {
  const page = await profile.open('#/words');
  const goForward = () => page.evaluate(() => history.forward());
  await openBag(page);
  await page.goto(`${host.url}#/turn/classic`);
  await modeButton(page, 'Classic').waitFor();
  await page.goBack();
  await modeButton(page, 'Words').waitFor();
  await expectEntries(page, 0);
  await goForward();
  await modeButton(page, 'Classic').waitFor();

  await press(page, 'Menu', 'How to play');
  await expectSheets(page, 'Menu', 'How to play');
  await page.goto(`${host.url}icon.svg`);
  await page.goBack();
  await ready(page);
  await expectSheets(page);
  await goForward();
  await page.waitForURL('**/icon.svg');
});

test('a close request, which Android’s Back sends, closes a card of the Words board', async ({ profile }) => {
  const page = await profile.open('#/words');
  await press(page, 'More');
  await button(page, 'Pass').waitFor();
  // With the focus outside the board, only the browser's close request can reach the card.
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('Escape');
  await button(page, 'Pass').waitFor({ state: 'hidden' });
});

test('a drag from a sheet to its backdrop leaves it open', async ({ profile }) => {
  const page = await profile.open();
  await press(page, 'Menu', 'How to play');
  await page.getByText('Cascades make the big scores').hover();
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.up();
  await press(page, 'Back');
  await expectSheets(page, 'Menu');
});

test('a sheet that is asked for while a slower one loads opens over it, and works', async ({ profile }) => {
  const page = await profile.open('', { serviceWorkers: 'block' });
  await press(page, 'Menu', 'Close');
  const listing = await holdRequests(profile.context, '**/assets/listing-*');
  await modeButton(page).click();
  await listing.isHeld;
  await press(page, 'Menu');
  listing.release();
  await expectSheets(page, 'Play', 'Menu');
  await press(page, 'Back');
  await expectSheets(page, 'Play');
});

test('a choice that is still downloading gives way to a later one', async ({ profile }) => {
  const page = await profile.open('', { serviceWorkers: 'block' });
  const words = await holdRequests(profile.context, '**/assets/words/*');
  await modeButton(page).click();
  await page.getByText('Play the computer, or friends.').click();
  await words.isHeld;
  await page.getByText('Only your misses lock tiles.').click();
  await modeButton(page, 'Classic').waitFor();
  words.release();
  await expectToStayAfterWordsLoads(page, 'Classic');
});

test.for([
  ['Turn’s worker', '#/turn/blitz', '**/assets/move-worker-*', '#/turn/classic', 'Classic'],
  ['Turn’s worker', '', '**/assets/move-worker-*', '#/words', 'Words'],
  ['Words', '#/words', '**/assets/words/*', '#/turn/classic', 'Classic'],
])(
  'an address that changes while %s loads for "%s" is honoured',
  async ([, first, held, next, title], { profile, host }) => {
    const context = await profile.launch({ serviceWorkers: 'block' });
    const { isHeld, release } = await holdRequests(context, held);
    const page = await context.newPage();
    await page.goto(host.url + first, { waitUntil: 'domcontentloaded' });
    await isHeld;
    await page.evaluate((hash) => location.assign(hash), next);
    release();
    await modeButton(page, title).waitFor();
    await ready(page);
    await expectToStayAfterWordsLoads(page, title);
    await expect.poll(() => hashOf(page)).toBe(next);
  },
);
