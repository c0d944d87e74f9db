// All the script that a page runs from a finger's landing until the tiles are at rest, over the frames in that time.
import assert from 'node:assert/strict';
import { expectPlayed, GAMES, locate, OURS, planMoves, press, release } from '../games.js';
import { COARSE_PHONE, takeTurns } from '../harness.js';
import { compare, inUnits, median, shareOfPeer } from '../table.js';
import { cpuMs, framesOf, RENDERING, SCRIPT, traceMainThread } from '../trace.js';

const ROUNDS = 3;
const CASCADES = 3;
const FRAME_MS = 1000 / 60;
const SPARKS_PER_TILE = 8;

const isDispatch = (type) => (event) => event.name === 'EventDispatch' && event.args.data.type === type;

/**
 * Runs in the page, ahead of its scripts. Its clocks move a sixtieth of a second a frame, so that the cost of a move
 * is spread over as many frames as on a real GPU, however slow this one is.
 */
function stepClocks() {
  const began = Date.now();
  const request = requestAnimationFrame;
  performance.now = () => (probe.frames * 1000) / 60;
  Date.now = () => began + Math.round(performance.now());
  globalThis.requestAnimationFrame = (callback) => request(() => callback(performance.now()));
}

/** Runs in the page. */
function watchEffects() {
  const { start } = OscillatorNode.prototype;
  Object.assign(probe, { notes: 0, mostQuads: 0 });
  OscillatorNode.prototype.start = function (time) {
    probe.notes++;
    start.call(this, time);
  };
}

/** A wave's flashes, new tiles and points come to fewer quads than its sparks, so only sparks can pass this. */
async function expectEffects(page, moves, restingQuads) {
  const { notes, mostQuads } = await page.evaluate(() => ({
    notes: probe.notes,
    mostQuads: probe.mostQuads,
  }));
  const tiles = Math.max(...moves.flatMap(({ waves }) => waves.map((wave) => wave.tiles.length)));
  const extra = mostQuads - restingQuads;
  assert(
    extra >= SPARKS_PER_TILE * tiles,
    `${page.url()} drew no sparks: ${extra} quads for ${tiles} tiles.`,
  );
  assert(notes > 0, `${page.url()} made no sound.`);
}

/** Runs in the page. Its listeners also get the two events traced, which happens only if something listens. */
function awaitFramesAfterTap(count) {
  probe.passed = new Promise((resolve) => {
    addEventListener('pointerdown', () => {}, { once: true });
    addEventListener('pointerup', () => resolve(probe.passFrames(count)), { once: true });
  });
}

/** The events of a move's cascade. The cheap frames after it, in which only points fade, would flatter us. */
async function traceCascade(page, move) {
  const point = await locate(page, move);
  await page.evaluate(awaitFramesAfterTap, Math.floor(move.fades / FRAME_MS) - 1);
  const events = await traceMainThread(page, async () => {
    await press(page, point);
    await release(page);
    await page.evaluate(() => probe.passed);
  });
  await expectPlayed(page, move);
  const [pressed, released] = ['pointerdown', 'pointerup'].map((type) => events.find(isDispatch(type)).ts);
  const atRest = framesOf(events).filter(({ ts }) => ts > released)[Math.ceil(move.settles / FRAME_MS)];
  return events.filter(({ ts }) => ts >= pressed && ts < atRest.ts);
}

export async function measureCascade(turn, harness) {
  const [warmUp, ...moves] = planMoves(turn, 1 + CASCADES, (waves) => waves > 1);
  async function time(page, name, restingQuads) {
    await traceCascade(page, warmUp);
    await page.evaluate(watchEffects);
    const events = [];
    for (const move of moves) events.push(...(await traceCascade(page, move)));
    if (OURS.includes(name)) await expectEffects(page, moves, restingQuads);
    const perFrame = (names) => cpuMs(events, names) / framesOf(events).length;
    return { script: perFrame(SCRIPT), all: perFrame([...SCRIPT, ...RENDERING]) };
  }
  const times = await takeTurns(ROUNDS, GAMES, (path, name) =>
    harness.visit(path, (page, { quads }) => time(page, name, quads), {
      viewport: COARSE_PHONE,
      prepare: stepClocks,
    }),
  );
  const rows = (title, key, target) =>
    OURS.map((name) =>
      compare(`${title}, ${name}`, {
        ours: median(times[name].map((round) => round[key])),
        peer: median(times.phaser.map((round) => round[key])),
        against: 'Phaser game',
        format: inUnits('ms', 2),
        target,
      }),
    );
  return [
    ...rows('Script a frame in a cascade', 'script', shareOfPeer(1)),
    ...rows('The same with style, layout and paint', 'all'),
  ];
}
