// Frames from the release of a finger or a mouse button to the first in which the tile's pixels have changed.
import { setTimeout as sleep } from 'node:timers/promises';
import { expectPlayed, GAMES, locate, planMoves, press, release } from '../games.js';
import { COARSE_PHONE, takeTurns } from '../harness.js';
import { atMost, compare, inUnits, median } from '../table.js';

const INPUTS = ['touch', 'mouse'];
const TAPS_PER_INPUT = 5;

/** Runs in the page, ahead of its scripts. A board at rest draws nothing, so its last frame must stay readable. */
function keepFrames() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, preserveDrawingBuffer: true });
  };
}

/**
 * Runs in the page. It watches the left half of the tile, since the preview under a mouse covers the top right, and
 * its coming or going is not the turn.
 */
function watchTile({ x, y }) {
  const { gl, request } = probe;
  const box = gl.canvas.getBoundingClientRect();
  const cell = gl.canvas.height - gl.canvas.width;
  const left = Math.round((x - box.left) * devicePixelRatio - cell / 2);
  const bottom = Math.round((box.bottom - y) * devicePixelRatio - cell / 2);
  function read() {
    const pixels = new Uint8Array(4 * (cell >> 1) * cell);
    gl.readPixels(left, bottom, cell >> 1, cell, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }
  const before = read();
  const hasChanged = () => read().some((value, index) => Math.abs(value - before[index]) > 32);

  // A resize observer is told after all of a frame's animation callbacks, whichever was asked for first.
  const afterNextFrame = (look) =>
    new Promise((resolve) => {
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        resolve(look());
      });
      request(() => observer.observe(document.documentElement));
    });

  async function countFrames() {
    if (hasChanged()) throw new Error('The tile changed before the release.');
    for (let frames = 1; frames < 60; frames++) if (await afterNextFrame(hasChanged)) return frames;
    throw new Error('The tile never changed.');
  }
  probe.latency = new Promise((resolve) => {
    addEventListener('pointerup', () => resolve(countFrames()), { capture: true, once: true });
  });
}

async function countTaps(page, moves) {
  const frames = Object.fromEntries(INPUTS.map((input) => [input, []]));
  for (const [index, move] of moves.entries()) {
    const input = INPUTS[index % INPUTS.length];
    const point = await locate(page, move);
    await page.evaluate(watchTile, point);
    await press(page, point, input);
    await release(page, input);
    frames[input].push(await page.evaluate(() => probe.latency));
    await sleep(move.fades);
    await expectPlayed(page, move);
  }
  return frames;
}

export async function measureTap(turn, harness) {
  const moves = planMoves(turn, TAPS_PER_INPUT * INPUTS.length, (waves) => waves === 1);
  const { app, phaser } = await takeTurns(1, { app: GAMES.app, phaser: GAMES.phaser }, (path) =>
    harness.visit(path, (page) => countTaps(page, moves), { viewport: COARSE_PHONE, prepare: keepFrames }),
  );
  return INPUTS.map((input) => {
    const [ours, peer] = [app[0][input], phaser[0][input]];
    return compare(`Frames from tap to change, ${input}`, {
      ours: median(ours),
      peer: median(peer),
      against: `Phaser game. Each tap: ${ours.join(' ')} against ${peer.join(' ')}`,
      format: inUnits(''),
      target: atMost(1, '1'),
    });
  });
}
