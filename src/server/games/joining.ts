// Creating a game, and taking a seat in one: by its invitation, as its guest, or because it is open.
import { coded } from '../../core/coded-message.ts';
import type { OnlineGame, Terms, WordsInvitation } from '../../games/words/rules/online-game.ts';
import type { HasTiles } from '../../games/words/rules/tile-sets/index.ts';
import { findBlockers } from '../moderation/block-checks.ts';
import { type Caller, lockPlayer } from '../players.ts';
import { queueFirstTurn } from '../push/queue.ts';
import { Refusal } from '../refusal.ts';
import { idFor, isSameSecret, newCode, newId } from '../secrets.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Db, GameRow } from '../store/tables.ts';
import { rowUpdateFor } from './moves.ts';
import { checkOpenCount, isOpen, openFor } from './open-games.ts';
import { inviteGuests, recordOpponents } from './opponents.ts';
import {
  findGame,
  findSeat,
  type Game,
  lockGame,
  readGame,
  seatOf,
  updateGame,
  updateRematchOf,
} from './queries.ts';
import { deal } from './records.ts';
import { distinctName } from './seat-names.ts';
import { formatWaitingSnapshot } from './snapshots.ts';
import { type ListsHeld, listForNewGame, listIdOf, termsOf } from './terms.ts';
import { invitationTo, viewOf } from './views.ts';

const MOST_UNFINISHED = 100;

export type Options = Pick<
  GameRow,
  'seat_count' | 'layout' | 'rack_size' | 'time_limit' | 'challenge' | 'clock'
> &
  HasTiles;

/** Who may join a game without its invitation. */
interface Audience {
  isOpen: boolean;
  guests: string[];
}

/** Whoever takes a seat. */
export interface Entrant extends Caller {
  lists: ListsHeld;
}

const gameGone = (): Refusal =>
  new Refusal(
    'unknown',
    coded('invited-game-gone', 'That game was cancelled, or its invitation has expired.'),
  );

const offerGone = (): Refusal =>
  new Refusal('unknown', coded('offered-game-gone', 'That game is no longer on offer.'));

async function checkUnfinishedCount(db: Db, player: string): Promise<void> {
  const { count } = await db
    .selectFrom('seats')
    .innerJoin('games', 'games.id', 'seats.game_id')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('player_id', '=', player)
    .where('status', '!=', 'over')
    .executeTakeFirstOrThrow();
  if (count >= MOST_UNFINISHED)
    throw new Refusal(
      'conflict',
      coded(
        'too-many-unfinished-games',
        'You have {most} unfinished games, the most allowed. Finish or cancel one first.',
        { most: MOST_UNFINISHED },
      ),
    );
}

async function insertSeat(
  transaction: Transaction,
  id: string,
  seat: number,
  player: string,
  takenNames: string[],
): Promise<Game> {
  // The host may have renamed the player since their request came in.
  const name = distinctName(await lockPlayer(transaction, player), takenNames);
  await checkUnfinishedCount(transaction.db, player);
  const unmarked = { timed_out: 0, time_used: 0, last_read: 0, muted: 0, declined: 0, hidden: 0 } as const;
  await transaction.db
    .insertInto('seats')
    .values({ game_id: id, seat, player_id: player, name, ...unmarked })
    .execute();
  return readGame(transaction.db, id);
}

export async function insertGame(
  transaction: Transaction,
  caller: Caller,
  seat: number,
  { tiles, ...settings }: Options & Pick<GameRow, 'id' | 'lexicon' | 'rematch_of' | 'open_until'>,
): Promise<Game> {
  const { id } = settings;
  const now = Date.now();
  await transaction.db
    .insertInto('games')
    .values({
      ...settings,
      status: 'waiting',
      snapshot: formatWaitingSnapshot({ tiles }),
      version: 1,
      invite: newCode(),
      last_message: 0,
      created: now,
      updated: now,
    })
    .execute();
  transaction.notify({ type: 'game', id, players: [caller.id] });
  return insertSeat(transaction, id, seat, caller.id, []);
}

const isGuest = ({ guests = [] }: Game, player: string): boolean => guests.some(({ id }) => id === player);

/** Takes the wanted seat, or else the first that is free. The last player to join starts the game. */
export async function takeSeat(
  transaction: Transaction,
  game: Game,
  caller: Entrant,
  wanted = 0,
): Promise<Game> {
  if (findSeat(game, caller.id)) return game;
  if (game.status !== 'waiting')
    throw new Refusal(
      'conflict',
      game.status === 'over'
        ? coded('invited-game-over', 'That game is over.')
        : coded('invited-game-full', 'That game is full.'),
    );
  if ((await findBlockers(transaction.db, game, caller.id)).length > 0) throw gameGone();
  if (isGuest(game, caller.id))
    await transaction.db
      .deleteFrom('guests')
      .where('game_id', '=', game.id)
      .where('player_id', '=', caller.id)
      .execute();
  const free = [...Array(game.seat_count).keys()].filter(
    (index) => !game.seats.some(({ seat }) => seat === index),
  );
  const names = game.seats.map(({ name }) => name);
  const place = free.includes(wanted) ? wanted : Math.min(...free);
  const seated = await insertSeat(transaction, game.id, place, caller.id, names);
  // An earlier app could not check its player's words against a later list.
  const lexicon = caller.lists === 'first' ? null : game.lexicon;
  if (free.length > 1) return updateGame(transaction, seated, { lexicon });
  await recordOpponents(transaction, seated);
  if (seated.guests) await transaction.db.deleteFrom('guests').where('game_id', '=', game.id).execute();
  const players = seated.seats.map((seat) => ({ name: seat.name }));
  const loaded = deal(game.id, {
    players,
    layout: game.layout,
    rack: game.rack_size,
    lexicon: listIdOf({ ...game, lexicon }),
    ...termsOf(game),
  });
  const changes = { lexicon, ...rowUpdateFor(seated, loaded) };
  const begun = await updateGame(transaction, { ...seated, guests: undefined }, changes);
  await queueFirstTurn(transaction, begun, caller.id);
  return begun;
}

/** Tells whoever else is shown a waiting game's seats: its guests, and the players of the game before a rematch. */
export async function changeSeats<Result>(
  transaction: Transaction,
  id: string,
  change: (game: Game) => Promise<Result>,
): Promise<Result> {
  const { rematch_of } = await readGame(transaction.db, id);
  // The earlier game is always locked first, so that two writers cannot each wait for the other.
  const earlier = rematch_of === null ? undefined : await lockGame(transaction, rematch_of);
  const game = await lockGame(transaction, id);
  const result = await change(game);
  if (game.guests) transaction.notify({ type: 'invitations', players: game.guests.map((guest) => guest.id) });
  if (earlier) await updateRematchOf(transaction, earlier);
  return result;
}

async function readInvited(db: Db, id: string, invite: string): Promise<Game> {
  const game = await findGame(db, id);
  if (!game) throw gameGone();
  if (!isSameSecret(invite, game.invite))
    throw new Refusal(
      'forbidden',
      coded('invitation-wrong', 'That invitation is cut short or is for another game. Ask for it again.'),
    );
  return game;
}

/** Refuses a player who needs the game's invitation. To one who is blocked, the game seems to have been cancelled. */
async function checkOffered(db: Db, game: Game, player: string): Promise<void> {
  if (findSeat(game, player)) return;
  if (game.open_until === null && !isGuest(game, player))
    throw new Refusal('forbidden', coded('invitation-needed', 'You need an invitation to join that game.'));
  if ((await findBlockers(db, game, player)).length > 0) throw offerGone();
  if (game.status !== 'waiting')
    throw new Refusal('conflict', coded('last-seat-taken', 'Someone else has just taken the last seat.'));
  if (!isOpen(game) && !isGuest(game, player)) throw offerGone();
}

export const viewFor = (game: Game, { id }: Caller): OnlineGame => viewOf(game, seatOf(game, id));

/** A request that is sent again with its key finds the game that it made. */
export async function createGame(
  store: Store,
  caller: Entrant,
  options: Options,
  audience: Audience,
  key = newId(),
): Promise<OnlineGame> {
  const id = idFor(`${caller.id} ${key}`);
  const lexicon = listForNewGame(caller.lists, options);
  const open_until = audience.isOpen ? Date.now() + openFor(options.time_limit) : null;
  const game = await store.write(async (transaction) => {
    const { db } = transaction;
    await transaction.lock('players', caller.id);
    const made = await findGame(db, id);
    if (made) return made;
    if (audience.isOpen) await checkOpenCount(db, caller.id);
    const settings = { ...options, id, lexicon, open_until, rematch_of: null };
    const waiting = await insertGame(transaction, caller, 0, settings);
    if (audience.guests.length === 0) return waiting;
    await inviteGuests(transaction, waiting, caller.id, audience.guests);
    return readGame(db, id);
  });
  return viewFor(game, caller);
}

export async function readInvitation({ db }: Store, id: string, invite: string): Promise<WordsInvitation> {
  return invitationTo(await readInvited(db, id, invite));
}

/** `checkTerms` may refuse the caller, once they are known to be allowed a seat. */
export async function joinGame(
  store: Store,
  caller: Entrant,
  id: string,
  invite: string | undefined,
  checkTerms: (terms: Terms) => Promise<void>,
): Promise<OnlineGame> {
  if (invite !== undefined) await readInvited(store.db, id, invite);
  else if (!(await findGame(store.db, id))) throw offerGone();
  const joined = await store.write((transaction) =>
    changeSeats(transaction, id, async (game) => {
      if (invite === undefined) await checkOffered(transaction.db, game, caller.id);
      await checkTerms(termsOf(game));
      return takeSeat(transaction, game, caller);
    }),
  );
  return viewFor(joined, caller);
}

/** The game goes on waiting, since its invitation can fill the seat. */
export function declineInvitation(store: Store, player: string, id: string): Promise<void> {
  return store.write(async (transaction) => {
    const { db, lock, notify } = transaction;
    await lock('games', id);
    const game = await findGame(db, id);
    if (!game || !isGuest(game, player)) throw offerGone();
    const { numUpdatedRows } = await db
      .updateTable('guests')
      .set({ declined: 1 })
      .where('game_id', '=', id)
      .where('player_id', '=', player)
      .where('declined', '=', 0)
      .executeTakeFirst();
    if (numUpdatedRows > 0) await updateGame(transaction, game);
    notify({ type: 'invitations', players: [player] });
  });
}
