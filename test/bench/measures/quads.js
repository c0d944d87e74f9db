// Script time a frame for 10,000 moving and turning quads.
import assert from 'node:assert/strict';
import { takeTurns } from '../harness.js';
import { compare, inUnits, median, shareOfPeer } from '../table.js';
import { cpuMs, framesOf, SCRIPT, traceMainThread } from '../trace.js';

const SCENES = { ours: '/quads-ours/', pixi: '/quads-pixi/', phaser: '/quads-phaser/' };
const PEERS = { pixi: 'PixiJS ParticleContainer', phaser: 'Phaser sprites' };
const viewport = { width: 600, height: 600 };
const ROUNDS = 3;
const WARM_UP_FRAMES = 20;
const TIMED_FRAMES = 20;
/** The share of colour values that may differ visibly. One step of the motion changes nearly half. */
const TOLERANCE = 0.002;

/** Runs in the page. A frame can be read only until it is shown, and may take several draw calls. */
function readNextFrame() {
  return new Promise((resolve) => {
    probe.onDraw = (gl) => resolve(gl);
  }).then((gl) => {
    const { width, height } = gl.canvas;
    const pixels = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.filter((_, index) => index % 4 < 3).join();
  });
}

function difference(first, second) {
  return first.filter((value, index) => Math.abs(value - second[index]) > 32).length / first.length;
}

async function expectSamePicture(harness) {
  const pictureOf = (path, steps) =>
    harness.visit(
      `${path}?steps=${steps}`,
      async (page) => {
        await page.waitForFunction(() => document.title === 'still', { polling: 50 });
        return (await page.evaluate(readNextFrame)).split(',').map(Number);
      },
      { viewport },
    );
  const ours = await pictureOf(SCENES.ours, 3);
  assert(difference(ours, await pictureOf(SCENES.ours, 2)) > TOLERANCE, 'The quads do not move.');
  for (const [name, title] of Object.entries(PEERS)) {
    const share = difference(ours, await pictureOf(SCENES[name], 3));
    assert(share < TOLERANCE, `${title} drew another picture: ${share} of it differs.`);
  }
}

async function time(page) {
  const pass = (count) => page.evaluate((frames) => probe.passFrames(frames), count);
  await pass(WARM_UP_FRAMES);
  const events = await traceMainThread(page, () => pass(TIMED_FRAMES));
  const frames = framesOf(events);
  const interval = (frames.at(-1).ts - frames[0].ts) / 1000 / (frames.length - 1);
  return { script: cpuMs(events, SCRIPT) / frames.length, interval };
}

export async function measureQuads(_turn, harness) {
  await expectSamePicture(harness);
  const times = await takeTurns(ROUNDS, SCENES, (path) => harness.visit(path, time, { viewport }));
  const row = (title, key, peer, digits, target) =>
    compare(title, {
      ours: median(times.ours.map((round) => round[key])),
      peer: median(times[peer].map((round) => round[key])),
      against: PEERS[peer],
      format: inUnits('ms', digits),
      target,
    });
  return [
    row('Script a frame, 10,000 quads', 'script', 'pixi', 2, shareOfPeer(1)),
    row('Script a frame, 10,000 quads', 'script', 'phaser', 2),
    row('Their whole frame, on this GPU', 'interval', 'pixi', 0),
  ];
}
