// Signing in with no old device at hand: by a recovery code, or by a passkey.
import { describe, expect } from 'vitest';
import { createClient, signUp } from '../support/api.js';
import { addPasskey, atLocalhost, createPasskey } from '../support/authenticator.js';
import { POSTGRES } from '../support/database.js';
import { test as base, errorsOf } from './fixtures.js';

const test = base.extend({
  async server({ shared }, use) {
    await use(atLocalhost(shared));
    expect(errorsOf(shared)).toEqual([]);
  },
});

const outcomeOf = ({ status, body }) => [status, body.cause?.code];
const signInByCode = (server, code) => createClient(server).ask('POST', 'recovery/code', { code });
const optionsOf = (server) => createClient(server).call('POST', 'recovery/passkey/options');
const signInBy = (server, credential) => createClient(server).ask('POST', 'recovery/passkey', { credential });

async function keepNewCode(client) {
  const { code } = await client.call('POST', 'me/recovery-code');
  await client.call('PUT', 'me/recovery-code', { code });
  return code;
}

describe('a recovery code', () => {
  test('is stored hashed, and signs in again and again, however it is typed', async ({ server }) => {
    const ada = await signUp(server, 'Ada');
    const code = await keepNewCode(ada);
    const stored = JSON.stringify(await server.database.query('select * from recovery_codes'));
    expect(stored).toContain(ada.id);
    expect(stored).not.toContain(code.slice(0, 9));
    expect(await ada.call('GET', 'me/recovery')).toEqual({
      passkeys: [],
      codes: [{ created: expect.any(Number), kept: true }],
    });
    for (const typed of [code, ` ${code.toLowerCase().replaceAll('-', ' ')}\n`]) {
      const { body } = await signInByCode(server, typed);
      expect(await createClient(server, body.token).call('GET', 'me')).toMatchObject({ id: ada.id });
    }
    expect(outcomeOf(await signInByCode(server, code.slice(1)))).toEqual([400, 'recovery-code-malformed']);
    expect(JSON.stringify(server.logs)).not.toContain(code);
  });

  test('is replaced only once its player has the next', async ({ server }) => {
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const first = await keepNewCode(ada);
    const { code: lost } = await ada.call('POST', 'me/recovery-code');
    const { code: next } = await ada.call('POST', 'me/recovery-code');
    const statusOf = async (code) => (await signInByCode(server, code)).status;
    expect((await ada.ask('PUT', 'me/recovery-code', { code: lost })).status).toBe(409);
    expect((await bo.ask('PUT', 'me/recovery-code', { code: next })).status).toBe(409);
    expect((await bo.call('GET', 'me/recovery')).codes).toEqual([]);
    expect([await statusOf(first), await statusOf(lost)]).toEqual([200, 404]);
    await ada.call('PUT', 'me/recovery-code', { code: next });
    expect([await statusOf(first), await statusOf(next)]).toEqual([404, 200]);
    const { code: used } = await ada.call('POST', 'me/recovery-code');
    expect([await statusOf(used), await statusOf(next)]).toEqual([200, 404]);
  });

  test('makes room among 20 devices, first by one that was never used', async ({ server }) => {
    const ada = await signUp(server, 'Ada');
    const code = await keepNewCode(ada);
    const others = [];
    while (others.length < 19) {
      const link = await ada.call('POST', 'me/links');
      others.push(createClient(server, (await ada.call('POST', 'devices', { code: link.code })).token));
    }
    const unused = others.pop();
    for (const device of others) await device.call('GET', 'me');
    const recover = async () => createClient(server, (await signInByCode(server, code)).body.token);

    expect((await (await recover()).call('GET', 'me')).devices).toHaveLength(20);
    expect((await unused.ask('GET', 'me')).body.code).toBe('signed-out');
    expect((await ada.ask('GET', 'me')).status).toBe(200);
    expect((await (await recover()).call('GET', 'me')).devices).toHaveLength(20);
    expect((await ada.ask('GET', 'me')).body.code).toBe('signed-out');
  });
});

describe('a passkey', () => {
  test('signs in with nothing typed, until its own player removes it', async ({ server }) => {
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const passkey = await addPasskey(ada);
    const next = await ada.call('POST', 'me/passkeys/options');
    expect(next.authenticatorSelection.residentKey).toBe('required');
    expect(next.excludeCredentials).toHaveLength(1);

    const credential = passkey.sign(await optionsOf(server));
    const answers = await Promise.all([signInBy(server, credential), signInBy(server, credential)]);
    expect(answers.map(outcomeOf).sort()).toEqual([
      [200, undefined],
      [403, 'passkey-challenge-spent'],
    ]);
    const { token } = answers.find(({ status }) => status === 200).body;
    const { passkeys } = await createClient(server, token).call('GET', 'me/recovery');
    expect(passkeys).toMatchObject([{ label: 'A phone', site: 'localhost', used: expect.any(Number) }]);

    expect((await bo.ask('DELETE', `me/passkeys/${passkeys[0].id}`)).status).toBe(404);
    const copy = passkey.register(await bo.call('POST', 'me/passkeys/options'));
    expect((await bo.ask('POST', 'me/passkeys', { credential: copy })).status).toBe(409);
    expect((await ada.call('DELETE', `me/passkeys/${passkeys[0].id}`)).passkeys).toEqual([]);
    const removed = await signInBy(server, passkey.sign(await optionsOf(server)));
    expect(outcomeOf(removed)).toEqual([404, 'passkey-unknown']);
  });

  test('is added only with a challenge that was made for that, and for its player', async ({ server }) => {
    const [ada, bo] = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
    const passkey = createPasskey(new URL(server.url).origin);
    const add = async (client, credential) =>
      (await client.ask('POST', 'me/passkeys', { credential })).status;
    const options = await ada.call('POST', 'me/passkeys/options');
    expect(await add(bo, passkey.register(options))).toBe(403);
    const { challenge } = await optionsOf(server);
    expect(await add(ada, passkey.register({ ...options, challenge }))).toBe(403);
    const good = passkey.register(await ada.call('POST', 'me/passkeys/options'));
    for (const clientDataJSON of ['', '!', btoa('null'), btoa('{"challenge":"\\u0000"}')])
      expect(await add(ada, { ...good, response: { ...good.response, clientDataJSON } })).toBe(403);
    expect(await add(ada, { ...good, response: null })).toBe(400);
    expect(await add(ada, good)).toBe(200);
  });

  test('has one try at a challenge, in time, from this origin, on any instance', async ({
    launch,
    database,
  }) => {
    const PUBLIC_URL = 'https://tiles.example/words/';
    const one = await launch({ PUBLIC_URL });
    const other = POSTGRES ? await launch({ PUBLIC_URL }) : one;
    const passkey = await addPasskey(await signUp(one, 'Ada'), 'https://tiles.example');
    const forged = (options) => {
      const { response, ...credential } = passkey.sign(options);
      const { signature } = createPasskey('https://tiles.example').sign(options).response;
      return { ...credential, response: { ...response, signature } };
    };
    for (const spoil of [
      forged,
      (options) => passkey.sign(options, 'https://other.tiles.example'),
      (options) => passkey.sign(options, 'http://tiles.example'),
      (options) => passkey.sign({ ...options, rpId: 'example' }),
    ]) {
      const options = await optionsOf(one);
      expect(outcomeOf(await signInBy(one, spoil(options)))).toEqual([403, 'passkey-not-verified']);
      expect(outcomeOf(await signInBy(other, passkey.sign(options)))).toEqual([
        403,
        'passkey-challenge-spent',
      ]);
    }
    const late = await optionsOf(one);
    await database.run(`update passkey_challenges set expires = ${Date.now()}`);
    expect(outcomeOf(await signInBy(one, passkey.sign(late)))).toEqual([403, 'passkey-challenge-spent']);
    expect((await signInBy(other, passkey.sign(await optionsOf(one)))).status).toBe(200);

    const origin = 'https://old.example';
    const { body } = await createClient(one).ask('POST', 'recovery/passkey/options', undefined, { origin });
    expect(body.error).toBe('On this server, passkeys work only at https://tiles.example.');

    // What is left of this address's 30 attempts is soon used up.
    const guesses = Array.from({ length: 30 }, () => signInByCode(one, 'A'.repeat(24)));
    expect((await Promise.all(guesses)).map(outcomeOf)).toContainEqual([429, 'rate-limit-recoveries']);
    expect((await createClient(one).ask('POST', 'recovery/passkey/options')).status).toBe(429);
  });

  test('is refused at an IP address, with the reason', async ({ shared }) => {
    const ada = await signUp(shared, 'Ada');
    expect(outcomeOf(await ada.ask('POST', 'me/passkeys/options'))).toEqual([409, 'passkeys-unavailable']);
  });
});

test('a banned player gets back in by neither', async ({ server }) => {
  const ada = await signUp(server, 'Ada');
  const [code, passkey] = [await keepNewCode(ada), await addPasskey(ada)];
  await server.database.run(`update players set banned = 1 where id = '${ada.id}'`);
  const answers = [
    await signInByCode(server, code),
    await signInBy(server, passkey.sign(await optionsOf(server))),
  ];
  expect(answers.map(outcomeOf)).toEqual(Array(2).fill([403, 'player-banned']));
  expect(await server.database.query(`select id from devices where player_id = '${ada.id}'`)).toHaveLength(1);
});
