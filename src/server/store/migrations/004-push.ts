import type { Kysely } from 'kysely';
import { key, needed, ownedBy, unique } from './columns.ts';

async function createSubscriptions({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('push_subscriptions')
    .addColumn('device_id', 'text', (column) => ownedBy('devices.id')(column).primaryKey())
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addColumn('endpoint', 'text', unique)
    .addColumn('service', 'text', needed)
    .addColumn('p256dh', 'text', needed)
    .addColumn('auth', 'text', needed)
    .addColumn('chat', 'integer', needed)
    .addColumn('language', 'text', needed)
    .addColumn('site', 'text')
    .execute();
  await schema
    .createIndex('push_subscriptions_by_player')
    .on('push_subscriptions')
    .column('player_id')
    .execute();
}

/** `device_id` refers to nothing, or a subscription that ended during a move would make the move fail. */
async function createNotices({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('notices')
    .addColumn('game_id', 'text', ownedBy('games.id'))
    .addColumn('device_id', 'text', needed)
    .addColumn('kind', 'text', needed)
    .addColumn('id', 'text', unique)
    .addColumn('player_id', 'text', needed)
    .addColumn('service', 'text', needed)
    .addColumn('revision', 'integer', needed)
    .addColumn('due', 'bigint', needed)
    .addColumn('tries', 'integer', needed)
    .addPrimaryKeyConstraint('notices_by_game', ['game_id', 'device_id', 'kind'])
    .execute();
  await schema.createIndex('notices_by_due').on('notices').column('due').execute();
}

export async function addPush(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('push_keys')
    .addColumn('id', 'integer', key)
    .addColumn('public_key', 'text', needed)
    .addColumn('private_key', 'text', needed)
    .execute();
  await createSubscriptions(db);
  await createNotices(db);
}
