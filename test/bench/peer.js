import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The module that TILETURN_PEER names, if it is set. It exports `peerTurnsPerSecond(milliseconds)`. */
export async function importPeer() {
  const path = process.env.TILETURN_PEER;
  return path ? import(pathToFileURL(resolve(path)).href) : undefined;
}
