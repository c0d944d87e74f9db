// From the start of a first visit to the end of the first frame that shows the whole board.
import assert from 'node:assert/strict';
import { expectPlayed, GAMES, planMoves, tap } from '../games.js';
import { takeTurns } from '../harness.js';
import { compare, inUnits, median, shareOfPeer } from '../table.js';

const ROUNDS = 9;
const LINK = { bitsPerSecond: 1_600_000, latencyMs: 150 };
const SLOWDOWN = 4;
const TILES = 56;
/** Shares of the Phaser game's time. The embed's script costs a round trip after its page, and the app's does not. */
const TARGETS = { app: 0.3, 'first stage': 0.3, embed: 1 / 3 };
/** A bare address opens Journey's first stage, which has other tiles than the game that the rest share. */
const FIRST_STAGE = '/app/';

export async function measureLoad(turn, harness) {
  const [move] = planMoves(turn, 1, (waves) => waves === 1);
  const played = new Set();
  const time = (path) =>
    harness.visit(
      path,
      async (page, { time, quads }) => {
        assert(quads >= TILES, `The first frame of ${path} has only ${quads} quads.`);
        if (path === FIRST_STAGE) return time;
        // The frame counts as playable only if a tap made straight after it is played.
        if (!played.has(path)) await tap(page, move).then(() => expectPlayed(page, move));
        played.add(path);
        return time;
      },
      { slowdown: SLOWDOWN },
    );

  harness.host.link = LINK;
  const times = await takeTurns(ROUNDS, { ...GAMES, 'first stage': FIRST_STAGE }, time);
  harness.host.link = undefined;
  return Object.keys(TARGETS).map((name) =>
    compare(`First playable frame, ${name}`, {
      ours: median(times[name]),
      peer: median(times.phaser),
      against: 'Phaser game',
      format: inUnits('ms'),
      target: shareOfPeer(TARGETS[name]),
    }),
  );
}
