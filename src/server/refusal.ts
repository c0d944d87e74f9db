import { englishOf, type Text } from '../core/coded-message.ts';
import type { OnlineGame } from '../games/words/rules/online-game.ts';
import { causeField, type RefusalCode, type Refused } from '../online/protocol.ts';

export const STATUSES = {
  invalid: 400,
  unauthorised: 401,
  'signed-out': 401,
  forbidden: 403,
  unknown: 404,
  conflict: 409,
  stale: 409,
  'too-large': 413,
  illegal: 422,
  'too-many': 429,
  unavailable: 503,
} as const satisfies Record<RefusalCode, number>;

/** A request that is turned down, with a sentence for the player. Thrown in a transaction, it undoes it. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalCode,
    /** Plain text is for what only a programmer can meet. */
    readonly reason: Text,
    /** `retryAfter` is in seconds. */
    readonly extra: { game?: OnlineGame; retryAfter?: number } = {},
  ) {
    super(englishOf(reason));
  }
}

export function bodyOf({ kind, message, reason, extra }: Refusal): Refused {
  return { code: kind, error: message, ...causeField(reason), game: extra.game };
}
