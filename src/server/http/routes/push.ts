import { ECDH } from 'node:crypto';
import { Hono } from 'hono';
import * as v from 'valibot';
import { coded } from '../../../core/coded-message.ts';
import { serviceOf } from '../../push/services.ts';
import {
  type Destination,
  readPushStatus,
  renewSubscription,
  subscribe,
  unsubscribe,
} from '../../push/subscriptions.ts';
import { contactFrom } from '../../push/vapid.ts';
import { Refusal } from '../../refusal.ts';
import type { Settings } from '../../settings.ts';
import type { Env, Services } from '../context.ts';
import { limitByAddress, readBody } from '../request.ts';
import { fields, flag, SEEN, text } from '../schemas.ts';

const LONGEST_ENDPOINT = 2048;

/** Some browsers have padded their keys. */
function bytes(name: string, length: number) {
  const message = `${name} must be ${length} bytes in base64url.`;
  return v.pipe(
    text(name),
    v.regex(/^[\w-]+={0,2}$/, message),
    v.transform((given) => Buffer.from(given, 'base64url')),
    v.length(length, message),
    v.transform((decoded) => decoded.toString('base64url')),
  );
}

function isOnCurve(point: string): boolean {
  try {
    return ECDH.convertKey(point, 'prime256v1', 'base64url', 'base64url') === point;
  } catch {
    return false;
  }
}

/** As `toJSON()` gives it. A service answers 404 or 410 once a subscription has expired, so that time is not kept. */
const SUBSCRIPTION = fields({
  endpoint: text('endpoint'),
  expirationTime: v.nullish(v.number('expirationTime must be a time or null.')),
  keys: fields({
    p256dh: v.pipe(
      bytes('p256dh', 65),
      v.check(isOnCurve, 'p256dh must be a public key on the curve P-256.'),
    ),
    auth: bytes('auth', 16),
  }),
});
const NEW_SUBSCRIPTION = fields({
  ...SUBSCRIPTION.entries,
  chat: v.optional(flag('chat'), false),
  language: v.optional(
    v.pipe(
      text('language'),
      v.regex(/^[a-z][a-z\d-]{1,34}$/i, 'language must be a tag such as fr or en-GB.'),
    ),
    'en',
  ),
});
const RENEWAL = fields({ old: SUBSCRIPTION, new: SUBSCRIPTION });

function destinationOf(given: v.InferOutput<typeof SUBSCRIPTION>, { pushServices }: Settings): Destination {
  const service = serviceOf(given.endpoint, pushServices);
  if (!service)
    throw new Refusal(
      'invalid',
      coded('push-service-unknown', 'This browser’s push service is not one that the server knows.'),
    );
  const endpoint = new URL(given.endpoint).href;
  if (endpoint.length > LONGEST_ENDPOINT)
    throw new Refusal('invalid', `endpoint can have at most ${LONGEST_ENDPOINT} characters.`);
  return { endpoint, service, ...given.keys };
}

/** It needs no token, which the service worker does not have. */
export function pushRenewalRoutes({ store, limits, settings }: Services): Hono<Env> {
  const limited = limitByAddress(settings, limits.anonymous, limits.renewal);
  return new Hono<Env>().post('/push/renewal', limited, async (c) => {
    const renewal = await readBody(c, RENEWAL);
    await renewSubscription(
      store,
      destinationOf(renewal.old, settings),
      destinationOf(renewal.new, settings),
    );
    return c.json({});
  });
}

export function pushRoutes({ store, limits, settings, notices }: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/me/push', async (c) => c.json(await readPushStatus(store, c.var.caller)))
    .post('/me/push', async (c) => {
      limits.account.take(c.var.caller.id);
      const { chat, language, ...given } = await readBody(c, NEW_SUBSCRIPTION);
      const site = contactFrom(c.req.header('origin')) ?? null;
      await subscribe(store, c.var.caller, {
        ...destinationOf(given, settings),
        chat: chat ? 1 : 0,
        language,
        site,
      });
      return c.json(await readPushStatus(store, c.var.caller));
    })
    .delete('/me/push', async (c) => {
      await unsubscribe(store, c.var.caller);
      return c.json({});
    })
    .post('/me/seen', async (c) => {
      notices.noteSeen(c.var.caller.id, await readBody(c, SEEN));
      return c.json({});
    });
}
