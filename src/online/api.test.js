import { afterEach, expect, test, vi } from 'vitest';
import { causeOf } from '../core/coded-message.ts';
import { readTranslation } from '../ui/read-translation.ts';
import { request } from './api.ts';

const FRENCH = {
  locale: 'fr',
  texts: {
    'message.rack-no-tile': 'Pas de {tile}.',
    'message.illegal': 'The kind was taken for the code.',
    'message.server-unreachable': 'Serveur injoignable.',
  },
};
const inFrench = (error) => readTranslation(FRENCH).grammar.text(causeOf(error));
const REFUSED = { code: 'illegal', error: 'The rack has no Ñ.' };

function errorFor(response) {
  vi.stubGlobal('fetch', async () => response);
  return request(new URL('http://localhost/api/games'), 'GET').catch((error) => error);
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['its cause', { code: 'rack-no-tile', values: { tile: 'Ñ' } }, 'Pas de Ñ.'],
  ['no cause, from an older server', undefined, REFUSED.error],
  ['a cause from a newer server', { code: 'not-yet-known', values: {} }, REFUSED.error],
  ['a damaged cause', { code: 'rack-no-tile', values: null }, REFUSED.error],
])('a refusal with %s keeps its kind and its English, and is explained', async (_, cause, shown) => {
  const error = await errorFor(Response.json({ ...REFUSED, cause }, { status: 422 }));
  expect([error.kind, error.message, inFrench(error)]).toEqual(['illegal', REFUSED.error, shown]);
});

test('a proxy’s page is explained as a server that was not reached', async () => {
  const error = await errorFor(new Response('<h1>Bad gateway</h1>', { status: 502 }));
  expect([error.kind, inFrench(error)]).toEqual(['unavailable', 'Serveur injoignable.']);
});
