// A player who deletes themselves leaves their opponents whole games, and nothing else.
import { expect, onTestFinished } from 'vitest';
import { formatGcg, parseGcg, parseRecord, replay } from '../../src/games/words/rules/index.ts';
import { createClient, signUp, startGame } from '../support/api.js';
import { addPasskey, atLocalhost } from '../support/authenticator.js';
import { POSTGRES } from '../support/database.js';
import { startPushService } from '../support/push-service.js';
import { errorsOf, test } from './fixtures.js';

const LIST_TABLES = POSTGRES
  ? 'select tablename as name from pg_tables where schemaname = current_schema()'
  : "select name from sqlite_master where type = 'table'";

async function tablesWith(database, text) {
  const found = [];
  for (const { name } of await database.query(LIST_TABLES))
    if (JSON.stringify(await database.query(`select * from ${name}`)).includes(text)) found.push(name);
  return found.sort();
}

const signUpAll = (server, ...names) => Promise.all(names.map((name) => signUp(server, name)));

async function finishGame(players) {
  const id = await startGame(players);
  await players[0].play(id, 'resign');
  return id;
}

test('every device is signed out, games are given up, and no table has the name or a message', async ({
  launch,
  database,
}) => {
  const service = await startPushService();
  onTestFinished(() => service.stop());
  const server = await launch(service.env);
  const [gone, bo, cy] = await signUpAll(atLocalhost(server), 'Zelda', 'Bo', 'Cy');
  const link = await gone.call('POST', 'me/links');
  const tablet = createClient(
    server,
    (await gone.call('POST', 'devices', { code: link.code, device: 'Zelda’s' })).token,
  );
  const { code } = await gone.call('POST', 'me/recovery-code');
  await addPasskey(gone);
  await service.subscribe(gone);
  await gone.call('POST', 'me/passkeys/options');

  const finished = await finishGame([gone, bo]);
  await gone.call('POST', `games/${finished}/chat`, { text: 'Zelda was here', key: 'Zelda-1' });
  const rematch = await gone.call('POST', `games/${finished}/rematch`);
  const playing = await startGame([bo, gone]);
  await bo.play(playing);
  await gone.play(playing);
  await gone.say(playing, 'Call me Zelda');
  await bo.say(playing, 'Hello');
  const open = await gone.call('POST', 'games', { seats: 2, open: true });
  const shared = await startGame([gone, bo], { seats: 3 });
  const invited = await bo.call('POST', 'games', { seats: 2, guests: [gone.id] });
  await gone.call('PUT', `blocks/${cy.id}`);
  await cy.call('PUT', `blocks/${gone.id}`);
  const sockets = [await gone.connect(), await tablet.connect()];
  const watching = await bo.connect();
  const before = await bo.view(finished);
  expect(await tablesWith(database, 'Zelda')).toEqual(['devices', 'games', 'messages', 'players', 'seats']);

  expect(await gone.call('DELETE', 'me')).toEqual({});

  for (const socket of sockets) expect((await socket.closed).code).toBe(4403);
  for (const device of [gone, tablet])
    expect(await device.ask('GET', 'me')).toMatchObject({ status: 401, body: { code: 'signed-out' } });
  expect((await createClient(server).ask('POST', 'recovery/code', { code })).status).toBe(404);
  expect(await tablesWith(database, 'Zelda')).toEqual([]);
  // Bo's row in `opponents` has only the id.
  expect(await tablesWith(database, gone.id)).toEqual(['opponents', 'players', 'seats']);

  const { game } = await watching.next('game', (push) => push.game.id === playing && push.game.over);
  expect(game).toMatchObject({
    players: [{ name: 'Bo' }, { name: 'Deleted player' }],
    playerIds: [bo.id, null],
    resigned: [false, true],
  });
  expect(game.ratings[0].change).toBeGreaterThan(0);
  expect(replay(parseRecord(game.record)).scores).toEqual(game.scores);
  const { messages } = await bo.call('GET', `games/${playing}/chat`);
  expect(messages.map(({ text }) => text)).toEqual(['', 'Hello']);

  const after = await bo.view(finished);
  expect(after.version).toBeGreaterThan(before.version);
  expect(after.rematch).toBeUndefined();
  expect((await bo.call('GET', 'me/erased-games')).games).toContainEqual({
    id: finished,
    version: after.version,
  });
  expect((await cy.call('GET', 'me/erased-games')).games).toEqual([]);
  for (const { id, invite } of [open, rematch])
    expect((await cy.ask('POST', `games/${id}/invitation`, { invite })).status).toBe(404);
  expect((await bo.view(shared)).players).toEqual([{}, { name: 'Bo' }, {}]);
  expect((await bo.view(invited.id)).guests).toBeUndefined();
});

test('a game goes on without one player, and replays and exports without two', async ({ server }) => {
  const players = await signUpAll(server, 'Xeno', 'Yuri', 'Player 1');
  const [first, second, last] = players;
  const earlier = await finishGame([first, last]);
  const { updated } = await last.view(earlier);
  const id = await startGame(players);
  for (const player of players) await player.play(id);
  await first.call('DELETE', 'me');
  expect((await last.view(earlier)).updated).toBe(updated);
  await second.play(id);
  await second.call('DELETE', 'me');

  const { record, scores, playerIds } = await last.view(id);
  expect(playerIds).toEqual([null, null, last.id]);
  expect(record).not.toMatch(/Xeno|Yuri/);
  const exported = parseGcg(Buffer.from(formatGcg(replay(parseRecord(record)))));
  expect(exported.players.map(({ score }) => score)).toEqual(scores);
});

test('nothing that is in flight outlasts a deletion, even of both players at once', async ({
  launch,
  database,
}) => {
  const one = await launch();
  const other = POSTGRES ? await launch() : one;
  const host = await signUp(one, 'Host');
  for (let round = 0; round < 4; round++) {
    const pair = await signUpAll(one, 'Racer A', 'Racer B');
    const finished = await finishGame(pair);
    const games = [await startGame(pair), await startGame(pair.toReversed())];
    for (const [index, player] of pair.entries()) await player.say(games[index], 'Racer here');
    const { id, invite } = await host.call('POST', 'games', { seats: 3 });
    pair[1].server = other;
    const requests = pair.flatMap((player, index) =>
      [
        ['POST', `games/${games[index]}/moves`, { turn: 0, move: '-' }],
        ['POST', `games/${id}/join`, { invite }],
        ['POST', `games/${finished}/chat`, { text: 'Racer again' }],
        ['POST', `games/${finished}/rematch`],
        ['POST', 'games', { seats: 2 }],
        ['PATCH', 'me', { name: 'Racer C' }],
        ['POST', 'me/recovery-code'],
      ]
        .toSpliced(2 * round, 0, ['DELETE', 'me'])
        .map((request) => player.ask(...request)),
    );
    for (const { status } of await Promise.all(requests)) expect(status).toBeLessThan(500);
  }
  expect(await tablesWith(database, 'Racer')).toEqual([]);
  expect(await database.query('select * from recovery_codes')).toEqual([]);
  expect(await database.query("select id from games where status = 'playing'")).toEqual([]);
  expect([...errorsOf(one), ...errorsOf(other)]).toEqual([]);
});

test('a deletion that a kill cuts short is finished by the next server', async ({ launch, database }) => {
  const server = await launch();
  const [gone, bo] = await signUpAll(server, 'Zelda', 'Bo');
  for (let count = 0; count < 10; count++) await gone.say(await startGame([gone, bo]), 'From Zelda');
  // However late the kill comes, this game keeps the deletion from ending.
  await database.run("update games set record = '!' || record where id = (select min(id) from games)");
  const socket = await gone.connect();
  const deleting = gone.ask('DELETE', 'me').catch(() => {});
  await socket.closed;
  await Promise.all([server.kill(), deleting]);
  expect(await tablesWith(database, 'Zelda')).toContain('seats');

  await database.run(
    `update players set deleted = deleted - 60000; update games set record = ltrim(record, '!')`,
  );
  gone.server = bo.server = await launch();
  expect((await gone.ask('GET', 'me')).status).toBe(401);
  await expect.poll(() => database.query('select * from deletions'), { timeout: 20_000 }).toEqual([]);
  expect(await tablesWith(database, 'Zelda')).toEqual([]);
  const { games } = await bo.call('GET', 'games?finished=100');
  expect(games.filter(({ resigned }) => resigned[0])).toHaveLength(10);
});
