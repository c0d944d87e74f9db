import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type * as v from 'valibot';
import type { Lexicon } from '../../games/words/rules/index.ts';
import type { Presence } from '../live/presence.ts';
import type { Log } from '../log.ts';
import type { Caller } from '../players.ts';
import type { RateLimits } from '../rate-limit.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { checkJson } from './schemas.ts';

const LARGEST_BODY = 16_384;

/** What routes and sockets work with. */
export interface Services {
  settings: Settings;
  log: Log;
  store: Store;
  lexicon: Lexicon;
  limits: RateLimits;
  presence: Presence;
  /** Aborted when the server begins to stop. */
  stopping: AbortSignal;
}

export interface Env {
  Bindings: HttpBindings;
  /** Set for the routes that need a token. */
  Variables: { caller: Caller };
}

function checkSize(bytes: number): void {
  if (bytes > LARGEST_BODY) throw new Refusal('too-large', 'The request is over the limit of 16 kB.');
}

/** A body that is too large is refused by its stated length, or else as soon as that much has come. */
export async function readBody<Schema extends v.GenericSchema>(
  { env }: Context<Env>,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  checkSize(Number(env.incoming.headers['content-length'] ?? 0));
  let body = Buffer.alloc(0);
  try {
    // Destroying the request would take the socket with it, and the refusal.
    for await (const chunk of env.incoming.iterator({ destroyOnReturn: false })) {
      body = Buffer.concat([body, chunk]);
      checkSize(body.length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('invalid', 'The request was cut short.');
  }
  return checkJson(schema, new TextDecoder().decode(body));
}
