// Building a player's own list of millions of words. docs/internals/words-search.md gives the method.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { withBundle } from '../../../tools/bundle.js';
import { polishLikeList } from '../../support/word-lists.js';
import { atMost, compare, inUnits } from '../table.js';

const MILLIONS = [0.3, 1, 3];
/** The page takes a worker that is silent for this long for dead. */
const SILENCE_MS = 1500;

function measureOne(bundle, millions) {
  const file = polishLikeList(millions * 1e6);
  const path = new URL('list.txt', bundle);
  writeFileSync(path, file);
  const result = JSON.parse(
    execFileSync(
      process.execPath,
      [bundle, path].map((url) => fileURLToPath(url)),
    ),
  );
  const name = `list of ${millions} million words`;
  const against = `${result.size} distinct, from ${inUnits('MB')(file.length / 1e6)}`;
  return [
    compare(`${name}: time`, { ours: result.seconds, format: inUnits('s', 1), against }),
    compare(`${name}: CPU time`, { ours: result.cpuSeconds, format: inUnits('s', 1) }),
    compare(`${name}: peak memory`, { ours: result.peakBytes / 1e6, format: inUnits('MB') }),
    compare(`${name}: graph`, { ours: result.graphBytes / 1e6, format: inUnits('MB', 1) }),
    compare(`${name}: longest step`, {
      ours: result.longestStep,
      format: inUnits('ms'),
      target: atMost(SILENCE_MS),
    }),
  ];
}

export function measureLargeList() {
  return withBundle('test/bench/list-bundle-entry.js', (bundle) =>
    MILLIONS.flatMap((millions) => measureOne(bundle, millions)),
  );
}
