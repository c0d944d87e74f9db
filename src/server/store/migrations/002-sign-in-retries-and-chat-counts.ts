import type { Kysely } from 'kysely';
import { fromZero } from './columns.ts';

export async function addRetriesAndChatCounts({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('devices').addColumn('token_salt', 'text').execute();
  await schema.alterTable('players').addColumn('chat_since', 'bigint', fromZero).execute();
  await schema.alterTable('players').addColumn('chat_count', 'integer', fromZero).execute();
}
