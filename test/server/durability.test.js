import { expect } from 'vitest';
import { signUp, startGame, topMove } from '../support/api.js';
import { test } from './fixtures.js';

const KILLS = 50;
const TABLES = 8;

/** Plays game after game as fast as it is answered. A move whose answer is lost is sent again, as the app does. */
async function playOn(players, run) {
  async function untilAnswered(ask) {
    for (;;) {
      const { restarted } = run;
      try {
        return await ask();
      } catch (error) {
        // A refusal is a fault. Only `fetch` throws a TypeError.
        if (!(error instanceof TypeError)) throw error;
        await restarted;
      }
    }
  }
  while (!run.isOver) {
    const id = await untilAnswered(() => startGame(players));
    const game = { id, players, sent: [] };
    run.games.push(game);
    while (!run.isOver) {
      const turn = game.sent.length;
      const mover = players[turn % 2];
      const view = await untilAnswered(() => mover.view(id));
      // Lost, an acknowledged move would leave the turn short. Doubled, it would leave it over.
      expect(view.turn).toBe(turn);
      if (view.over) break;
      const move = turn % 3 === 0 ? await topMove(view) : '-';
      const { status, body } = await untilAnswered(() => {
        run.inFlight++;
        return mover.ask('POST', `games/${id}/moves`, { turn, move }).finally(() => run.inFlight--);
      });
      expect([200, 409]).toContain(status);
      expect((body.game ?? body).log[turn].move).toBe(move);
      game.sent.push(move);
      if (status === 200) run.acknowledged();
    }
  }
}

test(`${KILLS} kills under load lose no acknowledged move, and double none`, { timeout: 300_000 }, async ({
  launch,
}) => {
  const env = { LIMIT_FACTOR: '100', LOG_LEVEL: 'warn' };
  let server = await launch(env);
  const address = { url: server.url };
  const tables = await Promise.all(
    Array.from({ length: TABLES }, () => Promise.all([signUp(address, 'Ada'), signUp(address, 'Bo')])),
  );
  const run = { games: [], inFlight: 0, isOver: false };
  let interrupted = 0;

  /** The kill comes on the heels of an acknowledgement, while the other tables' moves are at every stage. */
  async function killAndRestart(after) {
    let left = after;
    await new Promise((resolve) => {
      run.acknowledged = () => --left === 0 && resolve();
    });
    interrupted += run.inFlight;
    await server.kill();
    server = await launch(env);
    address.url = server.url;
  }
  async function killOften() {
    for (let kill = 0; kill < KILLS; kill++) {
      run.restarted = killAndRestart(TABLES + (kill % 7));
      await run.restarted;
    }
    run.isOver = true;
  }
  await Promise.all([killOften(), ...tables.map((players) => playOn(players, run))]);

  for (const { id, players, sent } of run.games) {
    const { log, turn } = await players[0].view(id);
    expect(log.slice(0, turn).map(({ move }) => move)).toEqual(sent);
  }
  expect(interrupted).toBeGreaterThan(KILLS);
});
