// What a player does to, and sees of, the app in a Playwright page.
import { legalMoves, matchingMoves } from '../../src/turn/rules/index.ts';
import { missesOf } from '../support/games.js';

export async function ready(page) {
  await page.locator('[data-cell]').first().waitFor();
  await page.evaluate(() => document.querySelector('turn-board').ready);
}

export function read(page, property) {
  return page.locator('turn-board').evaluate(async (board, name) => {
    await board.ready;
    return board[name];
  }, property);
}

export const movesOf = async (page) => JSON.parse(await read(page, 'record')).moves;
export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const pictureOf = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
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

export async function chooseMode(page, name) {
  await button(page, name).click();
  await page.getByRole('button', { name, pressed: true }).waitFor();
}

/** Plays a matching move through the API, where it cannot be taken for a hurried tap. */
export async function playMatch(page, index = 0) {
  const move = matchingMoves(await read(page, 'state')).at(index);
  await page.locator('turn-board').evaluate((board, text) => board.play(text), move);
}

/** Misses until the game is over. `press` makes a move; one that only skips a cascade is made again. */
export async function playToTheEnd(page, press = (move) => cell(page, move).click()) {
  for (let state = await read(page, 'state'); !state.over; state = await read(page, 'state')) {
    await press(missesOf(state)[0] ?? legalMoves(state)[0]);
  }
  await button(page, 'Play again').waitFor();
}

/** A driven browser never hides a tab, so the event that comes with showing one is sent by hand. */
export function returnToTab(page) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

export function controlled(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}
