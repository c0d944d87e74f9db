// What Train stores. Backups need it, so it is cached with the shell and imports none of the rules.
import * as v from 'valibot';
import { KeyValueDatabase } from '../../../../app/storage/key-value-database.ts';
import { readItem, writeItem } from '../../../../ui/web-storage.ts';

export const TRAINING_VERSION = 1;
/** In days. */
export const LONGEST_INTERVAL = 365;
const NAMES_KEY = 'words-train-names';
/** Far more than a position needs, even with a table of the player's own tiles. */
const LONGEST_TEXT = 20_000;
const MOST_POSITIONS = 20;

const Text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A `Miss`, and its `Schedule`. */
const Position = v.object({
  cgp: Text,
  rackSize: Count,
  lexicon: Text,
  played: Text,
  isWithdrawn: v.optional(v.boolean()),
  answer: Text,
  gain: Count,
  interval: v.pipe(Count, v.maxValue(LONGEST_INTERVAL)),
  due: v.pipe(v.string(), v.isoDate()),
  /** When it was last answered, in milliseconds, or else 0. */
  answered: Count,
  /** It is kept, so that another tab or an old backup does not bring it back. */
  isRemoved: v.optional(v.boolean()),
});

/** One seat of a game that has been looked through, whether or not that gave any positions. */
export const TrainedGame = v.object({
  version: v.literal(TRAINING_VERSION),
  id: Text,
  /** A local game's `began`, or when an online game ended. */
  time: v.number(),
  /** The name by which the seat is known to be the player's, in a game between people on this device. */
  player: v.optional(Text),
  /** When such a game was saved, if it is a finished one. A later version with the same `time` supersedes it. */
  saved: v.optional(v.number()),
  positions: v.pipe(v.array(Position), v.maxLength(MOST_POSITIONS)),
});

export type TrainedGame = v.InferOutput<typeof TrainedGame>;
export type StoredPosition = v.InferOutput<typeof Position>;

const database = new KeyValueDatabase('tileturn-training', ['games']);

export const isFromNewerVersion = (value: unknown): boolean =>
  Number(Object(value).version) > TRAINING_VERSION;

/** Gives `position` the schedule of the later answer. A removal stands. */
export function mergeProgress<Held extends StoredPosition>(position: Held, other: StoredPosition): Held {
  const { interval, due, answered } = other.answered > position.answered ? other : position;
  return { ...position, interval, due, answered, ...(other.isRemoved && { isRemoved: true }) };
}

/** Keeps every position of both. */
export function mergeGames(held: TrainedGame, incoming: TrainedGame): TrainedGame {
  const positions = new Map(held.positions.map((position) => [position.cgp, position]));
  for (const position of incoming.positions)
    positions.set(position.cgp, mergeProgress(positions.get(position.cgp) ?? position, position));
  const later = (incoming.saved ?? 0) > (held.saved ?? 0) ? incoming : held;
  return { ...later, positions: [...positions.values()].slice(0, MOST_POSITIONS) };
}

/** A damaged value is replaced, and a newer version's is left alone. */
function mergeInto(stored: unknown, game: TrainedGame): unknown {
  if (isFromNewerVersion(stored)) return stored;
  return v.is(TrainedGame, stored) ? mergeGames(stored, game) : game;
}

/** Merges a game into what is stored. It resolves to whether storage took it at once. If not, it is tried again. */
export async function storeGame(game: TrainedGame): Promise<boolean> {
  // This write takes the place of any that storage has refused, so it must hold that one's answers too.
  const waiting = database.unstored('games').get(game.id);
  const whole = v.is(TrainedGame, waiting) ? mergeGames(waiting, game) : game;
  return database.put('games', game.id, whole, (stored) => mergeInto(stored, whole));
}

/** `newer` has the ids of a newer version's games. It rejects if storage cannot be read. */
export async function readGames(): Promise<{ games: TrainedGame[]; newer: string[]; isComplete: boolean }> {
  const stored = await database.getAll('games');
  const games = [...stored.values()].filter((value) => v.is(TrainedGame, value));
  const newer = [...stored.keys()].filter((id) => isFromNewerVersion(stored.get(id)));
  return { games, newer, isComplete: games.length === stored.size };
}

/** The names that the player has said are theirs. */
export function readOwnNames(): string[] {
  // A player's name has no line break.
  return (readItem('localStorage', NAMES_KEY) ?? '').split('\n').filter(Boolean);
}

/** Files spell one person as Doug and as doug. */
export const foldName = (name: string): string => name.toLowerCase();

/** Whether a seat is the player's: it has no name, or one of theirs. */
export const isOwnSeat = ({ player }: Pick<TrainedGame, 'player'>): boolean =>
  player === undefined || readOwnNames().map(foldName).includes(foldName(player));

export function setOwnName(name: string, isOwn: boolean): void {
  const others = readOwnNames().filter((other) => foldName(other) !== foldName(name));
  writeItem('localStorage', NAMES_KEY, (isOwn ? [...others, name] : others).join('\n'));
}
