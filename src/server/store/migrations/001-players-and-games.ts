import type { Kysely } from 'kysely';
import { key, needed, ownedBy, unique } from './columns.ts';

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

export async function createPlayersAndGames(db: Kysely<unknown>): Promise<void> {
  await createPlayers(db);
  await createGames(db);
}
