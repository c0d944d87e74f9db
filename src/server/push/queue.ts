// Queues notices, in the transaction of the change that they tell of. Each function runs one statement at most.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { timeWarningOf } from '../../games/words/rules/time-warning.ts';
import { revisionOf } from '../../online/push-protocol.ts';
import type { Game } from '../games/queries.ts';
import { snapshotOf } from '../games/snapshots.ts';
import type { Transaction } from '../store/store.ts';
import type { GameRow, NoticeRow } from '../store/tables.ts';
import { SECOND } from '../time.ts';

/**
 * How long a page has to say that the game is on screen, even by polling. Only its word cancels a notice, since a
 * player who has lost their signal or closed the page still counts as present for a while.
 */
export const WAIT_FOR_PAGE = 5 * SECOND;

interface Wanted {
  player: string;
  kind: NoticeRow['kind'];
  at: number;
}

type Revised = Pick<GameRow, 'id' | 'version' | 'last_message'>;

export function timeWarningIn(game: GameRow): ReturnType<typeof timeWarningOf> {
  const runningClock = game.clock_since === null ? null : game.clock;
  return timeWarningOf({ deadline: game.deadline, timeLimit: game.time_limit, runningClock });
}

/** Each of a player's subscribed devices gets a row, in the place of any of that kind for the game. */
async function insert(
  { db, defer }: Transaction,
  game: Revised,
  wanted: Wanted[],
  device?: string,
): Promise<void> {
  if (wanted.length === 0) return;
  const rows = wanted.map(({ player, kind, at }) => sql`(${player}, ${kind}, cast(${at} as bigint))`);
  // Ids that begin with the time lie together in their index, so a commit writes fewer pages.
  const idPrefix = `${Date.now()}-${randomUUID()}`;
  // A time warning is queued hours ahead, when nobody knows if its player will be present, so it always waits for a page.
  const statement = sql`
    with wanted (player_id, kind, due) as (values ${sql.join(rows)})
    insert into notices (game_id, device_id, kind, id, player_id, service, revision, due, tries)
    select ${game.id}, device_id, kind, ${idPrefix} || device_id || kind, wanted.player_id, service,
      cast(${revisionOf(game.version, game.last_message)} as integer),
      due + case when kind = 'time' or present_until > due then ${sql.lit(WAIT_FOR_PAGE)} else 0 end, 0
    from wanted
    join push_subscriptions on push_subscriptions.player_id = wanted.player_id
    join players on players.id = wanted.player_id
    where (kind <> 'chat' or chat = 1) ${device ? sql`and device_id = ${device}` : sql``}
    on conflict (game_id, device_id, kind) do update
    set id = excluded.id, revision = excluded.revision, due = excluded.due, service = excluded.service, tries = 0
  `;
  await defer(statement.compile(db));
}

function noticesNow(kind: Wanted['kind'], players: string[]): Wanted[] {
  return players.map((player) => ({ player, kind, at: Date.now() }));
}

/** A turn that begins with little time left has only its own notice. */
function timeWarningFor(game: Game, player: string | undefined): Wanted[] {
  const warning = timeWarningIn(game);
  return player && warning && warning.at > Date.now() ? [{ player, kind: 'time', at: warning.at }] : [];
}

function turnNotices(game: Game, player: string | undefined, actor: string | undefined): Wanted[] {
  return [...noticesNow('turn', player && player !== actor ? [player] : []), ...timeWarningFor(game, player)];
}

const playerToMove = (game: Game): string | undefined => game.seats[snapshotOf(game).toPlay]?.player_id;

/** Tells of a move, a resignation or a time-out. Whoever made it is told nothing. */
export function queueAfterMove(transaction: Transaction, before: Game, after: Game): Promise<void> {
  const [was, is] = [snapshotOf(before), snapshotOf(after)];
  const playerAt = (seat: number): string | undefined => after.seats[seat]?.player_id;
  const leaver = is.resigned.findIndex((isOut, seat) => isOut && !was.resigned[seat]);
  const isTimeUp = before.deadline !== null && before.deadline <= Date.now();
  const actor = isTimeUp ? undefined : playerAt(leaver < 0 ? was.toPlay : leaver);

  const ended = after.seats
    .filter(({ seat, player_id }) => player_id !== actor && (is.over ? !was.resigned[seat] : seat === leaver))
    .map(({ player_id }) => player_id);
  const isNewTurn = !is.over && is.toPlay !== was.toPlay;
  return insert(transaction, after, [
    ...noticesNow('ending', ended),
    ...(isNewTurn ? turnNotices(after, playerAt(is.toPlay), actor) : []),
  ]);
}

/** For a game that has just been dealt, because `joiner` took its last seat. */
export function queueFirstTurn(transaction: Transaction, game: Game, joiner: string): Promise<void> {
  return insert(transaction, game, turnNotices(game, playerToMove(game), joiner));
}

/** For a turn whose time has been cut, or for one `device` that has subscribed during it. */
export function queueTimeWarning(transaction: Transaction, game: Game, device?: string): Promise<void> {
  return insert(transaction, game, timeWarningFor(game, playerToMove(game)), device);
}

/** A rematch belongs to the game before it, where it is accepted. */
export function queueNotice(
  transaction: Transaction,
  game: Revised,
  kind: 'rematch' | 'invitation' | 'chat',
  players: string[],
): Promise<void> {
  return insert(transaction, game, noticesNow(kind, players));
}
