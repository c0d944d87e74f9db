import { Hono } from 'hono';
import * as v from 'valibot';
import { admitPlayer } from '../../moderation/admission.ts';
import {
  accountOf,
  createLink,
  createPlayer,
  renamePlayer,
  signOut,
  signOutToken,
  useLink,
} from '../../players.ts';
import type { Env, Services } from '../context.ts';
import { limitByAddress, readBody, tokenOf } from '../request.ts';
import { deviceLabel, fields, ID, id, key, playerName, secret, text } from '../schemas.ts';

const NEW_PLAYER = fields({
  name: playerName,
  device: deviceLabel,
  code: v.optional(text('code')),
  game: v.optional(id('game')),
  invite: v.optional(secret('invite')),
  key: key(8),
});
const NEW_NAME = fields({ name: playerName });
/** With the code, the key earns a token, so it must be too long to guess. */
const NEW_DEVICE = fields({ code: secret('code'), device: deviceLabel, key: key(8) });

/** These need no token, but for signing out, which checks its own so that a banned player's device can. */
export function signInRoutes({ store, limits, settings }: Services): Hono<Env> {
  const limited = limitByAddress(settings, limits.anonymous, limits.signUp);
  return new Hono<Env>()
    .post('/players', limited, async (c) => {
      const { name, device, ...entry } = await readBody(c, NEW_PLAYER);
      if (settings.registration === 'open') return c.json(await createPlayer(store, name, device));
      return c.json(await admitPlayer(store, name, device, entry));
    })
    .post('/devices', limited, async (c) => {
      const { code, device, key } = await readBody(c, NEW_DEVICE);
      return c.json(await useLink(store, code, device, key));
    })
    .delete('/me/device', limitByAddress(settings, limits.anonymous), async (c) => {
      await signOutToken(store, tokenOf(c));
      return c.json({});
    });
}

export function playerRoutes({ store, presence }: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/me', async (c) => c.json(await accountOf(store, c.var.caller)))
    .patch('/me', async (c) => {
      const { name } = await readBody(c, NEW_NAME);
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
