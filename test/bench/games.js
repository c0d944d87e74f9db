// The same game of Classic on three pages, played by real input.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { SEED } from './pages.js';

export const GAMES = { app: `/app/#/turn/classic?seed=${SEED}`, embed: '/embed/', phaser: '/phaser/' };
export const OURS = ['app', 'embed'];

/** How long a finger stays down. */
const PRESS_MS = 80;

const CLASSIC = { mode: 'classic', seed: SEED };

/** The first `count` moves of a game, each the first on the board whose waves are wanted, by their number and themselves. */
export function planMoves(turn, count, isWanted, setup = CLASSIC) {
  let state = turn.start(setup);
  return Array.from({ length: count }, () => {
    const before = state;
    const chosen = turn
      .legalMoves(before)
      .map((move) => turn.apply(before, move))
      .map((outcome) => ({ ...outcome, timeline: turn.buildTimeline(before, outcome.events) }))
      .find(({ timeline }) => isWanted(timeline.waves.length, timeline.waves));
    if (!chosen) return undefined;
    state = chosen.state;
    const cell = turn.parseCell(state, chosen.move);
    const { waves, duration: settles } = chosen.timeline;
    return {
      name: chosen.move,
      column: cell % state.columns,
      row: Math.floor(cell / state.columns),
      position: turn.formatBoard(state),
      waves,
      /** When the tiles are at rest, and when the last points have faded, in milliseconds after the tap. */
      settles,
      fades: Math.max(settles, ...waves.map(({ end }) => end)),
    };
  });
}

/** By pixel ratio. */
const canvasSizes = {};

/** Where a move's tile is on the page. Every game must have the same canvas, to the device pixel. */
export async function locate(page, { column, row }) {
  const { size, x, y, width, height } = await page.evaluate(() => {
    const { canvas } = probe.gl;
    return { size: `${canvas.width} × ${canvas.height}`, ...canvas.getBoundingClientRect().toJSON() };
  });
  const ratio = page.viewport().deviceScaleFactor;
  canvasSizes[ratio] ??= size;
  assert.equal(size, canvasSizes[ratio], `The board of ${page.url()} is not the size of the others.`);
  // The board has one more row than columns, and the same padding all round.
  const cell = height - width;
  return { x: x + width / 2 + (column - 3) * cell, y: y + height / 2 + (row - 3.5) * cell };
}

export async function press(page, { x, y }, input = 'touch') {
  if (input === 'touch') await page.touchscreen.touchStart(x, y);
  else await page.mouse.move(x, y).then(() => page.mouse.down());
  await sleep(PRESS_MS);
}

export function release(page, input = 'touch') {
  return input === 'touch' ? page.touchscreen.touchEnd() : page.mouse.up();
}

export async function tap(page, move) {
  await press(page, await locate(page, move));
  await release(page);
}

/** Fails unless the page comes to show the position that the rules give. */
export async function expectPlayed(page, { position }) {
  const shows = (wanted) => {
    const board = document.querySelector('turn-board') ?? document.querySelector('main');
    return board.settled && board.position === wanted;
  };
  await page.waitForFunction(shows, { polling: 50 }, position);
}

export async function play(page, move) {
  await tap(page, move);
  await sleep(move.fades);
  await expectPlayed(page, move);
}
