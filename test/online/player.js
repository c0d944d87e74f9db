// What a player does at, and sees of, an online game in a Playwright page.

import { button, press, read, ready } from '../app/player.js';
import { typeMove } from '../app/words-player.js';
import { topMove } from '../support/api.js';

/** Opens a game on a device that is signed in as `client`'s player. */
export async function openGame(device, client, id) {
  const { code } = await client.call('POST', 'me/links');
  const page = await device.newPage();
  await page.goto(`${client.server.url}#/words/signin/${code}`);
  await press(page, 'Sign in');
  await button(page, 'New game').and(page.locator('.primary')).waitFor();
  await page.goto(`${client.server.url}#/words/online/${id}`);
  await page.locator('.online').waitFor();
  return page;
}

/** Resolves with the board's view once that many moves have been made. */
export async function viewAt(page, turn) {
  await page.waitForFunction((least) => document.querySelector('#board')?.view?.turn >= least, turn);
  return read(page, 'view');
}

/** Types the top-scoring play, or passes. It does not wait for the server. */
export async function typeTurn(page, view) {
  const move = await topMove(view);
  if (move === '-') {
    await press(page, 'More', 'Pass', 'Pass');
  } else {
    await page.evaluate(() => document.querySelector('#board').focus());
    await typeMove(page, view, move);
  }
  return move;
}

export const statusOf = (page) => page.locator('.online-status').innerText();
export const chatButton = (page) => page.locator('.chat-button');
export const composer = (page) => page.getByRole('textbox', { name: 'Your message' });
export const bubbles = (page) => page.locator('.chat li:not(.unsent) .bubble').allTextContents();

export async function say(page, text) {
  await composer(page).fill(text);
  await page.keyboard.press('Enter');
}

export async function boardBox(page) {
  await ready(page);
  return page.locator('#board [part=well]').boundingBox();
}
