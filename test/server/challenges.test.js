import { expect } from 'vitest';
import { parseRecord, replay } from '../../src/games/words/rules/index.ts';
import { redeal, signUp, startGame } from '../support/api.js';
import { statesOf } from '../support/words.js';
import { test } from './fixtures.js';

const GOOD = '8H RETAIN';
const PHONY = '8H TRNIAE';

/** Ada holds AEINRST, and Bo BCDGHOU. Ada draws JKQWXZ next. */
async function deal(server, options) {
  const [ada, bo] = await Promise.all([signUp(server, 'Ada'), signUp(server, 'Bo')]);
  const id = await startGame([ada, bo], options);
  await redeal(server.database, id, 'AEINRST BCDGHOU JKQWXZ');
  return { ada, bo, id };
}

const send = (player, id, turn, move) => player.ask('POST', `games/${id}/moves`, { turn, move });

test('a game keeps its terms from its invitation to its rematch', async ({ server }) => {
  const [ada, bo] = await Promise.all([signUp(server, 'Ada'), signUp(server, 'Bo')]);
  const club = { challenge: 'double', clock: 25 };
  const terms = { ...club, timeLimit: null, layout: expect.stringMatching(/^T__d___T___d__T/) };
  const { id, invite, ...waiting } = await ada.call('POST', 'games', {
    seats: 2,
    layout: 'tournament',
    ...club,
  });
  expect(waiting).toMatchObject(terms);
  expect(await bo.call('POST', `games/${id}/invitation`, { invite })).toMatchObject(terms);
  expect(await bo.call('POST', `games/${id}/join`, { invite })).toMatchObject(terms);
  expect(parseRecord((await ada.play(id, 'resign')).record).setup).toMatchObject(club);
  await ada.call('POST', `games/${id}/rematch`);
  expect(await bo.call('POST', `games/${id}/rematch`)).toMatchObject({ ...terms, status: 'playing' });
  expect((await ada.call('GET', 'games')).games).toMatchObject([terms, terms]);
});

test.for([
  [{ challenge: 'triple' }, 'challenge must be one of void, single, five, ten, double, not "triple".'],
  [{ clock: 0 }, 'clock must be a whole number from 1 to 180, not 0.'],
  [{ clock: '25' }, 'clock must be a whole number from 1 to 180, not "25".'],
  [{ clock: 25, timeLimit: 60 }, 'A game can have a clock or a timeLimit, but not both.'],
])('the terms %j are refused', async ([terms, error], { server }) => {
  const ada = await signUp(server, 'Ada');
  expect(await ada.ask('POST', 'games', { seats: 2, ...terms })).toMatchObject({
    status: 400,
    body: { error },
  });
});

test.for([
  ['single', 0, 1],
  ['five', 5, 1],
  ['ten', 10, 1],
  ['double', 0, 0],
])(
  'under %s, a good play that is challenged gains %i, and seat %i is next',
  async ([challenge, bonus, toPlay], { server }) => {
    const { ada, bo, id } = await deal(server, { challenge });
    const { scores, board } = await ada.play(id, GOOD);
    expect(await bo.play(id, 'challenge')).toMatchObject({ board, scores: [scores[0] + bonus, 0], toPlay });
  },
);

test('a phony is answered as a good play is, and stands unless it is challenged at once', async ({
  server,
}) => {
  const answers = [];
  for (const move of [GOOD, PHONY]) {
    const { ada, bo, id } = await deal(server, { challenge: 'double' });
    const views = [await ada.play(id, move), await bo.view(id)];
    // Only ids, letters and times may differ.
    const hidden = ['id', 'playerIds', 'updated', 'deadline', 'board', 'move', 'letter', 'words'];
    answers.push(JSON.stringify(views, (key, value) => (hidden.includes(key) ? null : value)));
    await bo.play(id, '-');
    await ada.play(id, '-');
    expect((await send(bo, id, 3, 'challenge')).body.cause.code).toBe('nothing-to-challenge');
    expect(await bo.view(id)).toMatchObject({ turn: 3, board: views[0].board });
  }
  expect(answers[1]).toBe(answers[0]);
});

test('only the next player can challenge, and only in a game with challenges', async ({ server }) => {
  const { ada, id } = await deal(server, { challenge: 'single' });
  await ada.play(id, PHONY);
  expect((await send(ada, id, 1, 'challenge')).body.cause.code).toBe('not-your-turn');

  const ordinary = await deal(server, { challenge: 'void' });
  expect((await send(ordinary.ada, ordinary.id, 0, PHONY)).body.cause.code).toBe('words-unlisted');
  expect(await ordinary.ada.play(ordinary.id, GOOD)).not.toHaveProperty('challenge');
  expect((await send(ordinary.bo, ordinary.id, 1, 'challenge')).body.cause.code).toBe('no-challenges');
});

test('a player can send no verdict, time-out or overtime', async ({ server }) => {
  const { ada, bo, id } = await deal(server, { challenge: 'five', clock: 25 });
  const { version } = await ada.play(id, GOOD);
  for (const move of [
    'challenge won',
    ' Challenge  LOST',
    'timeout',
    'resign overtime 10 0',
    '- overtime 0 0',
  ])
    expect(await send(bo, id, 1, move)).toMatchObject({
      status: 422,
      body: { cause: { code: 'ruling-from-player' } },
    });
  for (const move of ['--', '(challenge)', '(time)']) expect((await send(bo, id, 1, move)).status).toBe(422);
  expect((await bo.view(id)).version).toBe(version);
});

test('a challenge that is sent twice is judged once, and the view says that it was made', async ({
  server,
}) => {
  const { ada, bo, id } = await deal(server, { challenge: 'ten' });
  const { scores } = await ada.play(id, GOOD);
  const answers = await Promise.all([send(bo, id, 1, 'challenge'), send(bo, id, 1, 'challenge')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(answers.find(({ status }) => status === 409).body.game).toMatchObject({
    scores: [scores[0] + 10, 0],
    ownMoves: [{ turn: 1, move: 'challenge' }],
  });
});

test('nobody else is sent the tiles drawn after a withdrawn play, and none are logged', async ({
  server,
}) => {
  const players = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => signUp(server, name)));
  const [ada, bo, cy] = players;
  const { id, invite } = await ada.call('POST', 'games', { seats: 3, challenge: 'double', clock: 25 });
  for (const guest of [bo, cy]) await guest.call('POST', `games/${id}/join`, { invite });
  // No other tile in the game, and no field's name or value, has one of the drawn letters as a capital.
  await redeal(server.database, id, 'AEINRST BCDGHOU EEIILLM JKXZ');
  const DRAWN = /[JKXZ]/;
  const stranger = await signUp(server, 'Di');
  const others = [bo, cy, stranger];
  for (const other of others) other.received.length = 0;
  const sockets = await Promise.all([bo.connect(), cy.connect()]);
  async function askForEverything(turn) {
    for (const socket of sockets) await socket.next('game', ({ game }) => game.turn === turn);
    for (const other of others) {
      for (const path of ['games', `games/${id}`, `games/${id}/chat`]) await other.ask('GET', path);
      await other.ask('POST', `games/${id}/invitation`, { invite });
      await send(other, id, turn - 1, 'challenge');
    }
  }

  expect((await ada.play(id, '8H TRNS')).rack).toBe('AEIJKXZ');
  await askForEverything(1);
  expect((await bo.play(id, 'challenge')).log.at(-1)).toMatchObject({ type: 'withdrawn', seat: 0, rack: '' });
  await askForEverything(2);
  await cy.play(id, 'resign');
  await askForEverything(3);

  expect((await ada.view(id)).rack).toBe('AEINRST');
  expect(JSON.stringify(ada.received)).toMatch(DRAWN);
  expect(JSON.stringify(others.map(({ received }) => received))).not.toMatch(DRAWN);
  expect(JSON.stringify(server.logs.map(({ time, ...line }) => line))).not.toMatch(DRAWN);
});

test('those tiles go back to random places, so their player cannot foresee a draw', async ({ server }) => {
  const bags = [];
  for (let count = 0; count < 4; count++) {
    const { ada, bo, id } = await deal(server, { challenge: 'single' });
    await ada.play(id, PHONY);
    await bo.play(id, 'challenge');
    const record = parseRecord((await bo.play(id, 'resign')).record);
    expect(record.moves).toEqual([PHONY, 'challenge won', 'resign']);
    expect(record.setup.returns).toHaveLength(6);
    expect(statesOf(record)[2].bag).toHaveLength(86);
    bags.push(record.setup.returns.join());
  }
  expect(new Set(bags).size).toBe(4);
});

/** Plays games with challenges until a play goes out, and resolves with that game's id and its player's view. */
async function playUntilOut(players, options) {
  for (;;) {
    const id = await startGame(players, options);
    let view = await players[0].view(id);
    while (!view.over && !view.held.includes(0)) view = await players[view.toPlay].play(id);
    // Now and then both players are left with tiles that fit nowhere.
    if (!view.over) return { id, view };
  }
}

test('a play that goes out ends the game only once it is accepted, as it is when time runs out', async ({
  server,
}) => {
  const players = await Promise.all([signUp(server, 'Ada'), signUp(server, 'Bo')]);
  const { id, view } = await playUntilOut(players, { challenge: 'double', timeLimit: 3600 });
  expect(view).toMatchObject({ over: false, challengeable: true });
  expect(view).not.toHaveProperty('record');

  const socket = await players[0].connect();
  await server.database.run(`update games set deadline = ${Date.now()} where id = '${id}'`);
  const { game } = await socket.next('game', ({ game }) => game.id === id && game.over);
  expect(game).toMatchObject({ ending: 'out', resigned: [false, false] });
  const record = parseRecord(game.record);
  expect(record.moves.at(-1)).toBe('accept');
  expect(replay(record).scores).toEqual(game.scores);
});
