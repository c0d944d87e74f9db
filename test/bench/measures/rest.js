// Animation frames and draw calls once a move has played out.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, OURS, planMoves, play } from '../games.js';
import { takeTurns } from '../harness.js';
import { atMost, compare, inUnits } from '../table.js';

const SECONDS = 2;
const GRACE_MS = 300;

export async function measureRest(turn, harness) {
  const [move] = planMoves(turn, 1, (waves) => waves === 1);
  const counts = await takeTurns(1, GAMES, (path) =>
    harness.visit(path, async (page) => {
      const read = () => page.evaluate(() => ({ frames: probe.frames, draws: probe.draws }));
      await play(page, move);
      await sleep(GRACE_MS);
      const before = await read();
      assert(before.frames > 1 && before.draws > 1, `The probe did not see ${path} move.`);
      await sleep(SECONDS * 1000);
      const after = await read();
      return { Frames: after.frames - before.frames, 'Draw calls': after.draws - before.draws };
    }),
  );
  return ['Frames', 'Draw calls'].flatMap((what) =>
    OURS.map((name) =>
      compare(`${what} in ${SECONDS} s at rest, ${name}`, {
        ours: counts[name][0][what],
        peer: counts.phaser[0][what],
        against: 'Phaser game',
        format: inUnits(''),
        target: atMost(0, '0'),
      }),
    ),
  );
}
