import type { Kysely } from 'kysely';
import { needed, ownedBy } from './columns.ts';

export async function addRatings({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('ratings')
    .addColumn('player_id', 'text', (column) => ownedBy('players.id')(column).primaryKey())
    .addColumn('rating', 'double precision', needed)
    .addColumn('deviation', 'double precision', needed)
    .addColumn('volatility', 'double precision', needed)
    .addColumn('games', 'integer', needed)
    .addColumn('rated', 'bigint', needed)
    .addColumn('settled_until', 'bigint', needed)
    .addColumn('listed', 'integer')
    .execute();
  await schema
    .createIndex('ratings_by_rank')
    .on('ratings')
    .columns(['listed', 'rating', 'player_id', 'settled_until', 'rated'])
    .execute();
  await schema.alterTable('games').addColumn('ratings', 'text').execute();
}
