// All that a client is ever sent of a game is made here. Fields are listed, so that a new column stays private.

import { viewFor } from '../../games/words/rules/index.ts';
import { parseLayout } from '../../games/words/rules/layouts.ts';
import type { OnlineGame, WordsInvitation, WordsSummary } from '../../games/words/rules/online-game.ts';
import { tileSetOf } from '../../games/words/rules/tile-sets/index.ts';
import type { ChatStatus, GameList } from '../../online/protocol.ts';
import type { Caller } from '../players.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { type Game, readGame, readGames, type Seat, seatOf } from './queries.ts';
import { openRecord } from './records.ts';
import { snapshotOf } from './snapshots.ts';
import { listIdOf, termsOf } from './terms.ts';

/** A deleted player's seat has no name, which an earlier app would take for a free one. Later apps translate this. */
const nameOf = ({ name }: Seat): string => name || 'Deleted player';

/** One value for each seat, taken or free. */
function bySeat<Value>(game: Game, read: (seat: Seat | undefined) => Value): Value[] {
  return Array.from({ length: game.seat_count }, (_, index) =>
    read(game.seats.find(({ seat }) => seat === index)),
  );
}

export function chatStatusOf(game: Game, seat: Seat): ChatStatus {
  const { last_read: read, unread, muted, chat_edition: edition } = seat;
  return { last: game.last_message, read, unread, muted: muted === 1, ...(edition > 0 && { edition }) };
}

/** To take a game off one's list is to turn its rematch down. */
function rematchOf({ seats, rematch_status }: Game, id: string): WordsSummary['rematch'] {
  const where = (fits: (seat: Seat) => unknown): number[] => seats.filter(fits).map(({ seat }) => seat);
  return {
    id,
    seats: where(({ hasRematched }) => hasRematched),
    declined: where(({ hasRematched, declined, hidden }) => !hasRematched && (declined || hidden)),
    full: rematch_status !== 'waiting',
  };
}

function summaryOf(game: Game, seat: Seat): WordsSummary {
  const { id, status, version, updated, deadline, invite, rematch } = game;
  return {
    id,
    status,
    version,
    updated,
    deadline,
    seat: seat.seat,
    players: bySeat(game, (other) => (other ? { name: nameOf(other) } : {})),
    playerIds: bySeat(game, (other) => (other?.name ? other.player_id : null)),
    rackSize: game.rack_size,
    layout: parseLayout(game.layout),
    timeLimit: game.time_limit,
    ...(game.clock !== null && {
      clocks: { used: bySeat(game, (other) => other?.time_used ?? 0), since: game.clock_since },
    }),
    present: bySeat(game, (other) => Boolean(other?.isPresent && !other.hidden)),
    chat: chatStatusOf(game, seat),
    ...snapshotOf(game),
    ...termsOf(game),
    ...(game.ratings !== null && { ratings: JSON.parse(game.ratings) }),
    ...(status === 'waiting' && { invite }),
    ...(status === 'waiting' && game.open_until !== null && { open: true }),
    ...(game.guests && { guests: game.guests }),
    ...(rematch !== null && { rematch: rematchOf(game, rematch) }),
  };
}

export function viewOf(game: Game, seat: Seat): OnlineGame {
  const summary = summaryOf(game, seat);
  if (game.record === null) {
    const held = bySeat(game, () => 0);
    const set = tileSetOf(summary);
    return {
      ...summary,
      lexicon: listIdOf(game),
      scoreless: 0,
      rack: '',
      held,
      inBag: set.all.length,
      log: [],
    };
  }
  const { state, made } = openRecord(game.id, game.record);
  const { lexicon, scoreless, rack, held, inBag, log, over, challengeable } = viewFor(state, seat.seat);
  return {
    lexicon,
    scoreless,
    rack,
    held,
    inBag,
    ...summary,
    ...(challengeable && { challengeable }),
    ...(game.challenge && {
      ownMoves: made.flatMap(({ seat: mover, move }, turn) => (mover === seat.seat ? [{ turn, move }] : [])),
    }),
    log: log.map((line) =>
      line.type === 'resign' && game.seats[line.seat]?.timed_out ? { ...line, timedOut: true } : line,
    ),
    ...(over && { record: game.record }),
  };
}

export async function readView({ db }: Store, caller: Caller, id: string): Promise<OnlineGame> {
  const game = await readGame(db, id);
  return viewOf(game, seatOf(game, caller.id));
}

export function invitationTo(game: Game): WordsInvitation {
  return {
    status: game.status,
    names: bySeat(game, (seat) => (seat ? nameOf(seat) : null)),
    layout: parseLayout(game.layout),
    rackSize: game.rack_size,
    timeLimit: game.time_limit,
    ...termsOf(game),
    ...(game.status === 'waiting' && game.open_until !== null && { open: true }),
  };
}

/** It is one statement, so that a game which ends meanwhile is in one part or the other. */
function listedIds(db: Db, player: string, finished: number) {
  const listed = db
    .selectFrom('seats as mine')
    .innerJoin('games as own', 'own.id', 'mine.game_id')
    .select('own.id')
    .where('mine.player_id', '=', player)
    .where('mine.hidden', '=', 0);
  const finishedIds = listed.where('own.status', '=', 'over').orderBy('own.updated', 'desc').limit(finished);
  return listed
    .where('own.status', '!=', 'over')
    .unionAll(db.selectFrom(finishedIds.as('latest')).select('latest.id'));
}

/** How many games `listGames` would give, for a small part of its work. */
export async function countListed({ db }: Store, player: string, finished: number): Promise<number> {
  const { count } = await db
    .selectFrom(listedIds(db, player, finished).as('listed'))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function listGames(
  { db }: Store,
  { id: player, name }: Caller,
  finished: number,
): Promise<GameList> {
  // One more than was asked for shows whether there are more.
  const games = await readGames(db, (where) => where('games.id', 'in', listedIds(db, player, finished + 1)));
  const summaries = games.map((game) => summaryOf(game, seatOf(game, player)));
  const ended = summaries.filter(({ over }) => over);
  return {
    games: [...summaries.filter(({ over }) => !over), ...ended.slice(0, finished)],
    more: ended.length > finished,
    name,
    now: Date.now(),
  };
}
