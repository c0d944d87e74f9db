// What a player does to, and sees of, the board in a tab of any engine.
import { vi } from 'vitest';

const MARGIN = { x: 5, y: 5 };

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 20 });

export function read(tab, property) {
  return tab.evaluate(async (name) => {
    const board = document.querySelector('turn-board, words-board');
    await board.ready;
    return board[name];
  }, property);
}

export async function load(tab, properties) {
  await tab.evaluate((values) => {
    Object.assign(document.querySelector('turn-board, words-board'), values);
  }, properties);
  await until(() => read(tab, 'settled'));
}

export const askForHint = (tab) =>
  tab.evaluate(() => document.querySelector('turn-board, words-board').hint());

/** The boxes of the board's own elements that match, in the viewport. */
export function boxesOf(tab, selector) {
  return tab.evaluate(async (wanted) => {
    const found =
      document.querySelector('turn-board, words-board')?.shadowRoot?.querySelectorAll(wanted) ?? [];
    // A board that has just appeared is fitted to its box in the next frame.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return [...found].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { name: element.dataset.cell ?? '', x, y, width, height };
    });
  }, selector);
}

export async function centreOf(tab, selector) {
  const { x, y, width, height } = await until(async () => (await boxesOf(tab, selector))[0]);
  return { x: x + width / 2, y: y + height / 2 };
}

export const centreOfCell = (tab, name) => centreOf(tab, `[data-cell="${name}"]`);

/** Waits for the move's cascade too, since input during one may only skip it. */
async function move(tab, input) {
  const before = await read(tab, 'record');
  await input();
  await until(async () => (await read(tab, 'record')) !== before);
  await until(() => read(tab, 'settled'));
}

/** Clicks `c5`, or drags `c5-d5`. */
export async function playByPointer(tab, name) {
  const points = [];
  for (const cell of name.split('-')) points.push(await centreOfCell(tab, cell));
  await move(tab, () => tab.pointer(...points));
}

/** Walks with the arrow keys from the cell that has focus, and presses `key` there. */
export async function playByKeys(tab, from, to, key) {
  const across = to.charCodeAt(0) - from.charCodeAt(0);
  const down = Number(to.slice(1)) - Number(from.slice(1));
  const steps = [
    ...Array(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
    ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
  ];
  for (const step of steps) await tab.press(step);
  await move(tab, () => tab.press(key));
}

/** Takes the pointer and the focus off the board, and waits until all on it is still. */
export async function blurAndSettle(tab) {
  await tab.pointer(MARGIN);
  await tab.evaluate(async () => {
    await window.probe.atRest();
    const animations = document.querySelector('turn-board, words-board').shadowRoot.getAnimations();
    await Promise.allSettled(animations.map((animation) => animation.finished));
  });
}
