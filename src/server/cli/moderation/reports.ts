import {
  closeReport,
  findReport,
  type GameCopy,
  listReports,
  parseGameCopy,
} from '../../moderation/reports.ts';
import type { Store } from '../../store/store.ts';
import type { Db } from '../../store/tables.ts';
import { formatTable, formatTime, printable, quoteText } from './terminal.ts';

const noSuchReport = (id: string): Error =>
  new Error(`There is no report ${quoteText(id)}. "reports list --all" gives their ids.`);

export async function list({ db }: Store, withClosed: boolean): Promise<string> {
  const reports = await listReports(db, withClosed);
  if (reports.length === 0) return withClosed ? 'There are no reports.' : 'There are no open reports.';
  const rows = reports.map(({ id, sent, closed, reported_name, reporter_name }) => [
    id,
    formatTime(sent),
    closed === null ? 'open' : 'closed',
    `${quoteText(reported_name)}, by ${quoteText(reporter_name)}`,
  ]);
  return formatTable([['Report', 'Sent', 'State', 'Player'], ...rows]);
}

/** The name in the report, and what has become of the player since. */
async function describePlayer(db: Db, id: string, name: string): Promise<string> {
  const now = await db
    .selectFrom('players')
    .select(['name', 'banned', 'deleted'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const changes = [
    ...(now.deleted === null && now.name !== name ? [`now called ${quoteText(now.name)}`] : []),
    ...(now.banned === null ? [] : ['banned']),
    ...(now.deleted === null ? [] : ['deleted']),
  ];
  return `${id}  ${[quoteText(name), ...changes].join(', ')}`;
}

/** Seats are told apart by their numbers, since one player may take a name that looks like another's. */
function formatGame({ seats, turns, messages }: GameCopy): string[] {
  const seatRows = seats.map(({ seat, player, name }) => [`Seat ${seat + 1}`, player, quoteText(name)]);
  const turnRows = turns.map(({ seat, type, words, score }) => [
    `Seat ${seat + 1}`,
    String(score),
    [type, ...words.map(printable)].join(' '),
  ]);
  const nameAt = (seat: number): string => seats.find((each) => each.seat === seat)?.name ?? '';
  const messageRows = messages.map(({ sent, seat, text }) => [
    formatTime(sent),
    `Seat ${seat + 1}`,
    `${quoteText(nameAt(seat))}: ${quoteText(text)}`,
  ]);
  return [
    `Players\n${formatTable(seatRows)}`,
    `Moves\n${formatTable(turnRows) || 'None'}`,
    `Chat\n${formatTable(messageRows) || 'None'}`,
  ];
}

export async function read({ db }: Store, id: string): Promise<string> {
  const report = await findReport(db, id);
  if (!report) throw noSuchReport(id);
  const { sent, closed, reason, game_id, game_copy } = report;
  const head = formatTable([
    ['Report', report.id],
    ['Sent', formatTime(sent)],
    ['State', closed === null ? 'open' : `closed ${formatTime(closed)}`],
    ['Player', await describePlayer(db, report.reported_id, report.reported_name)],
    ['By', await describePlayer(db, report.reporter_id, report.reporter_name)],
    ['Reason', reason ? quoteText(reason) : 'none given'],
    ['Game', game_id ?? 'none'],
  ]);
  return [head, ...(game_copy === null ? [] : formatGame(parseGameCopy(game_copy)))].join('\n\n');
}

export async function close(store: Store, id: string): Promise<string> {
  if (!(await closeReport(store, id))) throw noSuchReport(id);
  return `Closed the report ${id}.`;
}
