import { type Kysely, type Migration, Migrator } from 'kysely';
import { messageOf } from '../../core/error-messages.ts';
import { createPlayersAndGames } from './migrations/001-players-and-games.ts';
import { addRetriesAndChatCounts } from './migrations/002-sign-in-retries-and-chat-counts.ts';
import { addClubPlay } from './migrations/003-challenges-and-clocks.ts';
import type { Store } from './store.ts';
import type { Db } from './tables.ts';

const FIRST = '001-players-and-games';

/** Hosts' databases have been through these, so one that is released never changes: add the next. */
const MIGRATIONS: Record<string, Migration> = {
  [FIRST]: { up: createPlayersAndGames },
  '002-sign-in-retries-and-chat-counts': { up: addRetriesAndChatCounts },
  '003-challenges-and-clocks': { up: addClubPlay },
};

/** Version 0.1 noted its migration in Kysely's default table, where it stops any other program that uses Kysely. */
type DefaultTables = { kysely_migration: { name: string } };

/** PostgreSQL's codes for a missing table, a missing column, and a table that is closed to this user. */
const NOT_OUR_TABLE = ['42P01', '42703', '42501'];

async function isNotedInDefaultTable(db: Db): Promise<boolean> {
  try {
    const notes = db.withTables<DefaultTables>().selectFrom('kysely_migration').select('name');
    return (await notes.where('name', '=', FIRST).executeTakeFirst()) !== undefined;
  } catch (error) {
    if (NOT_OUR_TABLE.includes(Object(error).code) || /^no such /.test(messageOf(error))) return false;
    throw error;
  }
}

/** It stands in for the first migration, so the note moves in one transaction. The table may be shared, and stays. */
const MOVE_NOTE: Migration = {
  async up(db: Kysely<DefaultTables>) {
    await db.deleteFrom('kysely_migration').where('name', '=', FIRST).execute();
  },
};

/** Brings a database up to date, wholly or not at all. Instances that start together take turns. */
export async function migrate({ db, findSchema }: Store): Promise<void> {
  const migrations = (await isNotedInDefaultTable(db)) ? { ...MIGRATIONS, [FIRST]: MOVE_NOTE } : MIGRATIONS;
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: 'tileturn_migration',
    migrationLockTableName: 'tileturn_migration_lock',
    // Without it, Kysely takes a table of that name in any schema for this one.
    migrationTableSchema: await findSchema(),
  }).migrateToLatest();
  if (!error) return;
  const cause = messageOf(error);
  if (/previously executed migration .* is missing/.test(cause))
    throw new Error('It is from a newer version of Tileturn, and has been left as it is.');
  if (/already exists/.test(cause))
    throw new Error(
      `Another program uses a name that Tileturn needs: ${cause}. Give Tileturn a database or a schema of its own.`,
    );
  throw error;
}
