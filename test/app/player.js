// What a player does to, and sees of, the app in a Playwright page.
import { readFileSync } from 'node:fs';
import { legalMoves, matchingMoves } from '../../src/games/turn/rules/index.ts';
import { missesOf } from '../support/games.js';

export async function ready(page) {
  await page.locator('[data-cell]').first().waitFor({ state: 'attached' });
  await page.evaluate(() => document.querySelector('#board').ready);
}

/** It uses no locator, whose `evaluate` costs ten times as much as the page's. */
export function read(page, property) {
  return page.evaluate(async (name) => {
    while (!document.querySelector('#board')) await new Promise(requestAnimationFrame);
    const board = document.querySelector('#board');
    await board.ready;
    return board[name];
  }, property);
}

export const movesOf = async (page) => JSON.parse(await read(page, 'record')).moves;
export const cell = (page, name) => page.locator(`#board [data-cell="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const pictureOf = (page) => page.locator('#board canvas').evaluate((canvas) => canvas.toDataURL());
export const notices = (page) => page.locator('.notice').allInnerTexts();

export function linkTo({ mode, ...fields }) {
  return `#/turn/${mode}?${new URLSearchParams(fields)}`;
}

export async function centreOf(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export const modeButton = (page, title = '') => page.getByRole('button', { name: `Mode: ${title}` });
export const sheet = (page) => page.getByRole('dialog');
export const coach = (page) => page.locator('.coach');

/** The figures under `scope`, by their labels. */
export async function figuresIn(scope) {
  const pairs = await scope.locator('dl > div').allInnerTexts();
  return Object.fromEntries(pairs.map((pair) => pair.split('\n')));
}

export const hud = (page) => figuresIn(page.locator('turn-hud'));

/** Presses a button of the mode sheet. */
export async function pick(page, name) {
  await modeButton(page).click();
  await sheet(page)
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .first()
    .click();
}

export async function chooseMode(page, name, title = name) {
  await pick(page, name);
  await modeButton(page, title).waitFor();
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).last().click();
}

/** Presses a button, and gives the file picker that it opens a file. */
export async function chooseFile(page, label, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, label)]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

/** Presses a button, and reads the file that it downloads. */
export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return readFileSync(await download.path(), 'utf8');
}

/** The text in the share sheet, and the link that ends it. */
export async function sharedBy(page) {
  const text = await page.getByRole('textbox', { name: 'Message' }).inputValue();
  return { text, link: text.split('\n').at(-1) };
}

export async function playMoves(page, moves) {
  await page.locator('#board').evaluate(async (board, list) => {
    for (const move of list) await board.play(move);
  }, moves);
}

/** Plays a matching move through the API, where it cannot be taken for a hurried tap. */
export async function playMatch(page, index = 0) {
  const move = matchingMoves(await read(page, 'state')).at(index);
  await playMoves(page, [move]);
}

/** A real click, without the frames that a locator spends on seeing its target stand still. Cells never move. */
async function clickCell(page, name) {
  const { x, y } = await centreOf(page, name);
  await page.mouse.click(x, y);
}

/** Misses until the game is over. `make` makes a move; one that only skips a cascade is made again. */
export async function playToTheEnd(page, make = (move) => clickCell(page, move)) {
  for (let state = await read(page, 'state'); !state.over; state = await read(page, 'state')) {
    await make(missesOf(state)[0] ?? legalMoves(state)[0]);
  }
  await button(page, 'Play again').waitFor();
}

/** A driven browser never hides a tab, so the event that comes with showing one is sent by hand. */
export function returnToTab(page) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

export function waitForServiceWorker(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The names of the files in the service worker's caches. */
export function cachedFiles(page) {
  return page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname.split('/').at(-1));
  });
}

/** The controls that stick out of the window sideways, or whose text does not fit them. */
export function cutOff(page) {
  return page.locator('button:visible, input:visible').evaluateAll((controls) =>
    controls
      .filter((control) => !control.dataset.cell)
      .filter(
        (control) =>
          control.getBoundingClientRect().right > innerWidth || control.scrollWidth > control.offsetWidth,
      )
      .map((control) => control.outerHTML),
  );
}
