import { type Context, Hono } from 'hono';
import type { BlockList } from '../../../online/safety.ts';
import { block, listBlocks, unblock } from '../../moderation/blocking.ts';
import type { Env, Services } from '../context.ts';
import { ID } from '../schemas.ts';

export function safetyRoutes({ store, limits }: Services): Hono<Env> {
  const answerBlocks = async (c: Context<Env>): Promise<Response> =>
    c.json({ blocked: await listBlocks(store.db, c.var.caller.id) } satisfies BlockList);
  return new Hono<Env>()
    .get('/blocks', answerBlocks)
    .put(`/blocks/${ID}`, async (c) => {
      limits.account.take(c.var.caller.id);
      await block(store, c.var.caller.id, c.req.param('id'));
      return answerBlocks(c);
    })
    .delete(`/blocks/${ID}`, async (c) => {
      limits.account.take(c.var.caller.id);
      await unblock(store, c.var.caller.id, c.req.param('id'));
      return answerBlocks(c);
    });
}
