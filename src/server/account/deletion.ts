// Deleting a player. The first step shuts them out and notes that the rest is due. Each later step can be repeated, and
// is a short transaction with few locks, so a deletion holds up no move and is finished after a kill.
import type { ErasedGames } from '../../online/account-protocol.ts';
import { leaveAllGames } from '../games/leaving.ts';
import { findGame, findSeat, type Game, lockGame, updateGame, updateSeat } from '../games/queries.ts';
import { renameSeat } from '../games/seat-names.ts';
import { invalidateChats, selectMessages } from '../moderation/withheld.ts';
import { batchesOf, oneByOne } from '../one-by-one.ts';
import { signOutDevices } from '../players.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Db, GameRow } from '../store/tables.ts';
import { SECOND } from '../time.ts';

/** The time that a deletion has to itself, before the job that finishes them takes it for cut short. */
const HEAD_START = 10 * SECOND;
const CHATS_AT_ONCE = 20;
const OWNED_TABLES = ['passkey_challenges', 'opponents', 'blocks', 'ratings'] as const;

/** Whatever seats a player or stores something of theirs locks this row too, and refuses them once this is committed. */
async function markDeleted({ db }: Transaction, player: string): Promise<void> {
  const marked = await db
    .updateTable('players')
    .set({ deleted: Date.now(), name: '', chat_since: 0, chat_count: 0 })
    .where('id', '=', player)
    .where('deleted', 'is', null)
    .returning('id as player_id')
    .executeTakeFirst();
  if (!marked) return;
  await db.insertInto('deletions').values(marked).execute();
  await db.deleteFrom('passkeys').where('player_id', '=', player).execute();
  await db.deleteFrom('recovery_codes').where('player_id', '=', player).execute();
}

/** With the game locked, as when they are queued. A warning of time running low could otherwise wait for days. */
async function deleteNotices(db: Db, game: string, player: string): Promise<void> {
  await db.deleteFrom('notices').where('game_id', '=', game).where('player_id', '=', player).execute();
}

async function eraseName(transaction: Transaction, game: Game, player: string): Promise<void> {
  const seat = findSeat(game, player);
  if (!seat?.name || game.record === null) return;
  const hidden = await updateSeat(transaction, game, seat.seat, { hidden: 1 });
  await renameSeat(transaction, hidden, seat.seat, '');
  await deleteNotices(transaction.db, game.id, player);
}

async function eraseNames(store: Store, player: string, statuses: GameRow['status'][]): Promise<void> {
  const named = await store.db
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'seats.game_id')
    .select('games.id')
    .where('player_id', '=', player)
    .where('name', '!=', '')
    .where('status', 'in', statuses)
    .orderBy('updated', 'desc')
    .execute();
  await oneByOne(named, ({ id }) =>
    store.write(async (transaction) => eraseName(transaction, await lockGame(transaction, id), player)),
  );
}

/** A waiting game shows its guests' names. */
async function leaveGuestLists(store: Store, player: string): Promise<void> {
  const invited = await store.db
    .selectFrom('guests')
    .select('game_id')
    .where('player_id', '=', player)
    .execute();
  await oneByOne(invited, ({ game_id }) =>
    store.write(async (transaction) => {
      const { db, lock } = transaction;
      await lock('games', game_id);
      await db.deleteFrom('guests').where('game_id', '=', game_id).where('player_id', '=', player).execute();
      await deleteNotices(db, game_id, player);
      const game = await findGame(db, game_id);
      if (game?.status === 'waiting') await updateGame(transaction, game);
    }),
  );
}

async function eraseMessagesIn(transaction: Transaction, games: string[], player: string): Promise<void> {
  const { db } = transaction;
  const seats = db.selectFrom('seats').where('game_id', 'in', games);
  const seated = (await seats.select('player_id').distinct().execute()).map(({ player_id }) => player_id);
  await transaction.lockPlayerRows(seated);
  const own = seats.select(['game_id', 'seat']).where('player_id', '=', player).$asTuple('game_id', 'seat');
  await db
    .updateTable('messages')
    .set({ text: '', key: null })
    .where(({ eb, refTuple }) => eb(refTuple('game_id', 'seat'), 'in', own))
    .execute();
  const readers = seated.filter((other) => other !== player);
  await invalidateChats(transaction, readers);
}

/** Chats that are erased already are passed over, or their readers would drop their copies at every repeat. */
async function eraseMessages(store: Store, player: string): Promise<void> {
  const written = await selectMessages(store.db)
    .select('messages.game_id')
    .distinct()
    .where('writer.player_id', '=', player)
    .where('text', '!=', '')
    .execute();
  const games = written.map(({ game_id }) => game_id);
  await oneByOne(batchesOf(games, CHATS_AT_ONCE), (batch) =>
    store.write((transaction) => eraseMessagesIn(transaction, batch, player)),
  );
}

async function deleteRows(store: Store, player: string): Promise<void> {
  for (const table of OWNED_TABLES)
    await store.write(({ db }) => db.deleteFrom(table).where('player_id', '=', player).execute());
  await store.write(({ db }) => db.deleteFrom('blocks').where('blocked_id', '=', player).execute());
}

async function erase(store: Store, player: string): Promise<void> {
  const steps = [
    () => signOutDevices(store, player),
    // Before the resignations, whose notices would have the name.
    () => eraseNames(store, player, ['playing']),
    () => leaveAllGames(store, player),
    () => leaveGuestLists(store, player),
    () => eraseMessages(store, player),
    // After the resignations, which rate the player.
    () => deleteRows(store, player),
    // A waiting game may have begun before the player had left it.
    () => eraseNames(store, player, ['playing', 'over']),
  ];
  await oneByOne(steps, (step) => step());
  await store.write(({ db }) => db.deleteFrom('deletions').where('player_id', '=', player).execute());
}

/** Resolves once nothing is left of the player but their id and their moves. It is safe to call again. */
export async function deletePlayer(store: Store, player: string): Promise<void> {
  await store.write((transaction) => markDeleted(transaction, player));
  await erase(store, player);
}

export async function finishDeletions(store: Store): Promise<void> {
  const due = await store.db
    .selectFrom('deletions')
    .innerJoin('players', 'players.id', 'deletions.player_id')
    .select('player_id')
    .where('deleted', '<', Date.now() - HEAD_START)
    .execute();
  await oneByOne(due, ({ player_id }) => erase(store, player_id));
}

/** A device lists only its latest games, and finds by this which of its older copies have a name that is erased or replaced. */
export async function listErasedGames(db: Db, player: string): Promise<ErasedGames> {
  const games = await db
    .selectFrom('seats as mine')
    .innerJoin('seats as theirs', 'theirs.game_id', 'mine.game_id')
    .innerJoin('players', 'players.id', 'theirs.player_id')
    .innerJoin('games', 'games.id', 'mine.game_id')
    .select(['games.id', 'games.version'])
    .distinct()
    .where('mine.player_id', '=', player)
    .where('mine.hidden', '=', 0)
    .where((where) => where('theirs.name', '=', '').or('players.renamed', 'is not', null))
    .execute();
  return { games };
}
