import { Hono } from 'hono';
import { readTotals } from '../../games/totals.ts';
import { COST_OF_SCAN } from '../../rate-limit.ts';
import { chooseListing, readTable } from '../../ratings/table.ts';
import type { Env, Services } from '../context.ts';
import { readBody } from '../request.ts';
import { fields, flag } from '../schemas.ts';

const LISTING = fields({ listed: flag('listed') });

export function ratingRoutes({ store, limits }: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/ratings', async (c) => {
      limits.player.take(c.var.caller.id, COST_OF_SCAN);
      return c.json(await readTable(store, c.var.caller));
    })
    .put('/me/listing', async (c) => {
      limits.account.take(c.var.caller.id);
      const { listed } = await readBody(c, LISTING);
      await chooseListing(store, c.var.caller.id, listed);
      return c.json({ listed });
    })
    .get('/me/totals', async (c) => {
      limits.player.take(c.var.caller.id, COST_OF_SCAN);
      return c.json(await readTotals(store.db, c.var.caller.id));
    });
}
