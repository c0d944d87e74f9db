// The toolkit's speed, through its public methods, beside the engine that TILETURN_PEER names.
import { hasPeer, peerTurnsPerSecond } from '../peer.js';
import { atLeast, compare, inUnits } from '../table.js';

const ROUNDS = 5;
const ROUND_MS = 3000;
const TIMES_THE_PEER = 10;

/** A turn lists the matching moves on an 8 × 7 board, plays one at random, and settles the cascade. */
function turnsPerSecond(Match3) {
  const deal = () => new Match3({ rows: 8, columns: 7, kinds: 4, seed: Math.random() });
  let game = deal();
  let turns = 0;
  const began = performance.now();
  while (performance.now() - began < ROUND_MS) {
    const moves = game.matchingTurns();
    if (moves.length === 0) {
      game = deal();
      continue;
    }
    game.turn(moves[Math.floor(Math.random() * moves.length)]);
    for (const _wave of game.cascade());
    turns++;
  }
  return (turns * 1000) / (performance.now() - began);
}

/** Turns a rate by the clock into one by this process's CPU time, which a busy machine changes far less. */
async function inCpuTime(measureRate) {
  const began = performance.now();
  const before = process.cpuUsage();
  const rate = await measureRate();
  const { user, system } = process.cpuUsage(before);
  return (rate * (performance.now() - began) * 1000) / (user + system);
}

/** The two take turns and each keeps its best round, so that other load on the machine favours neither. */
export async function measureMatch3({ Match3 }) {
  const ours = [];
  const theirs = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await inCpuTime(() => turnsPerSecond(Match3)));
    if (hasPeer) theirs.push(await inCpuTime(() => peerTurnsPerSecond(ROUND_MS)));
  }
  const comparison = hasPeer && {
    peer: Math.max(...theirs),
    against: 'TILETURN_PEER',
    target: atLeast(TIMES_THE_PEER * Math.max(...theirs), `≥ ${TIMES_THE_PEER}×`),
  };
  return [compare('Match3 turns a second', { ours: Math.max(...ours), format: inUnits(''), ...comparison })];
}
