// TILETURN_PEER may name a module that exports `peerTurnsPerSecond(milliseconds)`, to compare an engine with.
import { once } from 'node:events';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

export const hasPeer = Boolean(process.env.TILETURN_PEER);

/**
 * Each round has a thread of its own. A peer that defines its class anew for each call runs at half speed after a few
 * calls in one thread, which would flatter us.
 */
export async function peerTurnsPerSecond(milliseconds) {
  const [rate] = await once(new Worker(new URL(import.meta.url), { workerData: milliseconds }), 'message');
  return rate;
}

if (!isMainThread) {
  const peer = await import(pathToFileURL(resolve(process.env.TILETURN_PEER)).href);
  parentPort.postMessage(peer.peerTurnsPerSecond(workerData));
}
