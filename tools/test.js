// Runs the tests.
//
//   npm test                                  the lint, and every test that is not tagged `slow`
//   npm run test:all                          the lint, and every test of every suite
//   npm test -- app                           one suite, with its slow tests
//   npm test -- test/app/saves.test.js -t x   one file. Any further arguments go to its test runner
import { exec } from 'node:child_process';
import { once } from 'node:events';

const INSTALL_PACKAGES = 'node tools/install-packages.js';
const INSTALL_CHROMIUM = 'node tools/browsers/install-chromium.js';
const INSTALL_OTHER_BROWSERS = 'node tools/browsers/install-firefox-webkit.js';
const BUILD = 'node tools/build-if-changed.js';

/** @param {string[]} projects Vitest's, from vite.config.ts. */
const vitest = (...projects) => `npx vitest run ${projects.map((name) => `--project ${name}`).join(' ')}`;

/** @satisfies {Record<string, { setup: string[], command: string }>} */
const SUITES = {
  unit: { setup: [], command: vitest('unit') },
  search: { setup: [], command: vitest('search') },
  elements: {
    setup: [INSTALL_CHROMIUM],
    command: 'npx web-test-runner --config test/elements/runner.config.js',
  },
  app: { setup: [INSTALL_CHROMIUM, BUILD], command: vitest('app') },
  embed: { setup: [INSTALL_CHROMIUM, BUILD], command: vitest('embed') },
  server: { setup: [BUILD], command: vitest('server') },
  online: { setup: [INSTALL_CHROMIUM, BUILD], command: vitest('online') },
  package: { setup: [INSTALL_CHROMIUM], command: vitest('package') },
  browsers: {
    setup: [INSTALL_CHROMIUM, INSTALL_OTHER_BROWSERS, BUILD],
    command: `${vitest('browsers')} --maxWorkers=1`,
  },
  postgres: {
    setup: [INSTALL_CHROMIUM, BUILD],
    // The other browser tests check the app, which sees no difference between databases.
    command: `node tools/with-postgres.js ${vitest('server', 'online')} test/server/ whole-game club-game`,
  },
};

/** @typedef {string[][]} Stage Lists of commands. The lists run side by side, and each one's commands in order. */

/**
 * The lint, and the suites that need nothing installed but Chromium.
 * @param {string} [filter]
 * @returns {Stage[]}
 */
function mainStages(filter = '') {
  return [
    [['npm run lint', INSTALL_CHROMIUM]],
    // The elements' tests mostly wait for frames, which leaves room for other work.
    [[SUITES.elements.command], [BUILD, vitest('unit', 'search', 'server') + filter]],
    [[`${vitest('app', 'embed', 'online')} --maxWorkers=3${filter}`]],
  ];
}

/**
 * @param {{ setup: string[], command: string }} suite
 * @param {string[]} [args]
 * @returns {Stage}
 */
function suiteStage({ setup, command }, args = []) {
  return [[...setup, [command, ...args.map((arg) => `"${arg}"`)].join(' ')]];
}

/**
 * @param {string[]} args
 * @returns {Stage[]}
 */
function stagesFor([first, ...rest]) {
  if (first === undefined) return mainStages(' --tagsFilter="!slow"');
  if (first === '--all') {
    const others = [SUITES.package, SUITES.browsers, SUITES.postgres];
    return [...mainStages(), ...others.map((suite) => suiteStage(suite))];
  }
  for (const [name, suite] of Object.entries(SUITES)) {
    if (first === name) return [suiteStage(suite, rest)];
    if (first.includes(`test/${name}/`)) return [suiteStage(suite, [first, ...rest])];
  }
  if (first.includes('/')) return [suiteStage(SUITES.unit, [first, ...rest])];
  console.error(`"${first}" is neither a test's path nor a suite: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(1);
}

/**
 * Runs commands in order, until one fails. Returns that one.
 * @param {string[]} commands
 * @param {boolean} holdsOutput Prints a command's output only at its end, so that it is not mixed with another's.
 */
async function runInOrder(commands, holdsOutput) {
  for (const command of commands) {
    console.log(`Started: ${command}`);
    const began = performance.now();
    const child = exec(command, { maxBuffer: Number.POSITIVE_INFINITY });
    let held = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (text) => {
        if (holdsOutput) held += text;
        else process.stdout.write(text);
      });
    }
    const [code] = await once(child, 'close');
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(`${held}${code === 0 ? 'Passed' : 'FAILED'} in ${seconds} s: ${command}\n`);
    if (code !== 0) return command;
  }
  return undefined;
}

for (const stage of [[[INSTALL_PACKAGES]], ...stagesFor(process.argv.slice(2))]) {
  const results = await Promise.all(stage.map((commands) => runInOrder(commands, stage.length > 1)));
  const failures = results.filter(Boolean);
  if (failures.length > 0) {
    console.error(`Failed: ${failures.join(', ')}`);
    process.exitCode = 1;
    break;
  }
}
