import { LRUCache } from 'lru-cache';
import { type CodedMessage, coded } from '../core/coded-message.ts';
import { Refusal } from './refusal.ts';
import { SECOND } from './time.ts';

const MOST_KEYS = 50_000;
/** A request that reads many rows costs as much as this many more. */
export const COST_OF_SCAN = 10;

interface Bucket {
  left: number;
  filled: number;
}

/** Says which limit was reached, given the seconds to wait. */
type DescribeLimit = (count: number) => CodedMessage;

/** Lets each key have `burst` at once, and `perSecond` after that. */
export class RateLimit {
  readonly #buckets = new LRUCache<string, Bucket>({ max: MOST_KEYS });

  constructor(
    private readonly describe: DescribeLimit,
    private readonly burst: number,
    private readonly perSecond: number,
  ) {}

  /** Throws a Refusal if the key has had its share. */
  take(key: string, cost = 1): void {
    const now = performance.now();
    const bucket = this.#buckets.get(key) ?? { left: this.burst, filled: now };
    const left = Math.min(this.burst, bucket.left + ((now - bucket.filled) / SECOND) * this.perSecond);
    if (left < cost) {
      const retryAfter = Math.ceil((cost - left) / this.perSecond);
      throw new Refusal('too-many', this.describe(retryAfter), { retryAfter });
    }
    this.#buckets.set(key, { left: left - cost, filled: now });
  }
}

const TOO_MANY = {
  anonymous: (count) =>
    coded(
      'rate-limit-address',
      'Too many requests from this address. Try again in a second. | Too many requests from this address. Try again in {count} seconds.',
      { count },
    ),
  signUp: (count) =>
    coded(
      'rate-limit-sign-ups',
      'Too many new players and devices from this address. Try again in a second. | Too many new players and devices from this address. Try again in {count} seconds.',
      { count },
    ),
  recovery: (count) =>
    coded(
      'rate-limit-recoveries',
      'Too many attempts to sign in from this address. Try again in a second. | Too many attempts to sign in from this address. Try again in {count} seconds.',
      { count },
    ),
  player: (count) =>
    coded(
      'rate-limit-requests',
      'Too many requests. Try again in a second. | Too many requests. Try again in {count} seconds.',
      { count },
    ),
  newGame: (count) =>
    coded(
      'rate-limit-new-games',
      'Too many new games. Try again in a second. | Too many new games. Try again in {count} seconds.',
      { count },
    ),
  chat: (count) =>
    coded(
      'rate-limit-messages',
      'Too many messages. Try again in a second. | Too many messages. Try again in {count} seconds.',
      { count },
    ),
  socket: (count) =>
    coded(
      'rate-limit-socket-messages',
      'Too many socket messages. Try again in a second. | Too many socket messages. Try again in {count} seconds.',
      { count },
    ),
} satisfies Record<string, DescribeLimit>;

/** Each instance counts for itself. */
export function createRateLimits(factor: number) {
  const limit = (describe: DescribeLimit, burst: number, perSecond: number): RateLimit =>
    new RateLimit(describe, burst * factor, perSecond * factor);
  return {
    /** By address: requests without a good token, and new sockets. */
    anonymous: limit(TOO_MANY.anonymous, 1000, 20),
    /** By address. */
    signUp: limit(TOO_MANY.signUp, 300, 0.5),
    /** By address: a service worker's renewals of its subscription. */
    renewal: limit(TOO_MANY.anonymous, 300, 0.5),
    /** By address: whatever signs in with a recovery code or a passkey. */
    recovery: limit(TOO_MANY.recovery, 30, 0.1),
    /** The rest are by player. */
    player: limit(TOO_MANY.player, 400, 20),
    /** What a player seldom does, and what is costly or stays in the database. */
    account: limit(TOO_MANY.player, 60, 0.1),
    newGame: limit(TOO_MANY.newGame, 120, 0.1),
    chat: limit(TOO_MANY.chat, 60, 1),
    socket: limit(TOO_MANY.socket, 200, 10),
    /** By player. It is counted in the database, so it holds across instances and restarts. */
    messagesPerDay: 1000 * factor,
  };
}

export type RateLimits = ReturnType<typeof createRateLimits>;
