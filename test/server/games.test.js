import { describe, expect } from 'vitest';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { hasWord } from '../../src/games/words/rules/index.ts';
import { LAYOUTS } from '../../src/games/words/rules/layouts.ts';
import { createClient, signUp, startGame, topMove } from '../support/api.js';
import { test } from './fixtures.js';

const signUpAll = (server, ...names) => Promise.all(names.map((name) => signUp(server, name)));
const refusal = (status, error) => ({ status, body: { error: expect.stringContaining(error) } });
const namesIn = ({ players }) => players.map(({ name }) => name);
const listOf = async (player, query = '') =>
  (await player.call('GET', `games${query}`)).games.map(({ id }) => id);

describe('seats', () => {
  test('a game waits undealt for its last player, and then starts with its options', async ({ server }) => {
    const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
    const { id, invite } = await ada.call('POST', 'games', { seats: 3, layout: 'islands', rack: 8 });
    const waiting = await bo.call('POST', `games/${id}/join`, { invite });
    expect(waiting).toMatchObject({ status: 'waiting', seat: 1, rack: '', deadline: null, invite });
    expect(await ada.ask('POST', `games/${id}/moves`, { turn: 0, move: '-' })).toMatchObject(
      refusal(409, 'not begun'),
    );
    expect(await createClient(server).call('POST', `games/${id}/invitation`, { invite })).toEqual({
      status: 'waiting',
      names: ['Ada', 'Bo', null],
      layout: LAYOUTS.islands,
      rackSize: 8,
      timeLimit: 86_400,
    });

    const view = await cy.call('POST', `games/${id}/join`, { invite });
    expect(view).toMatchObject({
      status: 'playing',
      seat: 2,
      toPlay: 0,
      turn: 0,
      inBag: 76,
      layout: LAYOUTS.islands,
    });
    expect(view.rack).toMatch(/^[A-Z?]{8}$/);
    expect((view.deadline - view.updated) / 3_600_000).toBeCloseTo(24);
    expect(view.invite).toBeUndefined();
  });

  test('joining twice takes one seat, and of those who race for the last, one gets it', async ({
    server,
  }) => {
    const [ada, ...others] = await signUpAll(server, 'Ada', 'Bo', 'Cy', 'Di', 'Ed');
    const { id, invite } = await ada.call('POST', 'games', { seats: 2 });
    expect(await ada.call('POST', `games/${id}/join`, { invite })).toMatchObject({
      seat: 0,
      status: 'waiting',
    });
    const answers = await Promise.all(
      others.map((other) => other.ask('POST', `games/${id}/join`, { invite })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  });

  test('a game that is asked for again with its key is made once', async ({ server }) => {
    const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
    const made = await Promise.all(
      [ada, ada, bo].map((player) => player.call('POST', 'games', { seats: 2, key: 'k' })),
    );
    expect([await listOf(ada), await listOf(bo)]).toEqual([[made[1].id], [made[2].id]]);
    expect(made[0].id).not.toBe(made[2].id);
  });

  test('players of one name are told apart', async ({ server }) => {
    const players = await signUpAll(server, 'Sam', 'sam', 'Sam 2', 'Sam');
    expect(namesIn(await players[0].view(await startGame(players)))).toEqual([
      'Sam',
      'sam 2',
      'Sam 2 2',
      'Sam 3',
    ]);
  });

  test('a seat can be given up until the deal, and the last to leave cancels the game', async ({
    server,
  }) => {
    const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
    const { id, invite } = await ada.call('POST', 'games', { seats: 3 });
    await bo.call('POST', `games/${id}/join`, { invite });
    await ada.call('DELETE', `games/${id}`);
    expect(await listOf(ada)).toEqual([]);
    expect(namesIn(await cy.call('POST', `games/${id}/join`, { invite }))).toEqual(['Cy', 'Bo', undefined]);
    await Promise.all([bo, cy].map((player) => player.call('DELETE', `games/${id}`)));
    expect(await ada.ask('POST', `games/${id}/join`, { invite })).toMatchObject(refusal(404, 'cancelled'));
  });

  test('someone else’s game cannot be seen or touched', async ({ server }) => {
    const [ada, bo, eve] = await signUpAll(server, 'Ada', 'Bo', 'Eve');
    const id = await startGame([ada, bo]);
    const tries = [
      ['GET', ''],
      ['DELETE', ''],
      ['POST', '/moves', { turn: 0, move: '-' }],
      ['POST', '/rematch'],
      ['DELETE', '/rematch'],
      ['GET', '/chat'],
      ['POST', '/chat', { text: 'Hello' }],
      ['PATCH', '/chat', { muted: true }],
    ];
    for (const [method, path, body] of tries) {
      const [real, madeUp] = await Promise.all(
        [id, 'f00'].map((game) => eve.ask(method, `games/${game}${path}`, body)),
      );
      expect([real.status, real.body]).toEqual([404, madeUp.body]);
      expect((await createClient(server).ask(method, `games/${id}${path}`, body)).status).toBe(401);
    }
    for (const path of ['join', 'invitation'])
      expect(await eve.ask('POST', `games/${id}/${path}`, { invite: 'f00' })).toMatchObject(
        refusal(403, 'invitation'),
      );
  });
});

describe('moves', () => {
  test('a legal play is scored, and every other move is refused with its reason', async ({ server }) => {
    const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
    const id = await startGame([ada, bo]);
    const first = await ada.view(id);
    const send = (player, turn, move) => player.ask('POST', `games/${id}/moves`, { turn, move });
    const letters = first.rack.replaceAll('?', '');
    const lexicon = await standardLexicon();
    const nonsense = [...letters]
      .map((_, cut) => letters.slice(cut) + letters.slice(0, cut))
      .find((word) => !hasWord(lexicon, word));
    const refused = [
      [bo, 0, '-', 409, 'not your turn'],
      [ada, 1, '-', 409, 'has changed'],
      [ada, 0, '8H ZZZ', 422, 'The rack has no'],
      [ada, 0, `1A ${letters.slice(0, 2)}`, 422, 'start'],
      [ada, 0, `8H ${nonsense}`, 422, 'not in the word list'],
      [ada, 0, 'banana', 422, 'is no move'],
      [ada, 0, 'resign 2', 422, 'only for yourself'],
    ];
    for (const [player, turn, move, status, reason] of refused)
      expect(await send(player, turn, move), move).toMatchObject(refusal(status, reason));
    expect(await ada.view(id)).toEqual(first);

    const move = await topMove(first);
    const { body } = await send(ada, 0, move);
    expect(body).toMatchObject({
      turn: 1,
      toPlay: 1,
      version: first.version + 1,
      log: [{ move, total: body.scores[0] }],
    });
    expect(await send(ada, 0, move)).toMatchObject({ status: 409, body: { code: 'stale', game: body } });
  });

  test('of racing moves, one wins', async ({ server }) => {
    const players = await signUpAll(server, 'Ada', 'Bo');
    const id = await startGame(players);
    for (const turn of [0, 1, 2, 3, 4]) {
      const mover = players[turn % 2];
      const { rack } = await mover.view(id);
      const moves = ['-', `-${rack[0]}`, '-', `-${rack}`];
      const answers = await Promise.all(
        moves.map((move) => mover.ask('POST', `games/${id}/moves`, { turn, move })),
      );
      const statuses = answers.map(({ status }) => status);
      expect(statuses.toSorted()).toEqual([200, 409, 409, 409]);
      const { log } = await mover.view(id);
      expect(log.slice(turn)).toMatchObject([{ move: moves[statuses.indexOf(200)] }]);
    }
  });

  test('a player resigns at any time, and the side to move keeps its turn and its clock', async ({
    server,
  }) => {
    const [ada, bo, cy] = await signUpAll(server, 'Ada', 'Bo', 'Cy');
    const id = await startGame([ada, bo, cy]);
    const { deadline } = await ada.view(id);
    expect(await cy.play(id, 'resign')).toMatchObject({
      toPlay: 0,
      turn: 1,
      resigned: [false, false, true],
      deadline,
    });
    expect(await cy.ask('POST', `games/${id}/moves`, { turn: 1, move: 'resign' })).toMatchObject(
      refusal(409, 'out of this game'),
    );
    expect(await cy.ask('DELETE', `games/${id}`)).toMatchObject(refusal(409, 'still being played'));
    expect(await bo.play(id, 'Resign')).toMatchObject({ status: 'over', ending: 'resigned', deadline: null });
    expect(await ada.ask('POST', `games/${id}/moves`, { turn: 2, move: '-' })).toMatchObject(
      refusal(409, 'is over'),
    );
  });
});

describe('after the end', () => {
  test('a rematch is made once, keeps the options, and is opened by the next player', async ({ server }) => {
    const players = await signUpAll(server, 'Ada', 'Bo', 'Cy');
    const [ada, bo, cy] = players;
    const id = await startGame(players, { layout: 'pebbles', timeLimit: null });
    const rematch = (player) => player.call('POST', `games/${id}/rematch`);
    await expect(rematch(ada)).rejects.toThrow('not over');
    for (const player of [ada, bo]) await player.play(id, 'resign');

    const withdrawn = await rematch(cy);
    const offered = await ada.view(id);
    expect(offered.rematch).toEqual({ id: withdrawn.id, seats: [2], declined: [], full: false });
    await ada.call('DELETE', `games/${id}/rematch`);
    expect((await cy.view(id)).rematch.declined).toEqual([0]);
    await cy.call('DELETE', `games/${withdrawn.id}`);
    const cancelled = await ada.view(id);
    expect([cancelled.rematch, cancelled.version]).toEqual([undefined, offered.version + 2]);

    await rematch(bo);
    expect((await ada.view(id)).rematch.declined).toEqual([]);
    await ada.call('DELETE', `games/${(await rematch(ada)).id}`);
    await cy.call('DELETE', `games/${id}`);
    expect((await ada.view(id)).rematch.declined).toEqual([0, 2]);
    const views = await Promise.all(players.map(rematch));
    const next = await ada.view(views[0].id);
    expect(views.map((view) => view.id)).toEqual([next.id, next.id, next.id]);
    expect(next).toMatchObject({
      status: 'playing',
      layout: LAYOUTS.pebbles,
      timeLimit: null,
      deadline: null,
    });
    expect(namesIn(next)).toEqual(['Bo', 'Cy', 'Ada']);
    expect((await bo.view(id)).rematch).toEqual({ id: next.id, seats: [0, 1, 2], declined: [], full: true });
  });

  test('a list has the unfinished games first, and a finished one can be taken off it', async ({
    server,
  }) => {
    const [ada, bo] = await signUpAll(server, 'Ada', 'Bo');
    const [open, ...ended] = [
      await startGame([ada, bo]),
      await startGame([ada, bo]),
      await startGame([ada, bo]),
    ];
    for (const id of ended) await ada.play(id, 'resign');
    expect(await listOf(ada)).toEqual([open, ended[1], ended[0]]);
    const { games, more } = await ada.call('GET', 'games?finished=1');
    expect([games.length, more]).toEqual([2, true]);
    expect(await ada.view(open)).toMatchObject(games[0]);

    await ada.call('DELETE', `games/${ended[1]}`);
    expect(await listOf(ada)).toEqual([open, ended[0]]);
    expect(await listOf(bo)).toHaveLength(3);
  });
});
