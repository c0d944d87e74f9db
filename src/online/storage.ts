// What a device keeps of online play. docs/reference/storage.md describes the format.
import * as v from 'valibot';
import { KeyValueDatabase } from '../app/storage/key-value-database.ts';
import { CachedStore } from './cached-store.ts';
import { mergeGames, mergeMessages } from './merge.ts';
import type { ChatMessage, GameSummary, SignedIn } from './protocol.ts';

const STORES = ['player', 'games', 'chats', 'moves', 'unsent'] as const;

const Player = v.object({ id: v.string(), name: v.string(), token: v.string() });

const Game = v.object({
  id: v.string(),
  version: v.number(),
  seat: v.number(),
  present: v.array(v.boolean()),
  chat: v.object({ last: v.number(), read: v.number() }),
});

const Messages = v.array(v.object({ number: v.number(), seat: v.number(), text: v.string() }));

/** With a `reason`, it has been handed back. */
const Move = v.object({ turn: v.number(), move: v.string(), reason: v.optional(v.string()) });
export type Move = v.InferOutput<typeof Move>;

const Unsent = v.object({
  game: v.string(),
  text: v.string(),
  written: v.number(),
  refusal: v.optional(v.string()),
});
export type Unsent = v.InferOutput<typeof Unsent>;

/** The one key of `player`. */
export const ME = 'me';

export interface Stores<Summary extends GameSummary = GameSummary> {
  readonly player: CachedStore<SignedIn>;
  /** By game, as are `chats` and `moves`. A finished game may have only its summary. */
  readonly games: CachedStore<Summary>;
  readonly chats: CachedStore<readonly ChatMessage[]>;
  readonly moves: CachedStore<Move>;
  /** By each message's key. */
  readonly unsent: CachedStore<Unsent>;
}

/**
 * `path` is the app's: two apps on one origin have two servers, so each has its own database. `gameFields` is what a
 * stored game must have besides the fields of every game.
 */
export function createStores<Summary extends GameSummary>(
  path: string,
  gameFields: v.GenericSchema,
  { changed, failed }: Record<'changed' | 'failed', () => void>,
): Stores<Summary> {
  const database = new KeyValueDatabase(`tileturn-online ${path}`, STORES, failed);
  const create = <Value>(
    name: (typeof STORES)[number],
    schema: v.GenericSchema,
    merge?: (known: Value, incoming: Value) => Value,
  ): CachedStore<Value> =>
    new CachedStore(database, name, { isValid: (value) => v.is(schema, value), merge }, changed);
  return {
    player: create('player', Player),
    games: create<Summary>('games', v.intersect([Game, gameFields]), mergeGames),
    chats: create<readonly ChatMessage[]>('chats', Messages, mergeMessages),
    moves: create('moves', Move),
    unsent: create('unsent', Unsent),
  };
}
