// `npm test`. It builds everything once, and overlaps the stages that would leave a core idle.
import { exec } from 'node:child_process';
import { once } from 'node:events';

/** The lanes of a phase run side by side, and each lane's commands in order. */
const PHASES = [
  [['npm run lint']],
  [
    // The elements' tests spend most of their time waiting for frames, and a build uses one core.
    ['npm run test:elements', 'npm run test:server'],
    // The app's build empties dist/, so it comes first.
    ['npx vite build --logLevel warn', 'npx vite build --mode embed --logLevel warn', 'npm run test:unit'],
  ],
  [['npx vitest run --project app --project embed --project online --maxWorkers=3']],
];

/**
 * @param {string} command
 * @param {boolean} isAlone Otherwise its output is held until it ends, so that two are never mixed.
 */
async function passes(command, isAlone) {
  const began = performance.now();
  const child = exec(command, { maxBuffer: Number.POSITIVE_INFINITY });
  let held = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (text) => {
      if (isAlone) process.stdout.write(text);
      else held += text;
    });
  }
  console.log(`Started: ${command}`);
  const [code] = await once(child, 'close');
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`${held}${code === 0 ? 'Passed' : 'FAILED'} in ${seconds} s: ${command}\n`);
  return code === 0;
}

/** @param {string[][]} lanes */
async function failuresIn(lanes) {
  const failures = await Promise.all(
    lanes.map(async (commands) => {
      for (const command of commands) if (!(await passes(command, lanes.length === 1))) return [command];
      return [];
    }),
  );
  return failures.flat();
}

for (const lanes of PHASES) {
  const failures = await failuresIn(lanes);
  if (failures.length === 0) continue;
  console.error(`Failed: ${failures.join(', ')}`);
  process.exitCode = 1;
  break;
}
