// What a device keeps of online play. docs/reference/storage.md describes the format.
import * as v from 'valibot';
import type { ChatMessage, GameSummary, SignedIn } from '../games/words/online/protocol.ts';
import { type Keeping, Shelf } from './cached-store.ts';
import type { Database, StoreName } from './database.ts';
import { mergeGames, mergeMessages } from './merge.ts';

const Player = v.object({ id: v.string(), name: v.string(), token: v.string() });

const Game = v.object({
  id: v.string(),
  version: v.number(),
  seat: v.number(),
  board: v.string(),
  players: v.array(v.object({})),
  scores: v.array(v.number()),
  resigned: v.array(v.boolean()),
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

export interface Shelves {
  readonly player: Shelf<SignedIn>;
  /** By game, as are `chats` and `moves`. A finished game may have only its summary. */
  readonly games: Shelf<GameSummary>;
  readonly chats: Shelf<readonly ChatMessage[]>;
  readonly moves: Shelf<Move>;
  /** By each message's key. */
  readonly unsent: Shelf<Unsent>;
}

export function createShelves(database: Database, changed: () => void): Shelves {
  const shelf = <Value>(store: StoreName, schema: v.GenericSchema, merge?: Keeping<Value>['merge']) =>
    new Shelf<Value>(database, store, { isValid: (value) => v.is(schema, value), merge }, changed);
  return {
    player: shelf('player', Player),
    games: shelf('games', Game, mergeGames),
    chats: shelf<readonly ChatMessage[]>('chats', Messages, mergeMessages),
    moves: shelf('moves', Move),
    unsent: shelf('unsent', Unsent),
  };
}
