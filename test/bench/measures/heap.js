// The JavaScript heap after forced collection: the page's and its workers' together.
import assert from 'node:assert/strict';
import { GAMES, OURS, planMoves, play } from '../games.js';
import { takeTurns } from '../harness.js';
import { atMost, compare, inUnits, shareOfPeer } from '../table.js';

const MOVES = 2;
const MOUNTS = 1000;
const WARM_UP = 10;
/** 10 bytes a mount, which is less than any object. */
const FLAT_KB = 10;
/** The kinds of a snapshot's nodes that a script can hold. The others are V8's compiled code and its tables. */
const DATA = /object$|closure|string|regexp|number|symbol|bigint/;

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

async function weighData(page) {
  const session = await page.createCDPSession();
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [kind, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (DATA.test(types[kind][nodes[at + kind]])) bytes += nodes[at + size];
  }
  return bytes;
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

export async function measureHeap(turn, harness) {
  const moves = planMoves(turn, MOVES, (waves) => waves === 1);
  const weights = await takeTurns(1, GAMES, (path) =>
    harness.visit(path, async (page) => {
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

export async function measureMounts(_turn, harness) {
  const [first, middle, last] = await harness.visit(GAMES.embed, async (page) => {
    async function weighAfter(count) {
      await page.evaluate(mountAndRemove, count);
      return { ...(await weigh(page)), data: await weighData(page) };
    }
    return [await weighAfter(WARM_UP), await weighAfter(MOUNTS / 2), await weighAfter(MOUNTS / 2)];
  });
  const mounts = inUnits('mounts');
  const heapRow = (name, bytes, target) =>
    compare(name, { ours: bytes / 1000, format: inUnits('kB'), target });
  const countRow = (name, key) =>
    compare(`${name} gained in ${mounts(MOUNTS)}`, {
      ours: last[key] - first[key],
      format: inUnits(''),
      target: atMost(0, '0'),
    });
  return [
    heapRow(`Heap gained in the first ${mounts(MOUNTS / 2)}`, middle.bytes - first.bytes),
    heapRow(`Heap gained in the next ${mounts(MOUNTS / 2)}`, last.bytes - middle.bytes),
    heapRow(`Objects and strings gained in ${mounts(MOUNTS)}`, last.data - first.data, atMost(FLAT_KB)),
    countRow('DOM nodes', 'nodes'),
    countRow('Listeners', 'listeners'),
  ];
}
