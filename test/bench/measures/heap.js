// The JavaScript heap after forced collection: the page's and its workers' together.
import assert from 'node:assert/strict';
import { GAMES, OURS, planMoves, play } from '../games.js';
import { takeTurns } from '../lab.js';
import { atMost, compare, inUnits, shareOfPeer } from '../table.js';

const MOVES = 2;
const WARM_UP_MOUNTS = 100;
const MOUNTS = 1000;
/** Compiled code still grows a little. A board that stayed would hold many times this. */
const FLAT_BYTES_PER_MOUNT = 200;

async function heapOf(session) {
  // What one collection finalises, the next one frees.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize;
}

async function weigh(page) {
  const session = await page.createCDPSession();
  const own = await heapOf(session);
  let workers = 0;
  for (const { client } of page.workers()) workers += await heapOf(client);
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { bytes: own + workers, workers, nodes, listeners: jsEventListeners };
}

/** Runs in the page. Each board, with a HUD, is dealt and drawn with WebGL before it is removed. */
async function mountAndRemove(count) {
  for (let mount = 0; mount < count; mount++) {
    const { draws } = probe;
    document.body.innerHTML = `<turn-board seed="${mount}"></turn-board><turn-hud></turn-hud>`;
    const [board, hud] = document.body.children;
    await board.ready;
    await hud.updateComplete;
    if (probe.draws === draws || probe.quads < board.state.tiles.length)
      throw new Error(`Board ${mount} was not drawn.`);
    document.body.replaceChildren();
  }
  probe.gl = undefined;
  await new Promise(probe.request);
}

export async function measureHeap(turn, lab) {
  const moves = planMoves(turn, MOVES, (waves) => waves === 1);
  const weights = await takeTurns(1, GAMES, (path) =>
    lab.visit(path, async (page) => {
      for (const move of moves) await play(page, move);
      return weigh(page);
    }),
  );
  const format = (bytes) => inUnits('MB', 2)(bytes / 1e6);
  return OURS.map((name) => {
    const [{ bytes, workers }] = weights[name];
    assert(workers > 0, `The ${name}'s worker was not weighed.`);
    return compare(`Heap after GC, ${name}`, {
      ours: bytes,
      peer: weights.phaser[0].bytes,
      against: `Phaser game. Ours has ${format(workers)} in its worker`,
      format,
      target: shareOfPeer(1 / 2),
    });
  });
}

export async function measureMounts(_turn, lab) {
  const [before, after] = await lab.visit(GAMES.embed, async (page) => {
    const weighAfter = (count) => page.evaluate(mountAndRemove, count).then(() => weigh(page));
    return [await weighAfter(WARM_UP_MOUNTS), await weighAfter(MOUNTS)];
  });
  const growth = (name, key, unit, limit) =>
    compare(`${name} gained in ${inUnits('mounts')(MOUNTS)}`, {
      ours: after[key] - before[key],
      format: inUnits(unit),
      target: atMost(limit, limit ? `≤ ${limit / 1000} kB` : '0'),
    });
  return [
    growth('Heap', 'bytes', 'B', FLAT_BYTES_PER_MOUNT * MOUNTS),
    growth('DOM nodes', 'nodes', '', 0),
    growth('Listeners', 'listeners', '', 0),
  ];
}
