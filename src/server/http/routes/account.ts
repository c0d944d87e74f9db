// Recovering, downloading and deleting an account.
import { isIP } from 'node:net';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { stream } from 'hono/streaming';
import * as v from 'valibot';
import { coded } from '../../../core/coded-message.ts';
import { MALFORMED_CODE, parseRecoveryCode, type RecoveryMethods } from '../../../online/account-protocol.ts';
import { deletePlayer, listErasedGames } from '../../account/deletion.ts';
import { formatDownload } from '../../account/download.ts';
import { listPasskeys, removePasskey } from '../../account/passkeys.ts';
import { createCode, keepCode, listCodes, signInWithCode } from '../../account/recovery-codes.ts';
import { COST_OF_SCAN } from '../../rate-limit.ts';
import { Refusal } from '../../refusal.ts';
import type { Settings } from '../../settings.ts';
import type { Env, Services } from '../context.ts';
import { limitByAddress, readBody } from '../request.ts';
import { deviceLabel, fields, ID, text } from '../schemas.ts';

/** How many other changes to an account a download counts as. */
const DOWNLOAD_COST = 10;

const loadWebAuthn = () => import('../../account/webauthn.ts');

const recoveryCode = v.pipe(
  text('code'),
  v.transform((typed) => {
    const code = parseRecoveryCode(typed);
    if (code) return code;
    throw new Refusal('invalid', MALFORMED_CODE);
  }),
);

/** What a browser gives for a passkey. Browsers add fields of their own, which are dropped. */
function credential<Entries extends v.ObjectEntries>(response: Entries) {
  const message = 'credential must be a PublicKeyCredential, as JSON.';
  return v.pipe(
    v.object(
      {
        id: text('credential.id'),
        rawId: text('credential.rawId'),
        type: v.literal('public-key', message),
        response: v.object({ clientDataJSON: text('clientDataJSON'), ...response }, message),
      },
      message,
    ),
    v.transform((given) => ({ ...given, clientExtensionResults: {} })),
  );
}

const KEPT_CODE = fields({ code: recoveryCode });
const CODE_SIGN_IN = fields({ code: recoveryCode, device: deviceLabel });
const NEW_PASSKEY = fields({
  credential: credential({ attestationObject: text('attestationObject') }),
  device: deviceLabel,
});
const PASSKEY_SIGN_IN = fields({
  credential: credential({
    authenticatorData: text('authenticatorData'),
    signature: text('signature'),
    userHandle: v.pipe(
      v.nullish(text('userHandle')),
      v.transform((handle) => handle ?? undefined),
    ),
  }),
  device: deviceLabel,
});

const isLocalhost = ({ hostname }: URL): boolean => /(^|\.)localhost$/.test(hostname);

/** Browsers allow passkeys only over HTTPS and on localhost, so no proxy need say which scheme a request came by. */
function originOfHost({ req }: Context): URL | undefined {
  const host = req.header('host') ?? '';
  if (!URL.canParse(`https://${host}`)) return undefined;
  const secure = new URL(`https://${host}`);
  return isLocalhost(secure) && req.header('origin') !== secure.origin ? new URL(`http://${host}`) : secure;
}

/** The one origin whose passkeys this request may make or use. */
function passkeyOrigin(c: Context, { publicUrl }: Settings): URL {
  const url = publicUrl ?? originOfHost(c);
  if (!url || isIP(url.hostname.replace(/^\[|\]$/g, '')) || (url.protocol !== 'https:' && !isLocalhost(url)))
    throw new Refusal(
      'conflict',
      coded(
        'passkeys-unavailable',
        'Passkeys cannot work on this server, because it does not have an HTTPS address with a name. Use a recovery code, or ask the host to set PUBLIC_URL.',
      ),
    );
  const { origin } = url;
  if ((c.req.header('origin') ?? origin) !== origin)
    throw new Refusal(
      'conflict',
      coded('passkeys-elsewhere', 'On this server, passkeys work only at {origin}.', { origin }),
    );
  return url;
}

/** These need no token. */
export function recoveryRoutes({ store, limits, settings }: Services): Hono<Env> {
  const limited = limitByAddress(settings, limits.anonymous, limits.recovery);
  return new Hono<Env>()
    .post('/recovery/code', limited, async (c) => {
      const { code, device } = await readBody(c, CODE_SIGN_IN);
      return c.json(await signInWithCode(store, code, device));
    })
    .post('/recovery/passkey/options', limited, async (c) => {
      const { beginSignIn } = await loadWebAuthn();
      return c.json(await beginSignIn(store, passkeyOrigin(c, settings)));
    })
    .post('/recovery/passkey', limited, async (c) => {
      const { credential, device } = await readBody(c, PASSKEY_SIGN_IN);
      const { signInWithPasskey } = await loadWebAuthn();
      return c.json(await signInWithPasskey(store, passkeyOrigin(c, settings), credential, device));
    });
}

export function accountRoutes({ store, limits, settings, log }: Services): Hono<Env> {
  const limited: MiddlewareHandler<Env> = (c, next) => {
    limits.account.take(c.var.caller.id);
    return next();
  };
  async function answerMethods(c: Context<Env>): Promise<Response> {
    const { id } = c.var.caller;
    const methods = { passkeys: await listPasskeys(store.db, id), codes: await listCodes(store.db, id) };
    return c.json(methods satisfies RecoveryMethods);
  }
  return new Hono<Env>()
    .get('/me/recovery', answerMethods)
    .post('/me/recovery-code', limited, async (c) =>
      c.json({ code: await createCode(store, c.var.caller.id) }),
    )
    .put('/me/recovery-code', limited, async (c) => {
      const { code } = await readBody(c, KEPT_CODE);
      await keepCode(store, c.var.caller.id, code);
      return answerMethods(c);
    })
    .post('/me/passkeys/options', limited, async (c) => {
      const { beginPasskey } = await loadWebAuthn();
      return c.json(await beginPasskey(store, c.var.caller, passkeyOrigin(c, settings)));
    })
    .post('/me/passkeys', limited, async (c) => {
      const { credential, device } = await readBody(c, NEW_PASSKEY);
      const { addPasskey } = await loadWebAuthn();
      await addPasskey(store, c.var.caller.id, passkeyOrigin(c, settings), credential, device);
      return answerMethods(c);
    })
    .delete(`/me/passkeys/${ID}`, limited, async (c) => {
      await removePasskey(store, c.var.caller.id, c.req.param('id'));
      return answerMethods(c);
    })
    .get('/me/data', (c) => {
      limits.account.take(c.var.caller.id, DOWNLOAD_COST);
      c.header('content-type', 'application/json');
      return stream(c, async (body) => {
        try {
          for await (const part of formatDownload(store, c.var.caller)) {
            if (body.aborted) return;
            await body.write(part);
          }
        } catch (error) {
          // The status has been sent, so only a broken connection can say that the file is not whole.
          log.error('download-failed', error);
          c.env.outgoing.destroy();
        }
      });
    })
    .get('/me/erased-games', async (c) => {
      limits.player.take(c.var.caller.id, COST_OF_SCAN);
      return c.json(await listErasedGames(store.db, c.var.caller.id));
    })
    .delete('/me', async (c) => {
      await deletePlayer(store, c.var.caller.id);
      return c.json({});
    });
}
