import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { describe, expect } from 'vitest';
import { createClient, signUp, startGame } from '../support/api.js';
import { POSTGRES } from '../support/database.js';
import { errorsOf, test } from './fixtures.js';

describe('time limits', () => {
  test('a player who runs out is out of the game, and the next has a full clock', async ({ server }) => {
    const players = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => signUp(server, name)));
    const socket = await players[2].connect();
    await startGame(players, { timeLimit: 1 });
    const { game: first } = await socket.next('game', ({ game }) => game.turn === 1);
    expect(first).toMatchObject({
      over: false,
      toPlay: 1,
      log: [{ type: 'resign', seat: 0, timedOut: true }],
    });
    const { game: last } = await socket.next('game', ({ game }) => game.over);
    expect(last).toMatchObject({ resigned: [true, true, false], deadline: null });
    expect(last.updated).toBeGreaterThanOrEqual(first.deadline);
    expect(first.deadline - first.updated).toBeGreaterThan(500);
  });

  test('a move after the deadline is refused, even before the clock is looked at', async ({ server }) => {
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const id = await startGame([ada, bo]);
    await server.database.run(`update games set deadline = ${Date.now()} where id = '${id}'`);
    expect(await ada.ask('POST', `games/${id}/moves`, { turn: 0, move: '-' })).toMatchObject({
      status: 409,
      body: { error: 'You ran out of time.', game: { over: true } },
    });
    expect((await bo.view(id)).log).toMatchObject([{ seat: 0, timedOut: true }]);
  });

  test('time stands still while the server is down, but not before', async ({ launch, database }) => {
    const HOUR = 3_600_000;
    const before = await launch();
    const [ada, bo] = [await signUp(before, 'Ada'), await signUp(before, 'Bo')];
    const [early, late] = [await startGame([ada, bo]), await startGame([ada, bo])];
    const { version } = await ada.view(early);
    await before.kill();
    // Three days ago, Ada had an hour left in one game, and had just run out in the other.
    const wentDown = Date.now() - 72 * HOUR;
    await database.run(`update heartbeat set time = ${wentDown};
      update games set updated = ${wentDown - 23 * HOUR}, deadline = ${wentDown + HOUR};
      update games set deadline = ${wentDown - 1} where id = '${late}'`);

    const restarted = Date.now();
    // On PostgreSQL two instances race to give the time back.
    [ada.server] = await Promise.all(POSTGRES ? [launch(), launch()] : [launch()]);
    const view = await ada.view(early);
    expect(view).toMatchObject({ over: false, version: version + 1 });
    expect(view.deadline).toBeGreaterThanOrEqual(restarted + HOUR);
    expect(view.deadline).toBeLessThanOrEqual(Date.now() + HOUR);
    await expect.poll(() => ada.view(late)).toMatchObject({ resigned: [true, false] });
  });

  test('players who stayed connected through an outage are made to catch up', async ({
    launch,
    database,
  }) => {
    const server = await launch();
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const id = await startGame([ada, bo]);
    const { deadline } = await ada.view(id);
    const socket = await ada.connect();
    const wentDown = Date.now() - 60_000;
    await database.run(`update heartbeat set time = ${wentDown}; update games set updated = ${wentDown}`);
    expect(await socket.closed).toMatchObject({ code: 1012 });
    expect((await ada.view(id)).deadline).toBeGreaterThanOrEqual(deadline + 60_000);
  });

  test('an old invitation expires', async ({ launch, database }) => {
    const ada = await signUp(await launch(), 'Ada');
    const [old, fresh] = [
      await ada.call('POST', 'games', { seats: 2 }),
      await ada.call('POST', 'games', { seats: 2 }),
    ];
    await ada.server.kill();
    await database.run(`update games set updated = updated - ${31 * 86_400_000} where id = '${old.id}'`);
    ada.server = await launch();
    await expect.poll(async () => (await ada.call('GET', 'games')).games).toMatchObject([{ id: fresh.id }]);
  });
});

describe('starting and stopping', () => {
  test('SIGTERM closes the sockets, lets a move finish, and ends cleanly', async ({ launch }) => {
    const server = await launch();
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    expect(await createClient(server).call('GET', 'health')).toEqual({ service: 'tileturn', api: 1 });
    const id = await startGame([ada, bo]);
    const socket = await bo.connect();
    const headers = { authorization: `Bearer ${ada.token}`, expect: '100-continue' };
    const moving = request(new URL(`api/games/${id}/moves`, server.url), { method: 'POST', headers });
    await once(moving, 'continue');

    const stopped = server.stop();
    expect(await socket.closed).toMatchObject({ code: 1012 });
    const [response] = await once(moving.end('{ "turn": 0, "move": "-" }'), 'response');
    expect([response.statusCode, response.headers.connection]).toEqual([200, 'close']);
    expect(await stopped).toBe(0);
    expect([server.logs.at(-1).event, errorsOf(server)]).toEqual(['stopped', []]);
    bo.server = await launch();
    expect((await bo.view(id)).turn).toBe(1);
  });

  test('a bad setting is named, without its secret', async ({ launch, server }) => {
    const faults = [
      [{ PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535'],
      [{ PORT: String(server.port) }, 'could not listen'],
      [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be one of'],
      [{ DATABASE_URL: 'mysql://ada:hunter2@127.0.0.1/db' }, 'DATABASE_URL must be'],
      // What answers there is this test's own server, which is no database.
      [
        { DATABASE_URL: `postgres://ada:hunter2@127.0.0.1:${server.port}/db` },
        'The database could not be opened',
      ],
    ];
    for (const [env, cause] of faults) {
      const { message } = await launch(env).catch((error) => error);
      expect(message).toContain('ended with 1');
      expect(message).toContain(cause);
      expect(message).not.toContain('hunter2');
    }
  });

  test('a database that cannot be written fails the health check and the start', async ({
    launch,
    database,
  }) => {
    const server = await launch();
    const stranger = createClient(server);
    const health = async () => (await stranger.ask('GET', 'health')).status;
    await database.run('alter table players rename to aside');
    await expect.poll(health).toBe(503);
    await database.run('alter table aside rename to players');
    await expect.poll(health).toBe(200);
    await server.kill();
    await database.run('alter table players rename to aside');
    await expect(launch()).rejects.toThrow(/could not be opened.*players/);
  });

  test.skipIf(POSTGRES)(
    'a second server on one SQLite file is refused, until the first is killed',
    async ({ launch, database }) => {
      const first = await launch();
      const ada = await signUp(first, 'Ada');
      const alias = `${database.url}.link`;
      symlinkSync(database.url, alias);
      await Promise.all(
        [database.url, alias].map((DATABASE_URL) =>
          expect(launch({ DATABASE_URL })).rejects.toThrow('Another Tileturn server is using'),
        ),
      );
      await ada.call('PATCH', 'me', { name: 'Ada L' });
      await first.kill();
      ada.server = await launch();
      expect((await ada.call('GET', 'me')).name).toBe('Ada L');
    },
  );

  test.runIf(POSTGRES)('sslmode means what the hosting guide says', async ({ launch, database, skip }) => {
    const [{ ssl, file }] = await database.query(
      `select current_setting('ssl') as ssl, current_setting('data_directory') || '/server.crt' as file`,
    );
    skip(ssl !== 'on' || !existsSync(file), 'It needs the certificate that tools/with-postgres.js makes.');
    const launchWith = (query) => launch({ DATABASE_URL: `${database.url}?sslmode=${query}` });

    await expect(launchWith('require')).rejects.toThrow(/self-signed certificate.*sslrootcert/);
    await launchWith('require&uselibpqcompat=true');
    await launchWith('no-verify');
    expect(
      await database.query(
        `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
          where datname = current_database() and application_name = 'tileturn'`,
      ),
    ).toEqual([{ ssl: true }]);
    await expect(launchWith(`verify-full&sslrootcert=${file}`)).rejects.toThrow('does not match');
  });
});
