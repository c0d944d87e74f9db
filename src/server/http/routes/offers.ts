import { Hono } from 'hono';
import { declineInvitation } from '../../games/joining.ts';
import { listOpenGames } from '../../games/open-games.ts';
import { listOpponents } from '../../games/opponents.ts';
import type { Env, Services } from '../context.ts';
import { ID } from '../schemas.ts';

/** A list costs as much as this many more requests. */
const LIST_COST = 4;

export function offerRoutes({ store, limits }: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/seeks', async (c) => {
      limits.player.take(c.var.caller.id, LIST_COST);
      return c.json({ seeks: await listOpenGames(store, c.var.caller.id) });
    })
    .get('/opponents', async (c) => {
      limits.player.take(c.var.caller.id, LIST_COST);
      return c.json({ opponents: await listOpponents(store, c.var.caller.id) });
    })
    .delete(`/games/${ID}/invitation`, async (c) => {
      await declineInvitation(store, c.var.caller.id, c.req.param('id'));
      return c.json({});
    });
}
