// What a player does in a game of Words, in a Playwright page.
import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { formatCell } from '../../src/games/words/rules/grid.ts';
import { parseMove, parseStart } from '../../src/games/words/rules/parse-move.ts';
import { findPlays } from '../../src/games/words/search/index.ts';
import { cachedFiles, playMoves, press, read } from './player.js';

const isBlank = (letter) => letter === letter.toLowerCase();

export async function wordsCached(page) {
  await expect
    .poll(() => cachedFiles(page))
    .toEqual(expect.arrayContaining(readdirSync('dist/assets/words')));
}

/** The top-scoring play for the side to move, or a pass. */
export async function topMove({ tiles, layout, board, racks, toPlay }) {
  const plays = findPlays({ tiles, layout, board, rack: racks[toPlay] }, await standardLexicon(tiles));
  return plays.reduce((top, play) => (play.score > top.score ? play : top), { move: '-', score: -1 }).move;
}

/** Plays through the API, and waits for any computer's reply. */
export async function playTurn(page) {
  await playMoves(page, [await topMove(await read(page, 'state'))]);
  await read(page, 'record');
}

/** The rack from left to right, as a screen reader names it. */
export function rackOf(page) {
  return page.locator('#board [data-slot]').evaluateAll((slots) => slots.map((slot) => slot.ariaLabel));
}

export async function dragTile(page, { cell, letter }) {
  const name = isBlank(letter) ? 'blank' : `${letter},`;
  const selectors = [
    `[data-slot][aria-label^="${name}"]:not([aria-label*=" on "])`,
    `[data-cell=${formatCell(cell).toLowerCase()}]`,
  ];
  const [from, to] = await page.evaluate(
    (both) =>
      both.map((selector) => {
        const { x, y, width, height } = document
          .querySelector('#board')
          .shadowRoot.querySelector(selector)
          .getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    selectors,
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  if (isBlank(letter)) await press(page, letter.toUpperCase());
}

export async function dragMove(page, state, move) {
  if (move === '-') return press(page, 'More', 'Pass', 'Pass');
  for (const tile of parseMove(state, move).tiles) await dragTile(page, tile);
  await page.locator('#board [part~=play]').click();
}

/** Walks from the focused cell with the arrow keys, and types the whole word. */
export async function typeMove(page, { board }, move) {
  const [start, word] = move.split(' ');
  const { cell, direction } = parseStart(start);
  const from = parseStart(await page.locator('#board [data-cell]:focus').getAttribute('data-cell')).cell;
  const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
  const letters = [...word].map((letter, index) => {
    if (letter === '.') return board[cell + index * direction].toLowerCase();
    return isBlank(letter) ? `Shift+${letter.toUpperCase()}` : letter.toLowerCase();
  });
  const keys = [
    ...steps((cell % 15) - (from % 15), 'ArrowLeft', 'ArrowRight'),
    ...steps(Math.floor(cell / 15) - Math.floor(from / 15), 'ArrowUp', 'ArrowDown'),
    // Arriving aims across, so a cell that has the focus is left first.
    ...(cell !== from ? [] : cell < 15 ? ['ArrowDown', 'ArrowUp'] : ['ArrowUp', 'ArrowDown']),
    ...(direction === 1 ? [] : ['Space']),
    ...letters,
    'Enter',
  ];
  for (const key of keys) await page.keyboard.press(key);
}

/** The labels of the visible buttons under `scope` that a finger could not press whole, or whose text is cut short. */
export function hardToPress(scope) {
  return scope.locator('button:visible:not([data-cell], [data-slot])').evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, right, top, bottom } = button.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [
          [x, top + 1],
          [x, bottom - 1],
          [left + 1, y],
          [right - 1, y],
        ];
        const isCovered = edges.some(
          (point) => !button.contains(button.getRootNode().elementFromPoint(...point)),
        );
        const isCut = [button, ...button.querySelectorAll('span:not(.visually-hidden)')].some(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 ||
            (box === button && box.scrollHeight > box.clientHeight + 1),
        );
        return isCovered || isCut;
      })
      .map((button) => button.ariaLabel ?? button.textContent.trim()),
  );
}
