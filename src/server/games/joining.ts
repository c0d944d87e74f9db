// Creating a game, and joining one by invitation or as a rematch.
import { coded } from '../../core/coded-message.ts';
import type { OnlineGame, WordsInvitation } from '../../games/words/rules/online-game.ts';
import { LONGEST_NAME } from '../../games/words/rules/players.ts';
import type { HasTiles } from '../../games/words/rules/tile-sets/index.ts';
import type { Caller } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { idFor, isSameSecret, newCode, newId } from '../secrets.ts';
import type { Store, Transaction } from '../store/store.ts';
import type { Db, GameRow } from '../store/tables.ts';
import { rowUpdateFor } from './moves.ts';
import {
  findGame,
  findSeat,
  type Game,
  lockGame,
  readGame,
  seatOf,
  updateGame,
  updateSeat,
} from './queries.ts';
import { deal } from './records.ts';
import { formatWaitingSnapshot, tilesFieldOf } from './snapshots.ts';
import { type ListsHeld, listForNewGame, listIdOf, termsOf } from './terms.ts';
import { invitationTo, viewOf } from './views.ts';

const MOST_UNFINISHED = 100;

export type Options = Pick<
  GameRow,
  'seat_count' | 'layout' | 'rack_size' | 'time_limit' | 'challenge' | 'clock'
> &
  HasTiles;

/** Whoever takes a seat. */
export interface Entrant extends Caller {
  lists: ListsHeld;
}

async function checkRoom({ db, lock }: Transaction, player: string): Promise<void> {
  await lock('players', player);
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

/** Two players called Sam become Sam and Sam 2. */
function distinctName(wanted: string, taken: string[]): string {
  const stem = [...wanted]
    .slice(0, LONGEST_NAME - 2)
    .join('')
    .trim();
  const isFree = (name: string): boolean =>
    !taken.some((other) => other.toLowerCase() === name.toLowerCase());
  return [wanted, `${stem} 2`, `${stem} 3`].find(isFree) ?? `${stem} 4`;
}

async function insertSeat(
  transaction: Transaction,
  id: string,
  seat: number,
  player: string,
  name: string,
): Promise<Game> {
  await checkRoom(transaction, player);
  const unmarked = { timed_out: 0, time_used: 0, last_read: 0, muted: 0, declined: 0, hidden: 0 } as const;
  await transaction.db
    .insertInto('seats')
    .values({ game_id: id, seat, player_id: player, name, ...unmarked })
    .execute();
  return readGame(transaction.db, id);
}

async function insertGame(
  transaction: Transaction,
  caller: Caller,
  seat: number,
  { tiles, ...settings }: Options & Pick<GameRow, 'id' | 'lexicon' | 'rematch_of'>,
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
  return insertSeat(transaction, id, seat, caller.id, caller.name);
}

/** Takes the wanted seat, or else the first that is free. The last player to join starts the game. */
async function takeSeat(transaction: Transaction, game: Game, caller: Entrant, wanted = 0): Promise<Game> {
  if (findSeat(game, caller.id)) return game;
  if (game.status !== 'waiting')
    throw new Refusal(
      'conflict',
      game.status === 'over'
        ? coded('invited-game-over', 'That game is over.')
        : coded('invited-game-full', 'That game is full.'),
    );
  const free = [...Array(game.seat_count).keys()].filter(
    (index) => !game.seats.some(({ seat }) => seat === index),
  );
  const name = distinctName(
    caller.name,
    game.seats.map((seat) => seat.name),
  );
  const place = free.includes(wanted) ? wanted : Math.min(...free);
  const seated = await insertSeat(transaction, game.id, place, caller.id, name);
  // An earlier app could not check its player's words against a later list.
  const lexicon = caller.lists === 'first' ? null : game.lexicon;
  if (free.length > 1) return updateGame(transaction, seated, { lexicon });
  const players = seated.seats.map((seat) => ({ name: seat.name }));
  const loaded = deal(game.id, {
    players,
    layout: game.layout,
    rack: game.rack_size,
    lexicon: listIdOf({ ...game, lexicon }),
    ...termsOf(game),
  });
  return updateGame(transaction, seated, { lexicon, ...rowUpdateFor(seated, loaded) });
}

/** A finished game shows who has joined its rematch, so it gains a version with every change to those seats. */
export async function changeSeats<Result>(
  transaction: Transaction,
  id: string,
  change: (game: Game) => Promise<Result>,
): Promise<Result> {
  const { rematch_of } = await readGame(transaction.db, id);
  // The earlier game is always locked first, so that two writers cannot each wait for the other.
  const earlier = rematch_of === null ? undefined : await lockGame(transaction, rematch_of);
  const result = await change(await lockGame(transaction, id));
  if (earlier) await updateGame(transaction, earlier);
  return result;
}

async function readInvited(db: Db, id: string, invite: string): Promise<Game> {
  const game = await findGame(db, id);
  if (!game)
    throw new Refusal(
      'unknown',
      coded('invited-game-gone', 'That game was cancelled, or its invitation has expired.'),
    );
  if (!isSameSecret(invite, game.invite))
    throw new Refusal(
      'forbidden',
      coded('invitation-wrong', 'That invitation is cut short or is for another game. Ask for it again.'),
    );
  return game;
}

const viewFor = (game: Game, { id }: Caller): OnlineGame => viewOf(game, seatOf(game, id));

/** A request that is sent again with its key finds the game that it made. */
export async function createGame(
  store: Store,
  caller: Entrant,
  options: Options,
  key = newId(),
): Promise<OnlineGame> {
  const id = idFor(`${caller.id} ${key}`);
  const lexicon = listForNewGame(caller.lists, options);
  const game = await store.write(async (transaction) => {
    await transaction.lock('players', caller.id);
    return (
      (await findGame(transaction.db, id)) ??
      insertGame(transaction, caller, 0, { ...options, id, lexicon, rematch_of: null })
    );
  });
  return viewFor(game, caller);
}

export async function readInvitation({ db }: Store, id: string, invite: string): Promise<WordsInvitation> {
  return invitationTo(await readInvited(db, id, invite));
}

export async function joinGame(
  store: Store,
  caller: Entrant,
  id: string,
  invite: string,
): Promise<OnlineGame> {
  await readInvited(store.db, id, invite);
  const joined = await store.write((transaction) =>
    changeSeats(transaction, id, (game) => takeSeat(transaction, game, caller)),
  );
  return viewFor(joined, caller);
}

/** Each seat moves up one, so another player opens. */
export async function joinRematch(store: Store, caller: Entrant, id: string): Promise<OnlineGame> {
  const next = await store.write(async (transaction) => {
    const game = await lockGame(transaction, id);
    const { seat_count, layout, rack_size, time_limit, challenge, clock } = game;
    const seat = (seatOf(game, caller.id).seat + seat_count - 1) % seat_count;
    if (game.status !== 'over')
      throw new Refusal('conflict', coded('rematch-too-early', 'The game is not over yet.'));
    if (game.rematch !== null)
      return changeSeats(transaction, game.rematch, (waiting) =>
        takeSeat(transaction, waiting, caller, seat),
      );
    // Those who turned down an earlier offer are asked again.
    await transaction.db.updateTable('seats').set({ declined: 0 }).where('game_id', '=', id).execute();
    await updateGame(transaction, game);
    const options = { seat_count, layout, rack_size, time_limit, challenge, clock, ...tilesFieldOf(game) };
    const lexicon = listForNewGame(caller.lists, options, game.lexicon);
    return insertGame(transaction, caller, seat, { ...options, id: newId(), lexicon, rematch_of: id });
  });
  return viewFor(next, caller);
}

/** The rematch goes on waiting, since its invitation can fill the seat. */
export function declineRematch(store: Store, caller: Caller, id: string): Promise<OnlineGame> {
  return store.write(async (transaction) => {
    const game = await lockGame(transaction, id);
    const { seat } = seatOf(game, caller.id);
    if (game.rematch === null) return viewFor(game, caller);
    const declined = await updateSeat(transaction, game, seat, { declined: 1 });
    return viewFor(await updateGame(transaction, declined), caller);
  });
}
