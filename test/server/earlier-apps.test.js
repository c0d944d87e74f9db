// What the server does for an app that has tile sets, but neither challenges, clocks nor the list standard-2.
import { expect } from 'vitest';
import { CLUB_PLAY_HEADER, TILE_SETS_HEADER } from '../../src/online/protocol.ts';
import { redeal, signUp } from '../support/api.js';
import { test } from './fixtures.js';

const EARLIER = { origin: 'http://127.0.0.1', [TILE_SETS_HEADER]: '1' };
const HEADERS = { earlier: EARLIER, current: { ...EARLIER, [CLUB_PLAY_HEADER]: '1' }, program: {} };

const signUpTwo = (server) => Promise.all([signUp(server, 'Ada'), signUp(server, 'Bo')]);

test.for([{ challenge: 'single' }, { clock: 25 }])(
  'it is told to update in a game with %j, but may read it',
  async (terms, { server }) => {
    const [ada, bo] = await signUpTwo(server);
    const { id, invite } = await bo.call('POST', 'games', { seats: 2, ...terms });
    const openInvitation = (headers) => ada.ask('POST', `games/${id}/invitation`, { invite }, headers);
    expect(await openInvitation(EARLIER)).toMatchObject({
      status: 409,
      body: { code: 'unavailable', error: expect.stringContaining('Update the app') },
    });
    for (const headers of [HEADERS.current, HEADERS.program])
      expect((await openInvitation(headers)).body).toMatchObject(terms);
    for (const [route, body] of [['join', { invite }], ['moves', { turn: 0, move: 'resign' }], ['rematch']]) {
      const send = (headers) => ada.ask('POST', `games/${id}/${route}`, body, headers);
      expect(await send(EARLIER)).toMatchObject({
        status: 409,
        body: { code: 'conflict', error: expect.stringContaining('Update the app') },
      });
      expect((await send(HEADERS.current)).status).toBe(200);
      expect((await ada.ask('GET', `games/${id}`, undefined, EARLIER)).status).toBe(200);
    }
    expect((await openInvitation(EARLIER)).body.status).toBe('over');
  },
);

test.for([
  ['current', 'current', 'standard-2'],
  ['current', 'program', 'standard-2'],
  ['current', 'earlier', 'standard-1'],
  ['earlier', 'current', 'standard-1'],
  ['program', 'current', 'standard-1'],
])(
  'a game that %s makes and %s joins is judged by %s, as is its rematch',
  async ([host, guest, lexicon], { server }) => {
    const [ada, bo] = await signUpTwo(server);
    const { id, invite } = (await ada.ask('POST', 'games', { seats: 2 }, HEADERS[host])).body;
    expect((await bo.ask('POST', `games/${id}/join`, { invite }, HEADERS[guest])).body.lexicon).toBe(lexicon);
    await redeal(server.database, id, 'ZE');
    const { status } = await ada.ask('POST', `games/${id}/moves`, { turn: 0, move: '8H ZE' }, HEADERS[host]);
    expect(status).toBe(lexicon === 'standard-2' ? 200 : 422);

    await ada.play(id, 'resign');
    await ada.ask('POST', `games/${id}/rematch`, undefined, HEADERS[host]);
    expect((await bo.ask('POST', `games/${id}/rematch`, undefined, HEADERS[guest])).body.lexicon).toBe(
      lexicon,
    );
  },
);

test('a challenge is judged by the list that its game names', async ({ server }) => {
  const [ada, bo] = await signUpTwo(server);
  for (const [host, type] of [
    ['current', 'challenge'],
    ['program', 'withdrawn'],
  ]) {
    const { id, invite } = (await ada.ask('POST', 'games', { seats: 2, challenge: 'five' }, HEADERS[host]))
      .body;
    await bo.call('POST', `games/${id}/join`, { invite });
    await redeal(server.database, id, 'ZE');
    await ada.play(id, '8H ZE');
    expect((await bo.play(id, 'challenge')).log[1].type).toBe(type);
  }
});
