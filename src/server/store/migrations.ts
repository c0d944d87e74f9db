// Operators' databases have been through these, so one that is released never changes: add the next.
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator, sql } from 'kysely';
import { messageOf } from '../../core/error-messages.ts';
import type { Store } from './store.ts';
import type { Db } from './tables.ts';

type Column = ColumnDefinitionBuilder;

const key = (column: Column): Column => column.primaryKey().notNull();
const needed = (column: Column): Column => column.notNull();
const unique = (column: Column): Column => column.notNull().unique();
const fromZero = (column: Column): Column => column.notNull().defaultTo(0);
const ownedBy =
  (owner: string) =>
  (column: Column): Column =>
    column.notNull().references(owner).onDelete('cascade');

async function createPlayers({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('players')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', needed)
    .addColumn('created', 'bigint', needed)
    .addColumn('present_until', 'bigint')
    .execute();
  await schema.createIndex('players_by_presence').on('players').column('present_until').execute();
  await schema
    .createTable('devices')
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addColumn('token_hash', 'text', unique)
    .addColumn('label', 'text', needed)
    .addColumn('created', 'bigint', needed)
    .addColumn('used', 'bigint', needed)
    .execute();
  await schema.createIndex('devices_by_player').on('devices').column('player_id').execute();
  await schema.createTable('signed_out').addColumn('token_hash', 'text', key).execute();
  await schema
    .createTable('links')
    .addColumn('device_id', 'text', (column) => ownedBy('devices.id')(column).primaryKey())
    .addColumn('code_hash', 'text', unique)
    .addColumn('expires', 'bigint', needed)
    .execute();
}

async function createGames({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('games')
    .addColumn('id', 'text', key)
    .addColumn('status', 'text', needed)
    .addColumn('version', 'integer', needed)
    .addColumn('invite', 'text', needed)
    .addColumn('seat_count', 'integer', needed)
    .addColumn('layout', 'text', needed)
    .addColumn('rack_size', 'integer', needed)
    .addColumn('time_limit', 'integer')
    .addColumn('deadline', 'bigint')
    .addColumn('record', 'text')
    .addColumn('snapshot', 'text')
    .addColumn('rematch_of', 'text', (column) => column.unique().references('games.id').onDelete('set null'))
    .addColumn('last_message', 'integer', needed)
    .addColumn('created', 'bigint', needed)
    .addColumn('updated', 'bigint', needed)
    .execute();
  await schema.createIndex('games_by_deadline').on('games').column('deadline').execute();
  await schema.createIndex('games_by_status').on('games').column('status').execute();
  await schema
    .createTable('seats')
    .addColumn('game_id', 'text', ownedBy('games.id'))
    .addColumn('seat', 'integer', needed)
    .addColumn('player_id', 'text', (column) => column.notNull().references('players.id'))
    .addColumn('name', 'text', needed)
    .addColumn('timed_out', 'integer', needed)
    .addColumn('last_read', 'integer', needed)
    .addColumn('muted', 'integer', needed)
    .addColumn('declined', 'integer', needed)
    .addColumn('hidden', 'integer', needed)
    .addPrimaryKeyConstraint('seats_by_game', ['game_id', 'seat'])
    .addUniqueConstraint('seats_by_player', ['player_id', 'game_id'])
    .execute();
  await schema
    .createTable('messages')
    .addColumn('game_id', 'text', ownedBy('games.id'))
    .addColumn('number', 'integer', needed)
    .addColumn('seat', 'integer', needed)
    .addColumn('text', 'text', needed)
    .addColumn('sent', 'bigint', needed)
    .addColumn('key', 'text')
    .addPrimaryKeyConstraint('messages_by_game', ['game_id', 'number'])
    .addUniqueConstraint('messages_by_key', ['game_id', 'seat', 'key'])
    .execute();
}

async function addClubPlay(db: Kysely<unknown>): Promise<void> {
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

const FIRST = '001-players-and-games';

const MIGRATIONS: Record<string, Migration> = {
  [FIRST]: {
    async up(db) {
      await createPlayers(db);
      await createGames(db);
    },
  },
  '002-sign-in-retries-and-chat-counts': {
    async up({ schema }) {
      await schema.alterTable('devices').addColumn('token_salt', 'text').execute();
      await schema.alterTable('players').addColumn('chat_since', 'bigint', fromZero).execute();
      await schema.alterTable('players').addColumn('chat_count', 'integer', fromZero).execute();
    },
  },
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
