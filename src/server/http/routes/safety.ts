import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { type BlockList, LONGEST_REASON } from '../../../online/safety.ts';
import { declineRematchesWith } from '../../games/rematches.ts';
import { block, listBlocks, unblock } from '../../moderation/blocking.ts';
import { sendReport } from '../../moderation/reports.ts';
import type { Env, Services } from '../context.ts';
import { readBody } from '../request.ts';
import { cleanLines, fields, ID, id, text } from '../schemas.ts';

const REPORT = fields({
  player: id('player'),
  game: v.optional(id('game')),
  reason: v.optional(
    v.pipe(
      text('reason'),
      v.transform(cleanLines),
      v.check(
        (reason) => [...reason].length <= LONGEST_REASON,
        `A reason can have at most ${LONGEST_REASON} characters.`,
      ),
    ),
  ),
});

export function safetyRoutes({ store, limits, log }: Services): Hono<Env> {
  const answerBlocks = async (c: Context<Env>): Promise<Response> =>
    c.json({ blocked: await listBlocks(store.db, c.var.caller.id) } satisfies BlockList);
  return new Hono<Env>()
    .get('/blocks', answerBlocks)
    .put(`/blocks/${ID}`, async (c) => {
      limits.account.take(c.var.caller.id);
      await block(store, c.var.caller.id, c.req.param('id'));
      await declineRematchesWith(store, c.var.caller.id, c.req.param('id'));
      return answerBlocks(c);
    })
    .delete(`/blocks/${ID}`, async (c) => {
      limits.account.take(c.var.caller.id);
      await unblock(store, c.var.caller.id, c.req.param('id'));
      return answerBlocks(c);
    })
    .post('/reports', async (c) => {
      const { caller } = c.var;
      limits.account.take(caller.id);
      const report = await sendReport(store, caller, await readBody(c, REPORT));
      if (report) log.info('report', { report, player: caller.id });
      return c.json({});
    });
}
