// All that the server holds on a player, as one JSON file. docs/reference/server-api.md describes its format.
// Fields are listed, so that a new column stays private.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { OnlineGame } from '../../games/words/rules/online-game.ts';
import { findGames, findSeat, type Game, seatOf } from '../games/queries.ts';
import { snapshotOf } from '../games/snapshots.ts';
import { viewOf } from '../games/views.ts';
import { listBlocks } from '../moderation/blocking.ts';
import { batchesOf } from '../one-by-one.ts';
import { accountOf, type Caller } from '../players.ts';
import { readOwnRating } from '../ratings/ratings.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { listPasskeys } from './passkeys.ts';
import { listCodes } from './recovery-codes.ts';

const FORMAT = 1;
const GAMES_AT_ONCE = 20;

/** Without the address and the keys, with which anyone could write to the device. */
async function listSubscriptions(db: Db, player: string): Promise<object[]> {
  const subscriptions = await db
    .selectFrom('push_subscriptions')
    .select(['device_id as device', 'service', 'language', 'chat'])
    .where('player_id', '=', player)
    .execute();
  return subscriptions.map((each) => ({ ...each, chat: each.chat === 1 }));
}

async function describeAccount(store: Store, caller: Caller): Promise<object> {
  const { db } = store;
  const { id } = caller;
  const invitations = await db
    .selectFrom('guests')
    .select(['game_id', 'declined'])
    .where('player_id', '=', id)
    .execute();
  return {
    player: await db
      .selectFrom('players')
      .select(['id', 'name', 'created'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow(),
    devices: (await accountOf(store, caller)).devices,
    passkeys: await listPasskeys(db, id),
    recoveryCodes: await listCodes(db, id),
    subscriptions: await listSubscriptions(db, id),
    rating: await readOwnRating(db, id),
    blocked: await listBlocks(db, id),
    reports: await db
      .selectFrom('reports')
      .select([
        'reported_id as player',
        'reported_name as name',
        'game_id as game',
        'reason',
        'sent',
        'closed',
      ])
      .where('reporter_id', '=', id)
      .orderBy('sent')
      .execute(),
    opponents: await db
      .selectFrom('opponents')
      .select(['opponent_id as id', 'played'])
      .where('player_id', '=', id)
      .orderBy('played')
      .execute(),
    invitations: invitations.map(({ game_id, declined }) => ({ game: game_id, declined: declined === 1 })),
  };
}

/** A record shows every tile, so an unfinished game has only what the player can see of it. */
async function describeGame(db: Db, game: Game, player: string): Promise<object> {
  const seat = seatOf(game, player);
  const { id, status, created, updated } = game;
  const { scores, ending } = snapshotOf(game);
  const own = db
    .selectFrom('messages')
    .select(['number', 'sent', 'text'])
    .where('game_id', '=', id)
    .where('seat', '=', seat.seat)
    .orderBy('number');
  return {
    ...{ id, status, created, updated, scores, ending },
    seat: seat.seat,
    players: game.seats.map((each) => ({ seat: each.seat, name: each.name || null })),
    open: game.open_until !== null,
    timeLimit: game.time_limit,
    timeUsed: seat.time_used,
    timedOut: seat.timed_out === 1,
    removed: seat.hidden === 1,
    muted: seat.muted === 1,
    ...(game.ratings !== null && { rating: JSON.parse(game.ratings)[seat.seat] }),
    ...(status === 'over' && { record: game.record }),
    ...(status === 'playing' && { position: describePosition(viewOf(game, seat)) }),
    messages: game.last_message > 0 ? await own.execute() : [],
  };
}

function describePosition({ tiles, layout, board, rack, toPlay, log }: OnlineGame): object {
  return { tiles, layout, board, rack, toPlay, log };
}

async function* readOwnGames(db: Db, player: string): AsyncGenerator<Game> {
  const own = await db
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'seats.game_id')
    .select('games.id')
    .where('player_id', '=', player)
    .orderBy('games.updated', 'desc')
    .execute();
  for (const batch of batchesOf(own, GAMES_AT_ONCE)) {
    const ids = batch.map(({ id }) => id);
    const games = await findGames(db, ids);
    // The player may have left one meanwhile.
    yield* games.filter((game) => findSeat(game, player));
  }
}

/** Gives the file a game at a time, and lets other requests run in between. No finished game is replayed. */
export async function* formatDownload(store: Store, caller: Caller): AsyncGenerator<string> {
  const head = { kind: 'tileturn-account', format: FORMAT, exported: Date.now() };
  const account = JSON.stringify({ ...head, ...(await describeAccount(store, caller)) });
  // The object's closing brace comes after the games.
  yield `${account.slice(0, -1)},"games":[`;
  let separator = '';
  for await (const game of readOwnGames(store.db, caller.id)) {
    yield separator + JSON.stringify(await describeGame(store.db, game, caller.id));
    separator = ',';
    await nextTurn();
  }
  yield ']}';
}
