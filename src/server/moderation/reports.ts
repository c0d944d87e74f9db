// Reports to the host. Each holds its own copy of the game, so that nothing the reported player does can change it.
import { coded } from '../../core/coded-message.ts';
import type { Turn } from '../../games/words/rules/state.ts';
import type { ChatMessage } from '../../online/protocol.ts';
import { REPORT_DAYS, type Report } from '../../online/safety.ts';
import { type Game, readGame, seatOf } from '../games/queries.ts';
import { openRecord } from '../games/records.ts';
import { type Caller, lockPlayer } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { idFor } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import type { Db, ReportRow } from '../store/tables.ts';
import { DAY } from '../time.ts';
import { readOtherPlayer } from './blocking.ts';

const MOST_OPEN = 20;
const MOST_MESSAGES = 500;

/** What every player of the game has seen, and no rack: the host may be one of them. */
export interface GameCopy {
  format: 1;
  seats: { seat: number; player: string; name: string }[];
  turns: Pick<Turn, 'seat' | 'type' | 'words' | 'score'>[];
  messages: Omit<ChatMessage, 'key'>[];
}

export function parseGameCopy(text: string): GameCopy {
  return JSON.parse(text);
}

async function copyGame(db: Db, { id, seats, record }: Game): Promise<GameCopy> {
  const latest = await db
    .selectFrom('messages')
    .select(['number', 'seat', 'text', 'sent'])
    .where('game_id', '=', id)
    .where('text', '!=', '')
    .orderBy('number', 'desc')
    .limit(MOST_MESSAGES)
    .execute();
  const log = record === null ? [] : openRecord(id, record).state.log;
  return {
    format: 1,
    seats: seats.map(({ seat, player_id, name }) => ({ seat, player: player_id, name })),
    turns: log.map(({ seat, type, words, score }) => ({ seat, type, words, score })),
    messages: latest.reverse(),
  };
}

/** Neither a flood of later messages nor a deletion takes away what was first reported. */
function extendCopy(first: GameCopy, later: GameCopy): GameCopy {
  const known = first.messages.at(-1)?.number ?? 0;
  const all = [...first.messages, ...later.messages.filter(({ number }) => number > known)];
  const messages = [...all.slice(0, MOST_MESSAGES), ...all.slice(MOST_MESSAGES).slice(-MOST_MESSAGES)];
  const seats = later.seats.map((seat) => ({
    ...seat,
    name: seat.name || (first.seats.find(({ player }) => player === seat.player)?.name ?? ''),
  }));
  return { ...later, seats, messages };
}

/** Gives undefined if the repeat adds nothing. */
function mergeRepeat(earlier: ReportRow, repeat: ReportRow, copy?: GameCopy): ReportRow | undefined {
  const reason = repeat.reason || earlier.reason;
  const game_copy =
    earlier.game_copy && copy ? JSON.stringify(extendCopy(parseGameCopy(earlier.game_copy), copy)) : null;
  // The host has yet to see the name that was first reported.
  const { reported_name } = earlier.closed === null ? earlier : repeat;
  const isSame =
    reason === earlier.reason && game_copy === earlier.game_copy && reported_name === earlier.reported_name;
  return isSame ? undefined : { ...repeat, reason, game_copy, reported_name };
}

async function checkOpenReportCount(db: Db, reporter: string, id: string): Promise<void> {
  const open = await db
    .selectFrom('reports')
    .select('id')
    .where('reporter_id', '=', reporter)
    .where('closed', 'is', null)
    .where('id', '!=', id)
    .execute();
  if (open.length >= MOST_OPEN)
    throw new Refusal(
      'conflict',
      coded('too-many-reports', 'The host has yet to deal with {most} of your reports. Try again later.', {
        most: MOST_OPEN,
      }),
    );
}

async function readSharedGame(db: Db, id: string, reporter: string, reported: string): Promise<Game> {
  const game = await readGame(db, id);
  seatOf(game, reporter);
  if (!game.seats.some(({ player_id }) => player_id === reported))
    throw new Refusal('invalid', coded('reported-not-seated', 'That player is not in this game.'));
  return game;
}

/** One reporter has one report of a player in a game. Resolves with its id, unless it has told the host nothing new. */
export function sendReport(
  store: Store,
  caller: Caller,
  { player, game, reason = '' }: Report,
): Promise<string | undefined> {
  const id = idFor(`report ${caller.id} ${player} ${game ?? ''}`);
  return store.write(async (transaction) => {
    const { db } = transaction;
    const reporter_name = await lockPlayer(transaction, caller.id);
    const shared = game === undefined ? undefined : await readSharedGame(db, game, caller.id, player);
    const copy = shared && (await copyGame(db, shared));
    const reported = await readOtherPlayer(db, caller.id, player);
    const fresh: ReportRow = {
      id,
      reporter_id: caller.id,
      reporter_name,
      reported_id: reported.id,
      reported_name: reported.name,
      reason,
      game_id: game ?? null,
      game_copy: copy ? JSON.stringify(copy) : null,
      sent: Date.now(),
      closed: null,
    };
    const earlier = await findReport(db, id);
    const row = earlier ? mergeRepeat(earlier, fresh, copy) : fresh;
    if (!row) return undefined;
    await checkOpenReportCount(db, caller.id, id);
    await db
      .insertInto('reports')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    return id;
  });
}

export function findReport(db: Db, id: string): Promise<ReportRow | undefined> {
  return db.selectFrom('reports').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The oldest first, without their copies. */
export function listReports(db: Db, withClosed: boolean): Promise<Omit<ReportRow, 'game_copy'>[]> {
  return db
    .selectFrom('reports')
    .select(['id', 'reporter_id', 'reporter_name', 'reported_id', 'reported_name'])
    .select(['reason', 'game_id', 'sent', 'closed'])
    .$if(!withClosed, (query) => query.where('closed', 'is', null))
    .orderBy('sent')
    .execute();
}

/** Resolves with whether there is such a report. */
export function closeReport(store: Store, id: string): Promise<boolean> {
  return store.write(async ({ db }) => {
    const closed = await db
      .updateTable('reports')
      .set({ closed: Date.now() })
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst();
    return closed !== undefined;
  });
}

export async function eraseOldReports(store: Store): Promise<void> {
  const cutOff = Date.now() - REPORT_DAYS * DAY;
  await store.write(({ db }) => db.deleteFrom('reports').where('sent', '<', cutOff).execute());
}
