import type { HttpBindings } from '@hono/node-server';
import type { Presence } from '../live/presence.ts';
import type { Log } from '../log.ts';
import type { Caller } from '../players.ts';
import type { NoticeSender } from '../push/sender.ts';
import type { RateLimits } from '../rate-limit.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';

/** What routes and sockets work with. */
export interface Services {
  settings: Settings;
  log: Log;
  store: Store;
  limits: RateLimits;
  presence: Presence;
  notices: NoticeSender;
  /** Aborted when the server begins to stop. */
  stopping: AbortSignal;
}

export interface Env {
  Bindings: HttpBindings;
  /** Set for the routes that need a token. */
  Variables: { caller: Caller };
}
