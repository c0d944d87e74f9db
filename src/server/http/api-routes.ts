// Puts the API together from the files in routes/. docs/reference/server-api.md describes it.
import { Hono, type MiddlewareHandler } from 'hono';
import { coded } from '../../core/coded-message.ts';
import { API_VERSION, type Health } from '../../online/protocol.ts';
import { createHealthCheck } from '../health.ts';
import { type Caller, identify } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Env, Services } from './context.ts';
import { addressOf, limitStatedSize, tokenOf } from './request.ts';
import { accountRoutes, recoveryRoutes } from './routes/account.ts';
import { chatRoutes } from './routes/chat.ts';
import { gameRoutes, invitationRoutes } from './routes/games.ts';
import { offerRoutes } from './routes/offers.ts';
import { playerRoutes, signInRoutes } from './routes/players.ts';
import { pushRenewalRoutes, pushRoutes } from './routes/push.ts';
import { ratingRoutes } from './routes/ratings.ts';
import { safetyRoutes } from './routes/safety.ts';

function healthRoute({ store, stopping, settings: { registration } }: Services): Hono<Env> {
  const isHealthy = createHealthCheck(store);
  return new Hono<Env>().get('/health', async (c) => {
    if (stopping.aborted)
      throw new Refusal('unavailable', coded('server-stopping', 'The server is stopping.'));
    if (!(await isHealthy()))
      throw new Refusal(
        'unavailable',
        coded('database-unavailable', 'The database is out of reach, or cannot be written.'),
      );
    return c.json({
      service: 'tileturn',
      api: API_VERSION,
      ...(registration === 'invited' && { registration }),
    } satisfies Health);
  });
}

function requireToken({ store, limits, settings }: Services): MiddlewareHandler<Env> {
  return async (c, next) => {
    let caller: Caller;
    try {
      caller = await identify(store, tokenOf(c));
    } catch (error) {
      limits.anonymous.take(addressOf(c.env.incoming, settings.proxies));
      throw error;
    }
    c.set('caller', caller);
    limits.player.take(caller.id);
    await next();
  };
}

/** Whatever comes after `requireToken` needs one, so a new route cannot be left open by mistake. */
export function createRoutes(services: Services): Hono<Env> {
  return new Hono<Env>()
    .use(limitStatedSize)
    .route('/', healthRoute(services))
    .route('/', signInRoutes(services))
    .route('/', invitationRoutes(services))
    .route('/', pushRenewalRoutes(services))
    .route('/', recoveryRoutes(services))
    .use(requireToken(services))
    .route('/', pushRoutes(services))
    .route('/', playerRoutes(services))
    .route('/', accountRoutes(services))
    .route('/', ratingRoutes(services))
    .route('/', gameRoutes(services))
    .route('/', safetyRoutes(services))
    .route('/', offerRoutes(services))
    .route('/', chatRoutes(services));
}
