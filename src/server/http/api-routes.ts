// docs/reference/server-api.md describes these.

import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { coded } from '../../core/coded-message.ts';
import { API_VERSION, type Health } from '../../online/protocol.ts';
import { readChat, sendMessage, updateChatStatus } from '../games/chat.ts';
import {
  createGame,
  declineRematch,
  type Entrant,
  joinGame,
  joinRematch,
  readInvitation,
} from '../games/joining.ts';
import { leaveGame } from '../games/leaving.ts';
import { makeMove } from '../games/moves.ts';
import { countListed, listGames, readView } from '../games/views.ts';
import { createHealthCheck } from '../health.ts';
import {
  accountOf,
  type Caller,
  createLink,
  createPlayer,
  identify,
  renamePlayer,
  signOut,
  useLink,
} from '../players.ts';
import type { RateLimit } from '../rate-limit.ts';
import { Refusal } from '../refusal.ts';
import type { Env, Services } from './context.ts';
import { answerInvitation, checkApp, listsHeldBy } from './outdated-app.ts';
import { addressOf, readBody } from './request.ts';
import * as schemas from './schemas.ts';

/** Anything else cannot be an id, and need not reach the database. */
const ID = ':id{[\\w-]+}';

function openRoutes({ store, limits, settings, stopping }: Services): Hono<Env> {
  const limitBy =
    (limit: RateLimit): MiddlewareHandler<Env> =>
    (c, next) => {
      limit.take(addressOf(c.env.incoming, settings.proxies));
      return next();
    };
  const isHealthy = createHealthCheck(store);

  return new Hono<Env>()
    .get('/health', async (c) => {
      if (stopping.aborted)
        throw new Refusal('unavailable', coded('server-stopping', 'The server is stopping.'));
      if (!(await isHealthy()))
        throw new Refusal(
          'unavailable',
          coded('database-unavailable', 'The database is out of reach, or cannot be written.'),
        );
      return c.json({ service: 'tileturn', api: API_VERSION } satisfies Health);
    })
    .post('/players', limitBy(limits.anonymous), limitBy(limits.signUp), async (c) => {
      const { name, device } = await readBody(c, schemas.NEW_PLAYER);
      return c.json(await createPlayer(store, name, device));
    })
    .post('/devices', limitBy(limits.anonymous), limitBy(limits.signUp), async (c) => {
      const { code, device, key } = await readBody(c, schemas.NEW_DEVICE);
      return c.json(await useLink(store, code, device, key));
    })
    .post(`/games/${ID}/invitation`, limitBy(limits.anonymous), async (c) => {
      const { invite } = await readBody(c, schemas.INVITE);
      return answerInvitation(c, await readInvitation(store, c.req.param('id'), invite));
    });
}

function requireToken({ store, limits, settings }: Services): MiddlewareHandler<Env> {
  return async (c, next) => {
    const [, token] = c.req.header('authorization')?.match(/^Bearer\s+(\S+)$/i) ?? [];
    let caller: Caller;
    try {
      if (!token)
        throw new Refusal(
          'unauthorised',
          coded('token-missing', 'Send a token, as Authorization: Bearer <token>.'),
        );
      caller = await identify(store, token);
    } catch (error) {
      limits.anonymous.take(addressOf(c.env.incoming, settings.proxies));
      throw error;
    }
    c.set('caller', caller);
    limits.player.take(caller.id);
    await next();
  };
}

function playerRoutes({ store, presence }: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/me', async (c) => c.json(await accountOf(store, c.var.caller)))
    .patch('/me', async (c) => {
      const { name } = await readBody(c, schemas.NEW_NAME);
      await renamePlayer(store, c.var.caller, name);
      return c.json(await accountOf(store, { ...c.var.caller, name }));
    })
    .post('/me/links', async (c) => c.json(await createLink(store, c.var.caller)))
    .delete(`/devices/${ID}`, async (c) => {
      await signOut(store, c.var.caller, c.req.param('id'));
      return c.json({});
    })
    .post('/presence', (c) => {
      presence.renew(c.var.caller.id);
      return c.json({});
    });
}

const entrantOf = (c: Context<Env>): Entrant => ({ ...c.var.caller, lists: listsHeldBy(c) });

function gameRoutes({ store, limits }: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/games', async (c) => {
      const { finished } = schemas.check(schemas.LIST_QUERY, c.req.query());
      const { caller } = c.var;
      // A long list costs as much as many requests.
      limits.player.take(caller.id, Math.floor((await countListed(store, caller.id, finished)) / 10));
      return c.json(await listGames(store, caller, finished));
    })
    .post('/games', async (c) => {
      limits.newGame.take(c.var.caller.id);
      const { seats, layout, rack, tiles, challenge, clock, timeLimit, key } = await readBody(
        c,
        schemas.NEW_GAME,
      );
      const options = {
        seat_count: seats,
        layout,
        rack_size: rack,
        time_limit: timeLimit,
        tiles,
        challenge,
        clock,
      };
      return c.json(await createGame(store, entrantOf(c), options, key));
    })
    .get(`/games/${ID}`, async (c) => c.json(await readView(store, c.var.caller, c.req.param('id'))))
    .delete(`/games/${ID}`, async (c) => {
      await leaveGame(store, c.var.caller, c.req.param('id'));
      return c.json({});
    })
    .post(`/games/${ID}/join`, async (c) => {
      const { invite } = await readBody(c, schemas.INVITE);
      await checkApp(c, () => readInvitation(store, c.req.param('id'), invite));
      return c.json(await joinGame(store, entrantOf(c), c.req.param('id'), invite));
    })
    .post(`/games/${ID}/moves`, async (c) => {
      const move = await readBody(c, schemas.MOVE);
      await checkApp(c, () => readView(store, c.var.caller, c.req.param('id')));
      return c.json(await makeMove(store, c.var.caller.id, c.req.param('id'), move));
    })
    .delete(`/games/${ID}/rematch`, async (c) =>
      c.json(await declineRematch(store, c.var.caller, c.req.param('id'))),
    )
    .post(`/games/${ID}/rematch`, async (c) => {
      limits.newGame.take(c.var.caller.id);
      await checkApp(c, () => readView(store, c.var.caller, c.req.param('id')));
      return c.json(await joinRematch(store, entrantOf(c), c.req.param('id')));
    });
}

function chatRoutes({ store, limits }: Services): Hono<Env> {
  return new Hono<Env>()
    .get(`/games/${ID}/chat`, async (c) => {
      const range = schemas.check(schemas.CHAT_QUERY, c.req.query());
      return c.json(await readChat(store, c.var.caller.id, c.req.param('id'), range));
    })
    .post(`/games/${ID}/chat`, async (c) => {
      limits.chat.take(c.var.caller.id);
      const message = await readBody(c, schemas.MESSAGE);
      return c.json(
        await sendMessage(store, c.var.caller.id, c.req.param('id'), message, limits.messagesPerDay),
      );
    })
    .patch(`/games/${ID}/chat`, async (c) => {
      const marks = await readBody(c, schemas.CHAT_MARKS);
      return c.json(await updateChatStatus(store, c.var.caller.id, c.req.param('id'), marks));
    });
}

/** Whatever comes after the open routes needs a token, so a new route cannot be left open by mistake. */
export function createRoutes(services: Services): Hono<Env> {
  return new Hono<Env>()
    .route('/', openRoutes(services))
    .use(requireToken(services))
    .route('/', playerRoutes(services))
    .route('/', gameRoutes(services))
    .route('/', chatRoutes(services));
}
