// The kernel's speed and the hints' strength.
import { hasPeer, peerTurnsPerSecond } from '../peer.js';
import { dailyDates, mean, playAnyMatch, playHints } from '../players.js';
import { compare, inUnits, median } from '../table.js';

const ROUNDS = 3;
const ROUND_MS = 1000;
const DATES = 24;
const ANY_MATCH_GAMES_PER_DATE = 10;

/** A round of calling `play`, which returns the turns it played, on one new game after another. */
function roundOf(turn, mode, play) {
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
export async function measureKernel(turn) {
  const others = {
    'Plain rules': roundOf(turn, 'classic', (state) => playAnyMatch(turn, state, 0, 100).turns),
    ...(hasPeer && { TILETURN_PEER: () => peerTurnsPerSecond(ROUND_MS) }),
  };
  const kernels = {
    'long Classic games': roundOf(turn, 'classic', (state) => turn.rollout(state, 1e6).turns),
    '30-turn games': roundOf(turn, 'daily', (state) => turn.rollout(state, 30).turns),
  };
  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, play] of Object.entries({ ...others, ...kernels }))
      best[name] = Math.max(best[name] ?? 0, await play());
  }
  return Object.keys(kernels).flatMap((name) =>
    Object.keys(others).map((against) =>
      compare(`Kernel turns a second, ${name}`, {
        ours: best[name],
        peer: best[against],
        against,
        format: inUnits(''),
      }),
    ),
  );
}

export function measureHints(turn) {
  const states = dailyDates(DATES).map((seed) => turn.start({ mode: 'daily', seed }));
  const anyMatchScores = states.flatMap((state) =>
    Array.from({ length: ANY_MATCH_GAMES_PER_DATE }, (_, player) => playAnyMatch(turn, state, player).score),
  );
  const anyMatch = mean(anyMatchScores);
  const began = performance.now();
  const hints = mean(states.map((state) => playHints(turn, state).score));
  const hintMs = (performance.now() - began) / (DATES * turn.DAILY_TURNS);
  return [
    compare(`Hints' mean score, ${DATES} Dailies`, {
      ours: hints,
      peer: anyMatch,
      against: 'Any match',
      format: inUnits(''),
    }),
    compare('One hint', { ours: hintMs, format: inUnits('ms') }),
  ];
}

/** A Journey hint's time in each position of one game on every fifth stage, beside a Daily hint's in the same run. */
export function measureJourneyHints(turn) {
  function timeHints(first, times) {
    for (let state = first; !state.over; ) {
      const began = performance.now();
      const { move } = turn.finish(turn.planMove(state));
      times.push(performance.now() - began);
      state = turn.apply(state, move).state;
    }
  }
  const journey = [];
  const daily = [];
  const stages = turn.stages.filter((_, index) => index % 5 === 4);
  for (const [index, { stage }] of stages.entries()) {
    timeHints(turn.start({ mode: 'journey', stage, seed: 'bench' }), journey);
    if (index % 4 === 0) timeHints(turn.start({ mode: 'daily', seed: `bench ${index}` }), daily);
  }
  const row = (title, summarise) =>
    compare(title, {
      ours: summarise(journey),
      peer: summarise(daily),
      against: 'A Daily hint',
      format: inUnits('ms'),
    });
  return [row('One hint in Journey, the median', median), row('The slowest', (times) => Math.max(...times))];
}
