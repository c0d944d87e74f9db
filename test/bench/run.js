// `npm run bench`. TILETURN_PEER may name a module that exports `peerTurnsPerSecond(milliseconds)`, to compare with.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { importBundle } from '../../tools/bundle.js';
import { measureHistory } from './history.js';
import { dailyDates, mean, playAnyMatch } from './players.js';

const ROUNDS = 3;
const ROUND_MS = 1000;
const DATES = 24;
const ANY_MATCH_GAMES_PER_DATE = 10;

const turn = await importBundle('test/bench/subjects.js');
const peerPath = process.env.TILETURN_PEER;
const peer = peerPath && (await import(pathToFileURL(resolve(peerPath)).href));

const whole = (number) => Math.round(number).toLocaleString('en');
const times = (number, base) => `${(number / base).toFixed(1)}×`;

/** A round of calling `play`, which returns the turns it played, on one new game after another. */
function roundOf(mode, play) {
  const states = Array.from({ length: 200 }, (_, seed) => turn.start({ mode, seed }));
  return () => {
    const began = performance.now();
    let turns = 0;
    for (let game = 0; performance.now() - began < ROUND_MS; game++)
      turns += play(states[game % states.length]);
    return (turns * 1000) / (performance.now() - began);
  };
}

/** The contenders take turns and each keeps its best round, so that other load on the machine favours none. */
function speedRows() {
  const contenders = [
    ['Plain rules', roundOf('classic', (state) => playAnyMatch(turn, state, 0, 100).turns)],
    ...(peer ? [['Peer', () => peer.peerTurnsPerSecond(ROUND_MS)]] : []),
    ['Kernel, long Classic games', roundOf('classic', (state) => turn.rollout(state, 1e6).turns)],
    ['Kernel, 30-turn games', roundOf('daily', (state) => turn.rollout(state, 30).turns)],
  ];
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map(([, round]) => round()));
  const speeds = contenders.map((_, index) => Math.max(...rounds.map((round) => round[index])));
  return contenders.map(([name], index) => {
    const ratios = [`${times(speeds[index], speeds[0])} plain`];
    if (peer) ratios.push(`${times(speeds[index], speeds[1])} peer`);
    return [name, whole(speeds[index]), 'turns/s', name.startsWith('Kernel') ? ratios.join(', ') : ''];
  });
}

function strengthRows() {
  const states = dailyDates(DATES).map((seed) => turn.start({ mode: 'daily', seed }));
  const anyMatchScores = states.flatMap((state) =>
    Array.from({ length: ANY_MATCH_GAMES_PER_DATE }, (_, player) => playAnyMatch(turn, state, player).score),
  );
  const anyMatch = mean(anyMatchScores);
  const began = performance.now();
  const hints = mean(states.map((state) => turn.finish(turn.hintScore(state))));
  const hintMs = (performance.now() - began) / (DATES * turn.DAILY_TURNS);
  return [
    [`Any match, ${DATES} Dailies`, whole(anyMatch), 'mean score', ''],
    [`Hints, ${DATES} Dailies`, whole(hints), 'mean score', `${times(hints, anyMatch)} any match`],
    ['One hint', whole(hintMs), 'ms', ''],
  ];
}

async function historyRows() {
  const [short, long] = [await measureHistory(24), await measureHistory(2000)];
  return [
    ['Opening 2,000 games', whole(long.total), 'ms', `${times(long.total, short.total)} 24 games`],
    [
      'Its longest pause',
      whole(long.longestPause),
      'ms',
      `${times(long.longestPause, short.longestPause)} 24 games`,
    ],
  ];
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}. This takes a minute or two.\n`);
for (const [name, value, unit, ratio] of [
  ['Benchmark', 'Result', 'Unit', 'Ratio'],
  ...speedRows(),
  ...strengthRows(),
  ...(await historyRows()),
]) {
  console.log(`${name.padEnd(28)}${value.padStart(10)}  ${unit.padEnd(12)}${ratio}`.trimEnd());
}
