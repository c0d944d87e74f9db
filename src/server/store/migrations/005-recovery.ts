import type { Kysely } from 'kysely';
import { key, needed, ownedBy } from './columns.ts';

async function createPasskeys({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('passkeys')
    .addColumn('id', 'text', key)
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addColumn('credential_id', 'text', needed)
    .addColumn('public_key', 'text', needed)
    .addColumn('counter', 'bigint', needed)
    .addColumn('site', 'text', needed)
    .addColumn('label', 'text', needed)
    .addColumn('created', 'bigint', needed)
    .addColumn('used', 'bigint')
    .execute();
  await schema.createIndex('passkeys_by_player').on('passkeys').column('player_id').execute();
  await schema
    .createTable('passkey_challenges')
    .addColumn('challenge', 'text', key)
    .addColumn('player_id', 'text')
    .addColumn('origin', 'text', needed)
    .addColumn('expires', 'bigint', needed)
    .execute();
  await schema
    .createIndex('passkey_challenges_by_expiry')
    .on('passkey_challenges')
    .column('expires')
    .execute();
}

export async function addRecovery(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await createPasskeys(db);
  await schema
    .createTable('recovery_codes')
    .addColumn('code_hash', 'text', key)
    .addColumn('player_id', 'text', ownedBy('players.id'))
    .addColumn('created', 'bigint', needed)
    .addColumn('kept', 'integer', needed)
    .execute();
  await schema.createIndex('recovery_codes_by_player').on('recovery_codes').column('player_id').execute();
  await schema.alterTable('players').addColumn('deleted', 'bigint').execute();
  await schema
    .createTable('deletions')
    .addColumn('player_id', 'text', (column) => ownedBy('players.id')(column).primaryKey())
    .execute();
}
