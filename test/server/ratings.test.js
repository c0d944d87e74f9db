// Ratings, the table of players, and the totals for the statistics.
import { expect } from 'vitest';
import { DAY } from '../../src/server/time.ts';
import { createClient, redeal, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

const signUpAll = (server, ...names) => Promise.all(names.map((name) => signUp(server, name)));
const tableOf = (player) => player.call('GET', 'ratings');
const entryOf = async (player) => (await tableOf(player)).entries.find(({ id }) => id === player.id);
const seesInTable = async (viewer, player) =>
  (await tableOf(viewer)).entries.some(({ id }) => id === player.id);

const FIRST_WIN = { rating: 1662, provisional: true, change: 162 };
const FIRST_LOSS = { rating: 1338, provisional: true, change: -162 };

/** A game in which everyone has passed once. */
async function begin(players, options) {
  const id = await startGame(players, options);
  for (const player of players) await player.play(id, '-');
  return id;
}

async function beat(winner, loser, options) {
  return loser.play(await begin([winner, loser], options), 'resign');
}

/** The first player lays one word, and then both pass until the game is over. Resolves with the last view. */
async function playOut(database, players, bag, opening) {
  const id = await startGame(players);
  await redeal(database, id, bag);
  let view = await players[0].play(id, opening);
  while (!view.over) view = await players[view.toPlay].play(id, '-');
  return view;
}

test('a resignation rates both players once, and both are told', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const id = await begin([ada, bo]);
  const socket = await ada.connect();
  expect((await ada.view(id)).ratings).toBeUndefined();
  const resign = (player) => player.ask('POST', `games/${id}/moves`, { turn: 2, move: 'resign' });
  const answers = await Promise.all([resign(bo), resign(bo)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await socket.next('game', ({ game }) => game.over)).game.ratings).toEqual([FIRST_WIN, FIRST_LOSS]);
  socket.close();

  await ada.call('POST', `games/${id}/rematch`);
  const { games } = await bo.call('GET', 'games');
  expect(games[0].ratings).toEqual([FIRST_WIN, FIRST_LOSS]);
  expect(await entryOf(bo)).toMatchObject({ rating: 1338, games: 1 });
});

test('a game that is played out is rated by its scores, and a draw is half a win', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const won = await playOut(server.database, [ada, bo], 'QUIZEEEAAAAAAA', '8H QUIZ');
  expect(won.ratings).toEqual([FIRST_WIN, FIRST_LOSS]);
  const drawn = await playOut(server.database, [ada, bo], 'EEEEEEEAAAAAAA', '-');
  expect(drawn.scores).toEqual([-7, -7]);
  expect(drawn.ratings.map(({ change }) => Math.sign(change))).toEqual([-1, 1]);
  expect(drawn.ratings[0].rating).toBeGreaterThan(1500);
});

test('a time-out is a loss', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const id = await begin([ada, bo]);
  await server.database.run(`update games set deadline = 1 where id = '${id}'`);
  await expect
    .poll(async () => (await bo.view(id)).ratings, { timeout: 5000 })
    .toEqual([FIRST_LOSS, FIRST_WIN]);
});

test('a player who deletes themselves loses their game, and then their rating', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const id = await begin([ada, bo]);
  await bo.call('DELETE', 'me');
  expect((await ada.view(id)).ratings[0]).toEqual(FIRST_WIN);
  expect(await server.database.query(`select games from ratings where player_id = '${bo.id}'`)).toEqual([]);
});

test('a game of three is not rated, nor is one given up before both have moved', async ({ server }) => {
  const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
  const three = await begin([ada, bo, cy]);
  await bo.play(three, 'resign');
  const ends = [await cy.play(three, 'resign')];
  for (const quitter of [ada, bo]) {
    const id = await startGame([ada, bo]);
    await ada.play(id, '-');
    ends.push(await quitter.play(id, 'resign'));
  }
  expect(ends.map(({ over, ratings }) => [over, ratings])).toEqual(Array(3).fill([true, undefined]));
  expect(await entryOf(ada)).toBeUndefined();
});

test('games of the same players that end at once are each rated from the one before', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  const ids = await Promise.all(
    Array.from({ length: 10 }, (_, game) => begin(game % 2 ? [ada, bo] : [bo, ada])),
  );
  const ends = await Promise.all(ids.map((id, game) => (game < 5 ? ada : bo).play(id, 'resign')));
  const adas = ends.map(({ ratings, playerIds }) => ratings[playerIds.indexOf(ada.id)].change);
  const rating = adas.reduce((total, change) => total + change, 1500);
  expect(await entryOf(ada)).toMatchObject({ rating, games: 10 });
});

test('after years away, a settled rating is provisional again and moves faster', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  await beat(ada, bo);
  const both = `player_id in ('${ada.id}', '${bo.id}')`;
  await server.database.run(`update ratings set rating = 1500, deviation = 60 where ${both}`);
  const [regular] = (await beat(ada, bo)).ratings;
  expect(regular).toEqual({ rating: 1510, provisional: false, change: 10 });

  const away = 1000 * DAY;
  await server.database.run(
    `update ratings set rated = rated - ${away}, settled_until = settled_until - ${away} where player_id = '${ada.id}'`,
  );
  expect(await entryOf(ada)).toMatchObject({ rating: 1510, provisional: true });
  const [returned, stayed] = (await beat(ada, bo)).ratings;
  expect(returned.change).toBeGreaterThan(-5 * stayed.change);
});

test('only those who choose it, or play an open game, are shown to others', async ({ server }) => {
  const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
  await beat(ada, bo);
  expect(await tableOf(ada)).toMatchObject({ listed: false, undecided: true });
  expect([await seesInTable(ada, ada), await seesInTable(bo, ada)]).toEqual([true, false]);
  await ada.call('PUT', 'me/listing', { listed: true });
  expect([await seesInTable(cy, ada), await seesInTable(cy, bo)]).toEqual([true, false]);

  await ada.call('PUT', 'me/listing', { listed: false });
  expect(await tableOf(ada)).not.toHaveProperty('undecided');
  const open = await begin([ada, bo]);
  await server.database.run(`update games set open_until = 1 where id = '${open}'`);
  await ada.play(open, 'resign');
  expect([await seesInTable(cy, ada), await seesInTable(cy, bo)]).toEqual([false, true]);
  await cy.call('PUT', 'me/listing', { listed: true });
  expect(await seesInTable(bo, cy)).toBe(false);
});

test('the table has the best fifty and the caller, without the removed and the inactive', async ({
  launch,
  database,
}) => {
  const [ada, bo] = await signUpAll(await launch(), 'Ada', 'Bo');
  await beat(ada, bo);
  const now = Date.now();
  const insert = (id, rating, { rated = now, settled = now + DAY, deleted = null, banned = null } = {}) => `
    insert into players (id, name, created, deleted, banned) values ('${id}', '${id}', 0, ${deleted}, ${banned});
    insert into ratings values ('${id}', ${rating}, 60, 0.06, 20, ${rated}, ${settled}, 1);`;
  await database.run(
    [
      insert('deleted', 3000, { deleted: now }),
      insert('banned', 3000, { banned: now }),
      insert('inactive', 3000, { rated: now - 181 * DAY }),
      insert('lucky', 3000, { settled: 0 }),
      insert('equal', 2000),
      ...Array.from({ length: 60 }, (_, index) => insert(`p${index}`, 2000 - 10 * index)),
    ].join(''),
  );
  const placesFor = async (player) =>
    (await tableOf(player)).entries.map(({ place, name }) => `${place} ${name}`);
  const places = await placesFor(ada);
  expect(places.slice(0, 3)).toEqual(['1 p0', '1 equal', '3 p1']);
  expect(places.slice(49)).toEqual(['50 p48', '63 Ada']);

  await database.run(
    `update ratings set rating = 1995, settled_until = ${now + DAY} where player_id = '${bo.id}'`,
  );
  const withBo = await placesFor(bo);
  expect([...withBo.slice(1, 4), ...withBo.slice(49)]).toEqual(['1 equal', '3 Bo', '4 p1', '50 p47']);
});

test('the totals have each finished game from the player’s seat, even one that was removed', async ({
  server,
}) => {
  const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
  const { id, scores, turn } = await playOut(server.database, [bo, ada], 'QUIZEEEAAAAAAA', '8H QUIZ');
  await beat(bo, ada);
  await begin([ada, bo]);
  for (const player of [ada, bo]) await player.call('DELETE', `games/${id}`);
  const totalsOf = (player) => player.call('GET', 'me/totals');
  const both = { games: 2, turns: turn + 3, playedOut: 1 };
  expect(await totalsOf(bo)).toEqual({ ...both, won: 2, points: scores[0], best: scores[0] });
  expect(await totalsOf(ada)).toEqual({ ...both, won: 0, points: -7, best: 0 });
  expect(await totalsOf(cy)).toMatchObject({ games: 0 });
});

test('nobody can use these routes without a token, or in another’s name', async ({ server }) => {
  const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
  await beat(ada, bo);
  const stranger = createClient(server);
  for (const request of [
    ['GET', 'ratings'],
    ['GET', 'me/totals'],
    ['PUT', 'me/listing', { listed: true }],
  ])
    expect((await stranger.ask(...request)).status).toBe(401);
  expect(await bo.ask('PUT', 'me/listing', { listed: true, player: ada.id })).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('player') },
  });
  expect((await bo.ask('PUT', 'me/listing', { listed: 'yes' })).body.error).toContain('true or false');
  await bo.call('PUT', 'me/listing', { listed: true });
  expect((await tableOf(ada)).listed).toBe(false);
  expect((await bo.call('GET', `me/totals?player=${ada.id}`)).won).toBe(0);
});
