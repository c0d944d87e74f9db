import { expect } from 'vitest';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { hasWord, parseRecord, replay } from '../../src/games/words/rules/index.ts';
import { tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';
import { TILE_SETS_HEADER } from '../../src/online/protocol.ts';
import { redeal, signUp, startGame } from '../support/api.js';
import { test } from './fixtures.js';

const SPANISH = tileSetOf({ tiles: 'spanish' });
const signUpTwo = (server) => Promise.all([signUp(server, 'Ada'), signUp(server, 'Bo')]);

test('a French game is French from its invitation to its rematch', async ({ server }) => {
  const players = await signUpTwo(server);
  const [ada, bo] = players;
  const { id, invite, ...waiting } = await ada.call('POST', 'games', { seats: 2, tiles: 'french' });
  const french = { tiles: 'french', lexicon: 'french-1' };
  expect(waiting).toMatchObject({ ...french, inBag: 102, scores: [0, 0] });
  expect(await bo.call('POST', `games/${id}/invitation`, { invite })).toMatchObject({ tiles: 'french' });

  let view = await bo.call('POST', `games/${id}/join`, { invite });
  expect(view).toMatchObject({ ...french, inBag: 88 });
  while (!view.over) view = await players[view.toPlay].play(id);

  const words = view.log.flatMap((line) => line.words);
  const [frenchList, englishList] = [await standardLexicon('french'), await standardLexicon()];
  expect(words.filter((word) => !hasWord(frenchList, word))).toEqual([]);
  expect(words.filter((word) => !hasWord(englishList, word)).length).toBeGreaterThan(3);
  const record = parseRecord(view.record);
  expect([...record.setup.bag].sort().join('')).toBe(tileSetOf(french).all);
  expect(replay(record)).toMatchObject({ ...french, board: view.board, scores: view.scores });

  expect(await ada.call('POST', `games/${id}/rematch`)).toMatchObject({ ...french, status: 'waiting' });
  expect(await bo.call('POST', `games/${id}/rematch`)).toMatchObject({ ...french, inBag: 88 });
  expect((await ada.call('GET', 'games')).games).toMatchObject([{ tiles: 'french' }, { tiles: 'french' }]);
});

test('a Spanish exchange counts tiles and not letters, and its record replays', async ({ server }) => {
  const [ada, bo] = await signUpTwo(server);
  const id = await startGame([ada, bo], { tiles: 'spanish' });
  await redeal(server.database, id, 'A[CH]E[LL]Ñ[RR]S');
  const { rack } = await ada.play(id, '-[RR]Ñ[CH]');
  expect(rack).toHaveLength(7);
  expect((await bo.view(id)).log).toMatchObject([{ type: 'exchange', move: '-3', rack: '' }]);

  const record = parseRecord((await bo.play(id, 'resign')).record);
  expect(record.moves[0]).toBe('-[CH]Ñ[RR]');
  expect(record.setup.returns).toHaveLength(3);
  const { bag, racks } = replay(record);
  expect(racks[0]).toBe(rack);
  expect(SPANISH.sort(bag + racks.join(''))).toBe(SPANISH.all);
});

test('Spanish words are judged by the Spanish list, and named by their spelling', async ({ server }) => {
  const [ada, bo] = await signUpTwo(server);
  const id = await startGame([ada, bo], { tiles: 'spanish' });
  await redeal(server.database, id, '[CH]ICOÑAT');
  expect(await ada.ask('POST', `games/${id}/moves`, { turn: 0, move: '8H [CH]ÑT' })).toMatchObject({
    status: 422,
    body: {
      code: 'illegal',
      error: 'CHÑT is not in the word list.',
      cause: { code: 'words-unlisted', values: { words: ['CHÑT'], count: 1 } },
    },
  });
  expect((await ada.play(id, '8H [CH]ICO')).log).toMatchObject([{ move: '8H [CH]ICO', words: ['CHICO'] }]);
});

test('an English game names no tiles, in its answers or its row', async ({ server }) => {
  const [ada, bo] = await signUpTwo(server);
  const { id, invite } = await ada.call('POST', 'games', { seats: 2, tiles: 'english' });
  const readRow = async () => (await server.database.query(`select * from games where id = '${id}'`))[0];
  expect((await readRow()).snapshot).toBeNull();
  await bo.call('POST', `games/${id}/invitation`, { invite });
  await bo.call('POST', `games/${id}/join`, { invite });
  await bo.call('GET', 'games');
  expect(JSON.stringify([await readRow(), ada.received, bo.received])).not.toMatch(/tiles|english/);
});

test.for(['german', 'klingon', 'A 50 1 / B 50 2'])('the tiles %s are refused', async (tiles, { server }) => {
  const ada = await signUp(server, 'Ada');
  expect(await ada.ask('POST', 'games', { seats: 2, tiles })).toMatchObject({
    status: 400,
    body: {
      error: `The tiles "${tiles}" cannot be played online. The server judges the words, and has word lists only for english, french and spanish.`,
      cause: { code: 'tiles-not-online' },
    },
  });
});

test('an app from before tile sets is told to update, in any game but an English one', async ({ server }) => {
  const [ada, bo] = await signUpTwo(server);
  const outdated = { origin: new URL(server.url).origin };
  const current = { ...outdated, [TILE_SETS_HEADER]: '1' };
  for (const [tiles, answer] of [
    ['english', { status: 200 }],
    [
      'spanish',
      { status: 409, body: { code: 'conflict', error: expect.stringContaining('Update the app') } },
    ],
  ]) {
    const { id, invite } = await bo.call('POST', 'games', { seats: 2, tiles });
    for (const [route, body] of [['join', { invite }], ['moves', { turn: 0, move: 'resign' }], ['rematch']]) {
      const send = (headers) => ada.ask('POST', `games/${id}/${route}`, body, headers);
      expect(await send(outdated)).toMatchObject(answer);
      if (tiles === 'spanish') expect((await send(current)).status).toBe(200);
    }
  }
});
