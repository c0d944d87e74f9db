import { type Kysely, type SqlBool, sql } from 'kysely';
import { fromZero, key, needed, ownedBy, unique } from './columns.ts';

async function extendPlayers({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('players').addColumn('banned', 'bigint').execute();
  await schema.alterTable('players').addColumn('renamed', 'bigint').execute();
  await schema.alterTable('players').addColumn('admitted_by', 'text').execute();
  await schema.alterTable('players').addColumn('chat_edition', 'integer', fromZero).execute();
  await schema
    .createIndex('players_removed')
    .on('players')
    .column('id')
    .where(sql<SqlBool>`deleted is not null or banned is not null`)
    .execute();
}

export async function addModeration(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await extendPlayers(db);
  await schema
    .createTable('blocks')
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addColumn('blocked_id', 'text', ownedBy('players.id'))
    .addColumn('created', 'bigint', needed)
    .addPrimaryKeyConstraint('blocks_by_player', ['player_id', 'blocked_id'])
    .execute();
  await schema.createIndex('blocks_by_blocked').on('blocks').columns(['blocked_id', 'player_id']).execute();
  await schema
    .createTable('reports')
    .addColumn('id', 'text', key)
    .addColumn('reporter_id', 'text', ownedBy('players.id'))
    .addColumn('reporter_name', 'text', needed)
    .addColumn('reported_id', 'text', ownedBy('players.id'))
    .addColumn('reported_name', 'text', needed)
    .addColumn('reason', 'text', needed)
    .addColumn('game_id', 'text')
    .addColumn('game_copy', 'text')
    .addColumn('sent', 'bigint', needed)
    .addColumn('closed', 'bigint')
    .execute();
  await schema.createIndex('reports_by_reporter').on('reports').column('reporter_id').execute();
  await schema.createIndex('reports_by_reported').on('reports').column('reported_id').execute();
  await schema.createIndex('reports_by_time').on('reports').column('sent').execute();
  await schema
    .createTable('entry_codes')
    .addColumn('id', 'text', key)
    .addColumn('code_hash', 'text', unique)
    .addColumn('note', 'text', needed)
    .addColumn('uses', 'integer', needed)
    .addColumn('used', 'integer', fromZero)
    .addColumn('created', 'bigint', needed)
    .addColumn('expires', 'bigint')
    .execute();
  await schema
    .createTable('admissions')
    .addColumn('game_id', 'text', ownedBy('games.id'))
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addPrimaryKeyConstraint('admissions_by_game', ['game_id', 'player_id'])
    .execute();
  await schema.createIndex('admissions_by_player').on('admissions').column('player_id').execute();
}
