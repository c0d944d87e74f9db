import { expect } from 'vitest';
import { parseRecord, replay, winners } from '../../src/games/words/rules/index.ts';
import { createClient, signUp, spendTime, startGame } from '../support/api.js';
import { POSTGRES } from '../support/database.js';

import { errorsOf, test } from './fixtures.js';

const MINUTE = 60_000;

async function startClocked(server, count = 2) {
  const players = await Promise.all(['Ada', 'Bo', 'Cy'].slice(0, count).map((name) => signUp(server, name)));
  return { players, id: await startGame(players, { clock: 25 }) };
}

/** Everyone passes once, which starts the clocks. */
async function startRunning(server, count) {
  const { players, id } = await startClocked(server, count);
  for (const player of players) await player.play(id, '-');
  return { players, id };
}

/** A slow machine may add seconds to a time, and never takes any away. */
const about = (time) => expect.toSatisfy((given) => given >= time && given < time + 20_000);

test('the clocks start once everyone is present', async ({ server }) => {
  const { players, id } = await startClocked(server);
  const [ada, bo] = players;
  const socket = await ada.connect();
  await bo.connect({ away: true });
  await expect.poll(async () => (await bo.view(id)).present).toEqual([true, false]);
  const held = await ada.play(id, '-');
  expect(held.clocks).toEqual({ used: [0, 0], since: null });
  expect(held.deadline - held.updated).toBeGreaterThan(23 * 60 * MINUTE);

  const arrived = Date.now();
  await bo.call('POST', 'presence');
  const { game } = await socket.next('game', ({ game }) => game.clocks.since);
  expect(game).toMatchObject({ turn: 1, clocks: { used: [0, 0], since: about(arrived) } });
  expect(game.deadline).toBe(game.clocks.since + 35 * MINUTE);
});

test('or else once everyone has had a turn, and then each pays for their own', async ({ server }) => {
  const { players, id } = await startRunning(server, 3);
  const [ada, bo, cy] = players;
  await spendTime(server.database, id, 4 * MINUTE);
  const { clocks } = await ada.play(id, '-');
  expect(clocks.used).toEqual([about(4 * MINUTE), 0, 0]);

  // Neither a repeated move, a refused one nor a resignation out of turn moves time to another clock.
  await spendTime(server.database, id, 2 * MINUTE);
  expect((await ada.ask('POST', `games/${id}/moves`, { turn: 3, move: '-' })).status).toBe(409);
  expect((await bo.ask('POST', `games/${id}/moves`, { turn: 4, move: '1A' })).status).toBe(422);
  await cy.play(id, 'resign');
  const view = await bo.play(id, '-');
  expect(view.clocks.used).toEqual([clocks.used[0], about(2 * MINUTE), 0]);
  expect(view.deadline).toBe(view.clocks.since + 35 * MINUTE - clocks.used[0]);
});

test.for([
  ['a challenge', ['challenge', '-']],
  ['an acceptance', ['accept', '-']],
])('%s is not a turn, and starts no clock for a player who has had none', async ([, moves], { server }) => {
  const players = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => signUp(server, name)));
  const [ada, bo, cy] = players;
  const id = await startGame(players, { clock: 25, challenge: 'single' });
  await ada.play(id);
  for (const move of moves) await bo.play(id, move);
  expect(await cy.view(id)).toMatchObject({ turn: 3, toPlay: 2, clocks: { since: null } });
  expect((await cy.play(id, '-')).clocks.since).toEqual(expect.any(Number));
});

test('a player who has left does not hold the clocks back', async ({ server }) => {
  const { players, id } = await startClocked(server, 3);
  const [ada, bo, cy] = players;
  await cy.play(id, 'resign');
  expect((await ada.play(id, '-')).clocks.since).toBeNull();
  expect((await bo.play(id, '-')).clocks.since).toEqual(expect.any(Number));
});

test.for([
  [24.5, []],
  [25, [-10]],
  [27.5, [-30]],
])('after %d minutes of 25, the penalties at the end are %j', async ([minutes, penalties], { server }) => {
  const { players, id } = await startRunning(server);
  await spendTime(server.database, id, minutes * MINUTE + 1);
  let view = await players[0].play(id, '-');
  expect(view.scores).toEqual([0, 0]);
  while (!view.over) view = await players[view.toPlay].play(id, '-');
  expect(view.log.filter(({ type }) => type === 'time')).toMatchObject(
    penalties.map((score) => ({ seat: 0, score })),
  );
  expect(view).toMatchObject({ deadline: null, clocks: { since: null } });
  expect(replay(parseRecord(view.record)).scores).toEqual(view.scores);
});

test('ten minutes over loses, even with nobody connected', async ({ server }) => {
  const { players, id } = await startRunning(server);
  const [ada, bo] = players;
  await ada.play(id);
  await bo.play(id, '-');
  await spendTime(server.database, id, 36 * MINUTE);
  await expect
    .poll(() => server.database.query(`select status from games where id = '${id}'`))
    .toEqual([{ status: 'over' }]);
  const view = await bo.view(id);
  expect(winners(view)).toEqual([1]);
  expect(view.log[4]).toMatchObject({ type: 'resign', seat: 0, timedOut: true });
  expect(view.clocks.used[0]).toBe(35 * MINUTE);
  expect((await ada.ask('POST', `games/${id}/moves`, { turn: 4, move: '-' })).body.cause.code).toBe(
    'out-of-time',
  );
});

test('a restart keeps the clocks, and charges nobody for the time that the server was down', async ({
  launch,
  database,
}) => {
  const first = await launch();
  const { players, id } = await startRunning(first);
  await first.kill();
  // Ada thought for three minutes, and the server has been down for an hour since.
  const wentDown = Date.now() - 60 * MINUTE;
  const since = wentDown - 3 * MINUTE;
  await database.run(`update heartbeat set time = ${wentDown}`);
  await database.run(
    `update games set updated = ${since}, clock_since = ${since}, deadline = ${since + 35 * MINUTE}`,
  );

  // On PostgreSQL two instances race to give the time back.
  const servers = await Promise.all(POSTGRES ? [launch(), launch()] : [launch()]);
  const ada = createClient(servers.at(-1), players[0].token);
  const view = await ada.view(id);
  expect(view).toMatchObject({ over: false, clocks: { used: [0, 0] } });
  expect(Date.now() - view.clocks.since).toEqual(about(3 * MINUTE));
  expect(view.deadline).toBe(view.clocks.since + 35 * MINUTE);
  expect((await ada.play(id, '-')).clocks.used).toEqual([about(3 * MINUTE), 0]);
  expect(servers.flatMap(errorsOf)).toEqual([]);
});

test.runIf(POSTGRES)(
  'two instances keep one clock, and time a player out once',
  async ({ launch, database }) => {
    const servers = await Promise.all([launch(), launch()]);
    const { players, id } = await startRunning(servers[0], 3);
    const [ada, bo] = players;
    bo.server = servers[1];
    const socket = await bo.connect();
    await spendTime(database, id, 5 * MINUTE);
    await ada.play(id, '-');
    await spendTime(database, id, 35 * MINUTE);
    const { game } = await socket.next('game', ({ game }) => game.resigned[1]);
    expect(game.clocks.used).toEqual([about(5 * MINUTE), 35 * MINUTE, 0]);
    expect(await players[2].play(id, '-')).toMatchObject({ turn: 6, resigned: [false, true, false] });
    expect(servers.flatMap(errorsOf)).toEqual([]);
  },
);
