// `npm run bench`, or `npm run bench -- cascade quads` for some groups. docs/internals/performance.md gives the methods.
import { cpus } from 'node:os';
import { importBundle } from '../../tools/bundle.js';
import { openHarness } from './harness.js';
import { measureCascade, measureVolley } from './measures/cascade.js';
import { measureHeap, measureMounts } from './measures/heap.js';
import { measureHistory } from './measures/history.js';
import { measureLargeList } from './measures/large-list.js';
import { measureLoad } from './measures/load.js';
import { measureMatch3 } from './measures/match3.js';
import { measureOnline, measureSockets } from './measures/online.js';
import { measureQuads } from './measures/quads.js';
import { measureRest } from './measures/rest.js';
import { measureHints, measureJourneyHints, measureKernel } from './measures/search.js';
import { measureTap } from './measures/tap.js';
import {
  measureBestMove,
  measureExpert,
  measureLeaves,
  measureLevels,
  measureMaster,
  measurePlays,
} from './measures/words.js';
import { peerVersions } from './pages.js';
import { HEADINGS, printRow } from './table.js';

/** These need the harness, and so the peers installed. */
const IN_HARNESS = {
  load: measureLoad,
  rest: measureRest,
  cascade: measureCascade,
  volley: measureVolley,
  quads: measureQuads,
  tap: measureTap,
  heap: measureHeap,
  mounts: measureMounts,
};
const GROUPS = {
  ...IN_HARNESS,
  kernel: measureKernel,
  match3: measureMatch3,
  hints: measureHints,
  journey: measureJourneyHints,
  history: measureHistory,
  plays: measurePlays,
  best: measureBestMove,
  levels: measureLevels,
  leaves: measureLeaves,
  expert: measureExpert,
  master: measureMaster,
  list: measureLargeList,
  online: measureOnline,
  sockets: measureSockets,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown !== undefined) {
  console.error(`There is no group "${unknown}". Choose from: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(1);
}
const chosen = Object.keys(GROUPS).filter((name) => asked.length === 0 || asked.includes(name));

const turn = await importBundle('test/bench/bundle-entry.js');
const harness = chosen.some((name) => name in IN_HARNESS) ? await openHarness() : undefined;
try {
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}.`);
  if (harness) {
    const { phaser, 'pixi.js': pixi } = peerVersions();
    console.log(`${await harness.browser.version()} with a software GPU. Phaser ${phaser}, PixiJS ${pixi}.`);
  }
  console.log();
  printRow(HEADINGS);
  for (const name of chosen) for (const row of await GROUPS[name](turn, harness)) printRow(row);
} finally {
  await harness?.close();
}
