import { type Kysely, type Migration, Migrator } from 'kysely';
import { messageOf } from '../../core/error-messages.ts';
import { createPlayersAndGames } from './migrations/001-players-and-games.ts';
import { addRetriesAndChatCounts } from './migrations/002-sign-in-retries-and-chat-counts.ts';
import { addClubPlay } from './migrations/003-challenges-and-clocks.ts';
import { addPush } from './migrations/004-push.ts';
import { addRecovery } from './migrations/005-recovery.ts';
import { addOpenGames } from './migrations/006-open-games.ts';
import { addRatings } from './migrations/007-ratings.ts';
import { addModeration } from './migrations/008-moderation.ts';
import type { Store } from './store.ts';
import type { Db } from './tables.ts';

const FIRST = '001-players-and-games';

/** Hosts' databases have been through these, so one that is released never changes: add the next. */
const MIGRATIONS: Record<string, Migration> = {
  [FIRST]: { up: createPlayersAndGames },
  '002-sign-in-retries-and-chat-counts': { up: addRetriesAndChatCounts },
  '003-challenges-and-clocks': { up: addClubPlay },
  '004-push': { up: addPush },
  '005-recovery': { up: addRecovery },
  '006-open-games': { up: addOpenGames },
  '007-ratings': { up: addRatings },
  '008-moderation': { up: addModeration },
};

export const LATEST_MIGRATION = Object.keys(MIGRATIONS).at(-1) ?? FIRST;

const FROM_NEWER_VERSION = 'It is from a newer version of Tileturn, and has been left as it is.';

/** Version 0.1 noted its migration in Kysely's default table, where it stops any other program that uses Kysely. */
type NoteTables = Record<'kysely_migration' | 'tileturn_migration', { name: string }>;

/** PostgreSQL's codes for a missing table, a missing column, and a table that is closed to this user. */
const NOT_OUR_TABLE = ['42P01', '42703', '42501'];

async function notesIn(db: Db, table: keyof NoteTables): Promise<string[]> {
  try {
    const notes = await db
      .withTables<NoteTables>()
      .selectFrom(table)
      .select('name')
      .orderBy('name')
      .execute();
    return notes.map(({ name }) => name);
  } catch (error) {
    if (NOT_OUR_TABLE.includes(Object(error).code) || /^no such /.test(messageOf(error))) return [];
    throw error;
  }
}

async function isNotedInDefaultTable(db: Db): Promise<boolean> {
  return (await notesIn(db, 'kysely_migration')).includes(FIRST);
}

/** The last migration that a database has been through, if it is Tileturn's. Throws if this version lacks it. */
export async function lastMigrationOf(db: Db): Promise<string | undefined> {
  const last = (await notesIn(db, 'tileturn_migration')).at(-1);
  if (last === undefined) return (await isNotedInDefaultTable(db)) ? FIRST : undefined;
  if (!(last in MIGRATIONS)) throw new Error(FROM_NEWER_VERSION);
  return last;
}

/** It stands in for the first migration, so the note moves in one transaction. The table may be shared, and stays. */
const MOVE_NOTE: Migration = {
  async up(db: Kysely<NoteTables>) {
    await db.deleteFrom('kysely_migration').where('name', '=', FIRST).execute();
  },
};

/** Brings a database up to `last`, wholly or not at all. Instances that start together take turns. */
export async function migrate({ db, findSchema }: Store, last = LATEST_MIGRATION): Promise<void> {
  const migrations = (await isNotedInDefaultTable(db)) ? { ...MIGRATIONS, [FIRST]: MOVE_NOTE } : MIGRATIONS;
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: 'tileturn_migration',
    migrationLockTableName: 'tileturn_migration_lock',
    // Without it, Kysely takes a table of that name in any schema for this one.
    migrationTableSchema: await findSchema(),
  }).migrateTo(last);
  if (!error) return;
  const cause = messageOf(error);
  if (/previously executed migration .* is missing/.test(cause)) throw new Error(FROM_NEWER_VERSION);
  if (/already exists/.test(cause))
    throw new Error(
      `Another program uses a name that Tileturn needs: ${cause}. Give Tileturn a database or a schema of its own.`,
    );
  throw error;
}
