import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { withBundle } from '../../tools/bundle.js';

test('a rollout allocates nothing per turn', async () => {
  const turns = 200_000;
  const script = (url) => `
    import { rollout, start } from '${url}';
    const state = start({ mode: 'custom', seed: 'endless', locks: 0 });
    for (let warmUp = 0; warmUp < 200; warmUp++) rollout(state, 1000);
    gc();
    const before = process.memoryUsage().heapUsed;
    const { turns } = rollout(state, ${turns});
    console.log(JSON.stringify({ turns, bytes: process.memoryUsage().heapUsed - before }));`;
  // The compiler must not race the measurement, and the heap must be too roomy for a collection to hide garbage.
  const flags = [
    '--expose-gc',
    '--single-threaded',
    '--min-semi-space-size=256',
    '--max-semi-space-size=256',
  ];
  const output = await withBundle('test/bench/bundle-entry.js', (url) =>
    execFileSync(process.execPath, [...flags, '--input-type=module', '--eval', script(url)]),
  );
  const measured = JSON.parse(output);
  expect(measured.turns).toBe(turns);
  // The smallest object takes 12 bytes, so the bound leaves room only for a fixed cost.
  expect(Math.abs(measured.bytes) / turns).toBeLessThan(3);
});
