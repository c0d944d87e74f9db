import { type Kysely, sql } from 'kysely';
import { fromZero, needed } from './columns.ts';

export async function addClubPlay(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('games').addColumn('lexicon', 'text').execute();
  await schema.alterTable('games').addColumn('challenge', 'text').execute();
  await schema.alterTable('games').addColumn('clock', 'integer').execute();
  await schema.alterTable('games').addColumn('clock_since', 'bigint').execute();
  await schema.alterTable('seats').addColumn('time_used', 'integer', fromZero).execute();
  await schema.createIndex('games_by_clock').on('games').columns(['status', 'clock']).execute();
  await schema.createTable('heartbeat').addColumn('time', 'bigint', needed).execute();
  await sql`insert into heartbeat values (0)`.execute(db);
}
