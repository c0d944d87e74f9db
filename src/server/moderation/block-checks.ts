// Whether players are kept apart. A block is made by one player, and works both ways.
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { coded } from '../../core/coded-message.ts';
import { Refusal } from '../refusal.ts';
import type { Db, SeatRow } from '../store/tables.ts';

/** A player's id, or a column that holds one. */
type Player = string | Expression<string>;

/** The condition that either has blocked the other. */
export function eitherBlocks(one: Player, other: Player): RawBuilder<SqlBool> {
  return sql<SqlBool>`exists (
    select 1 from blocks
    where (blocks.player_id = ${one} and blocks.blocked_id = ${other})
       or (blocks.player_id = ${other} and blocks.blocked_id = ${one})
  )`;
}

/** Those of `others` who have blocked the player, or whom the player has blocked. */
export async function findBlocked(db: Db, player: string, others: readonly string[]): Promise<string[]> {
  if (others.length === 0) return [];
  const rows = await db
    .selectFrom('players')
    .select('id')
    .where('id', 'in', others)
    .where(eitherBlocks(player, sql.ref('players.id')))
    .execute();
  return rows.map(({ id }) => id);
}

export async function hasBlockAmong(db: Db, players: readonly string[]): Promise<boolean> {
  const block = await db
    .selectFrom('blocks')
    .select('created')
    .where('player_id', 'in', players)
    .where('blocked_id', 'in', players)
    .executeTakeFirst();
  return block !== undefined;
}

/** Refuses a player who has blocked someone in a game. Gives those in it who have blocked the player. */
export async function findBlockers(
  db: Db,
  { seats }: { seats: Pick<SeatRow, 'player_id'>[] },
  player: string,
): Promise<string[]> {
  const seated = seats.map(({ player_id }) => player_id);
  const blocked = await findBlocked(db, player, seated);
  if (blocked.length === 0) return [];
  const own = await db
    .selectFrom('blocks')
    .select('blocked_id')
    .where('player_id', '=', player)
    .where('blocked_id', 'in', blocked)
    .executeTakeFirst();
  if (own)
    throw new Refusal('conflict', coded('game-has-blocked', 'You have blocked a player in that game.'));
  return blocked;
}
