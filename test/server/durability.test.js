import { sql } from 'kysely';
import { expect, vi } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { signUp, startGame, topMove } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { startPushService } from '../support/push-service.js';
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
      game.latest = body.game ?? body;
      if (status === 200) run.acknowledged();
    }
  }
}

test.concurrent(`${KILLS} kills under load lose no acknowledged move or its notice, and double no move`, {
  tags: 'slow',
  timeout: 300_000,
}, async ({ launch, database, onTestFinished }) => {
  const service = await startPushService();
  onTestFinished(() => service.stop());
  const env = { ...service.env, LIMIT_FACTOR: '100', LOG_LEVEL: 'warn' };
  let server = await launch(env);
  const address = { url: server.url };
  const tables = await Promise.all(
    Array.from({ length: TABLES }, () => Promise.all([signUp(address, 'Ada'), signUp(address, 'Bo')])),
  );
  for (const player of tables.flat()) player.phone = await service.subscribe(player);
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

  const untold = () =>
    run.games.filter(({ id, players, latest }) => {
      if (!latest || latest.over) return false;
      const { received } = players[latest.toPlay].phone;
      return !received.some(({ message }) => message.tag === id && message.revision >= latest.version);
    });
  // A killed server's claims would otherwise have to run out.
  await database.run(`update notices set due = 0 where kind = 'turn'`);
  await vi.waitFor(() => expect(untold().map(({ id }) => id)).toEqual([]), { timeout: 20_000 });
  expect(service.count).toBeGreaterThan(0);
});

// It is here so that its half minute of waiting passes during the kills.
test.concurrent('a quiet socket is pinged, and its player’s presence is renewed', { tags: 'slow' }, async ({
  shared,
  expect,
}) => {
  const ada = await signUp(shared, 'Ada');
  const socket = await ada.connect();
  const leaseOf = async () =>
    Number((await shared.database.query('select present_until from players'))[0].present_until);
  await expect.poll(leaseOf).toBeGreaterThan(0);
  const first = await leaseOf();
  await socket.pinged;
  await expect.poll(leaseOf).toBeGreaterThan(first);
});

/** Every update of a game then succeeds, and its COMMIT fails. */
const DOOM = `create table doom (game text references games (id) deferrable initially deferred);
  ${
    POSTGRES
      ? `create function doom() returns trigger language plpgsql as $$ begin insert into doom values ('none'); return new; end $$;
        create trigger doom after update on games for each row execute function doom()`
      : `create trigger doom after update on games begin insert into doom values ('none'); end`
  }`;

test('a move whose commit fails is neither acknowledged nor pushed', async ({ launch, database }) => {
  const server = await launch();
  const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const id = await startGame([ada, bo]);
  const { rack } = await ada.view(id);
  const socket = await bo.connect();
  await database.run(DOOM);
  await expect(ada.play(id, `-${rack}`)).rejects.toThrow('500');
  await database.run(`drop trigger doom ${POSTGRES ? 'on games' : ''}`);
  expect(await ada.play(id, '-')).toMatchObject({ turn: 1, rack });
  await socket.next('game', ({ game }) => game.turn === 1);
  expect(bo.received.flatMap(({ game }) => game?.log ?? []).filter(({ type }) => type !== 'pass')).toEqual(
    [],
  );
});

// No kill can show this, since the system outlives it and still has the writes.
test.skipIf(POSTGRES)('SQLite syncs its log at every commit', async ({ database }) => {
  const store = openSqlite(database.url);
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(store.db);
  await store.close();
  expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
});

test.skipIf(POSTGRES)(
  'SQLite is 3.51.3 or later, where a checkpoint cannot lose another process’s write',
  async ({ database }) => {
    const store = openSqlite(database.url);
    const { rows } = await sql`select sqlite_version() as version`.execute(store.db);
    await store.close();
    expect(rows[0].version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
  },
);
