// Games as they are read from the database, and changed in it.

import { type ExpressionOrFactory, type InferResult, type SqlBool, sql } from 'kysely';
import { coded } from '../../core/coded-message.ts';
import { messageOf } from '../../core/error-messages.ts';
import type { Guest } from '../../online/protocol.ts';
import { hasBlockAmong } from '../moderation/block-checks.ts';
import { discountBlocked } from '../moderation/withheld.ts';
import { oneByOne } from '../one-by-one.ts';
import { Refusal } from '../refusal.ts';
import { compiledOnce } from '../store/compiled.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Db, GameRow, SeatRow, Tables } from '../store/tables.ts';

export interface Seat extends Omit<SeatRow, 'game_id'> {
  isPresent: boolean;
  unread: number;
  chat_edition: number;
  hasRematched: boolean;
}

export interface Game extends GameRow {
  /** Those that are taken, in order. */
  seats: Seat[];
  /** Of a waiting game that has any. */
  guests?: Guest[];
  rematch: string | null;
  rematch_status: GameRow['status'] | null;
}

type Filter = ExpressionOrFactory<Tables, 'games', SqlBool>;

/** Only a waiting game has guests, so a move never pays for this. */
async function addGuests(db: Db, games: Map<string, Game>): Promise<void> {
  const waiting = [...games.values()].filter(({ status }) => status === 'waiting').map(({ id }) => id);
  if (waiting.length === 0) return;
  const guests = await db
    .selectFrom('guests')
    .innerJoin('players', 'players.id', 'guests.player_id')
    .select(['game_id', 'id', 'name', 'declined'])
    .where('game_id', 'in', waiting)
    .orderBy('id')
    .execute();
  for (const { game_id, id, name, declined } of guests) {
    const game = games.get(game_id);
    if (game) game.guests = [...(game.guests ?? []), { id, name, declined: declined === 1 }];
  }
}

/** It is one statement, so each game is seen at one moment, with its seats. The latest comes first. */
function selectGames(db: Db, filter: Filter) {
  return db
    .selectFrom('games')
    .where(filter)
    .innerJoin('seats', 'seats.game_id', 'games.id')
    .innerJoin('players', 'players.id', 'seats.player_id')
    .leftJoin('games as next', 'next.rematch_of', 'games.id')
    .leftJoin('seats as again', (join) =>
      join.onRef('again.game_id', '=', 'next.id').onRef('again.player_id', '=', 'seats.player_id'),
    )
    .selectAll(['games', 'seats'])
    .select([
      'players.present_until',
      'players.chat_edition',
      'next.id as rematch',
      'next.status as rematch_status',
      'again.seat as next_seat',
    ])
    .select(({ selectFrom }) =>
      selectFrom('messages')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('messages.game_id', '=', 'games.id')
        .whereRef('messages.number', '>', 'seats.last_read')
        .whereRef('messages.seat', '!=', 'seats.seat')
        .where('messages.text', '!=', sql.lit(''))
        .as('unread'),
    )
    .orderBy('games.updated', 'desc')
    .orderBy('seats.seat');
}

type JoinedRow = InferResult<ReturnType<typeof selectGames>>[number];

async function gamesOf(db: Db, rows: JoinedRow[]): Promise<Game[]> {
  const games = new Map<string, Game>();
  for (const row of rows) {
    const { game_id, seat, player_id, name, timed_out, last_read, muted, declined, hidden, ...joined } = row;
    const { time_used, present_until, next_seat, unread, chat_edition, ...gameRow } = joined;
    const game = games.get(game_id) ?? { seats: [], ...gameRow };
    games.set(game_id, game);
    game.seats.push({
      seat,
      player_id,
      name,
      timed_out,
      time_used,
      last_read,
      muted,
      declined,
      hidden,
      // A lease that has run out stays in the database for as long as that cannot be written.
      isPresent: (present_until ?? 0) > Date.now(),
      unread: unread ?? 0,
      chat_edition,
      hasRematched: next_seat !== null,
    });
  }
  await addGuests(db, games);
  await discountBlocked(db, [...games.values()]);
  return [...games.values()];
}

export async function readGames(db: Db, filter: Filter): Promise<Game[]> {
  return gamesOf(db, await selectGames(db, filter).execute());
}

const readRowsByIds = compiledOnce((db, ids) => selectGames(db, (where) => where('games.id', 'in', ids)));

/** Those of the games that exist. */
export async function findGames(db: Db, ids: string[]): Promise<Game[]> {
  return ids.length === 0 ? [] : gamesOf(db, await readRowsByIds(db, ids));
}

export async function findGame(db: Db, id: string): Promise<Game | undefined> {
  const [game] = await findGames(db, [id]);
  return game;
}

/** The same for a game that is someone else's, so that nobody learns which ids are in use. */
const noSuchGame = (): Refusal =>
  new Refusal('unknown', coded('no-such-game', 'You have no such game. It may have been cancelled.'));

export async function readGame(db: Db, id: string): Promise<Game> {
  const game = await findGame(db, id);
  if (!game) throw noSuchGame();
  return game;
}

/** Every change to a game, its seats or its chat begins here. */
export async function lockGame({ db, lock }: Transaction, id: string): Promise<Game> {
  await lock('games', id);
  return readGame(db, id);
}

/** Changes each game in a transaction of its own, so that a damaged one holds up no other. Rejects with the first failure. */
export async function changeEach(
  store: Store,
  games: { id: string }[],
  change: (transaction: Transaction, game: Game) => Promise<unknown>,
): Promise<void> {
  await oneByOne(games, ({ id }) =>
    store
      .write(async (transaction) => change(transaction, await lockGame(transaction, id)))
      .catch((error: unknown) => {
        throw new Error(`The game ${id} could not be changed. ${messageOf(error)}`);
      }),
  );
}

export function findSeat(game: Game, player: string): Seat | undefined {
  return game.seats.find(({ player_id }) => player_id === player);
}

export function seatOf(game: Game, player: string): Seat {
  const seat = findSeat(game, player);
  if (!seat) throw noSuchGame();
  return seat;
}

/** The players who have the game on their lists. */
export function playersListingGame({ seats }: Game): string[] {
  return seats.filter(({ hidden }) => !hidden).map(({ player_id }) => player_id);
}

/** Stores a locked game's next version, and has it pushed. */
export async function updateGame(
  { db, defer, notify }: Transaction,
  game: Game,
  changes: Partial<GameRow> = {},
): Promise<Game> {
  const next = { updated: Date.now(), ...changes, version: game.version + 1 };
  await defer(db.updateTable('games').set(next).where('id', '=', game.id).compile());
  notify({ type: 'game', id: game.id, players: playersListingGame(game), version: next.version });
  return { ...game, ...next };
}

/** For a finished game whose rematch has changed. Across a block it keeps its place, or one could pester the other. */
export async function updateRematchOf(transaction: Transaction, game: Game): Promise<Game> {
  const players = game.seats.map(({ player_id }) => player_id);
  const isKept = await hasBlockAmong(transaction.db, players);
  return updateGame(transaction, game, isKept ? { updated: game.updated } : {});
}

/** Changes one seat of a locked game. */
export async function updateSeat(
  { db, defer }: Transaction,
  game: Game,
  seat: number,
  changes: Partial<SeatRow>,
): Promise<Game> {
  await defer(
    db.updateTable('seats').set(changes).where('game_id', '=', game.id).where('seat', '=', seat).compile(),
  );
  return readGame(db, game.id);
}
