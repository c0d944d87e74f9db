// What a device keeps of online play. docs/reference/storage.md describes the format.
import * as v from 'valibot';
import { KeyValueDatabase } from '../app/storage/key-value-database.ts';
import { CachedStore } from './cached-store.ts';
import { mergeGames, mergeMessages, type StoredMessage } from './merge.ts';
import type { GameSummary, SignedIn } from './protocol.ts';
import { RetryingJob } from './retry.ts';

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

/** The code and values of a `reason` or a `refusal`. `withCause` reads it, so that a damaged one loses nothing else. */
const cause = v.optional(v.unknown());

/** With a `reason`, it has been handed back. */
const Move = v.object({ turn: v.number(), move: v.string(), reason: v.optional(v.string()), cause });
export type Move = v.InferOutput<typeof Move>;

const Unsent = v.object({
  game: v.string(),
  text: v.string(),
  written: v.number(),
  refusal: v.optional(v.string()),
  cause,
});
export type Unsent = v.InferOutput<typeof Unsent>;

/** The one key of `player`. */
export const ME = 'me';

/** The stores of online play, which are read together or not at all. */
export class Stores<Summary extends GameSummary = GameSummary> {
  readonly player: CachedStore<SignedIn>;
  /** By game, as are `chats` and `moves`. A finished game may have only its summary. */
  readonly games: CachedStore<Summary>;
  readonly chats: CachedStore<readonly StoredMessage[]>;
  readonly moves: CachedStore<Move>;
  /** By each message's key. */
  readonly unsent: CachedStore<Unsent>;
  /** Reads the stores, and tries again until it has. */
  readonly loading = new RetryingJob(() => this.#load());
  /** Until then, an empty store says nothing of what the device holds. */
  isLoaded = false;

  /**
   * `path` is the app's: two apps on one origin have two servers, so each has its own database. `gameFields` is what a
   * stored game must have besides the fields of every game.
   */
  constructor(
    path: string,
    gameFields: v.GenericSchema,
    private readonly changed: () => void,
  ) {
    const database = new KeyValueDatabase(`tileturn-online ${path}`, STORES, changed);
    const create = <Value>(
      name: (typeof STORES)[number],
      schema: v.GenericSchema,
      merge?: (known: Value, incoming: Value) => Value,
    ): CachedStore<Value> =>
      new CachedStore(database, name, { isValid: (value) => v.is(schema, value), merge }, changed);
    this.player = create('player', Player);
    this.games = create<Summary>('games', v.intersect([Game, gameFields]), mergeGames);
    this.chats = create<readonly StoredMessage[]>('chats', Messages, mergeMessages);
    this.moves = create('moves', Move);
    this.unsent = create('unsent', Unsent);
  }

  /** Whether the device would still have everything after a reload. */
  get isStored(): boolean {
    return STORES.every((name) => this[name].isStored);
  }

  async clear(): Promise<void> {
    await Promise.all(STORES.map((name) => this[name].clear()));
  }

  async #load(): Promise<void> {
    if (this.isLoaded) return;
    const [player, games, chats, moves, unsent] = await Promise.all([
      this.player.read(),
      this.games.read(),
      this.chats.read(),
      this.moves.read(),
      this.unsent.read(),
    ]);
    const stored = player.get(ME);
    const present = this.player.get(ME);
    // Whoever signed in while storage could not be read must not take the place of the player in it.
    if (stored && present && stored.id !== present.id) throw new Error('Storage holds another player.');
    this.isLoaded = true;
    this.player.load(player);
    this.games.load(games);
    this.chats.load(chats);
    this.moves.load(moves);
    this.unsent.load(unsent);
    this.changed();
  }
}
