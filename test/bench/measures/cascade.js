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
async function traceCascade(page, move, find) {
  const point = await find(page, move);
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

/** Plays the moves on a page, the first only to warm up, and gives the milliseconds a frame of the others. */
function timeMoves(harness, path, [warmUp, ...moves], { isOurs = true, find = locate } = {}) {
  async function time(page, { quads }) {
    await traceCascade(page, warmUp, find);
    await page.evaluate(watchEffects);
    const events = [];
    for (const move of moves) events.push(...(await traceCascade(page, move, find)));
    if (isOurs) await expectEffects(page, moves, quads);
    const perFrame = (names) => cpuMs(events, names) / framesOf(events).length;
    return { script: perFrame(SCRIPT), all: perFrame([...SCRIPT, ...RENDERING]) };
  }
  return harness.visit(path, time, { viewport: COARSE_PHONE, prepare: stepClocks });
}

const planCascades = (turn) => planMoves(turn, 1 + CASCADES, (waves) => waves > 1);

export async function measureCascade(turn, harness) {
  const moves = planCascades(turn);
  const times = await takeTurns(ROUNDS, GAMES, (path, name) =>
    timeMoves(harness, path, moves, { isOurs: OURS.includes(name) }),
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

/** As large as the standard board, and with more goals than the moves can meet. */
const VOLLEY_STAGE = `turns 20;3333333;${'3.......3;'.repeat(8)}3333333`;

/** The first seed on which each of the moves can begin with a volley. */
function planVolleys(turn) {
  const beginsWithVolley = (_, [first]) => first?.flights.some(({ low }) => low);
  for (let seed = 0; ; seed++) {
    const setup = { mode: 'journey', stage: VOLLEY_STAGE, seed: String(seed) };
    const moves = planMoves(turn, 1 + CASCADES, beginsWithVolley, setup);
    if (moves.every(Boolean)) return { moves, query: new URLSearchParams({ seed, stage: VOLLEY_STAGE }) };
  }
}

/** A stage's rim makes its cells smaller, so they are found by their buttons. */
function locateButton(page, { name }) {
  return page.evaluate((cell) => {
    const button = document.querySelector('turn-board').shadowRoot.querySelector(`[data-cell="${cell}"]`);
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, name);
}

export async function measureVolley(turn, harness) {
  const { moves, query } = planVolleys(turn);
  const cascades = planCascades(turn);
  const times = await takeTurns(
    ROUNDS,
    { volley: `/app/#/turn/journey?${query}`, cascade: GAMES.app },
    (path, name) =>
      name === 'volley'
        ? timeMoves(harness, path, moves, { find: locateButton })
        : timeMoves(harness, path, cascades),
  );
  const row = (title, key) =>
    compare(title, {
      ours: median(times.volley.map((round) => round[key])),
      peer: median(times.cascade.map((round) => round[key])),
      against: 'An ordinary cascade',
      format: inUnits('ms', 2),
    });
  return [
    row('Script a frame in a volley, app', 'script'),
    row('The same with style, layout and paint', 'all'),
  ];
}
