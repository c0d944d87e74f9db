// SQLite has no NOTIFY, so a command leaves its changes in a table, and the server takes them. The table holds no state
// of the games and PostgreSQL has no use for it, so no migration makes it.
import { sql } from 'kysely';
import type { Change, Listener } from './store.ts';
import type { Db } from './tables.ts';

export async function leaveChanges(transaction: Db, changes: Change[]): Promise<void> {
  for (const change of changes) {
    await sql`create table if not exists tileturn_changes (change text not null)`.execute(transaction);
    await sql`insert into tileturn_changes values (${JSON.stringify(change)})`.execute(transaction);
  }
}

async function takeChanges(db: Db): Promise<Change[]> {
  const table = await sql`select 1 from sqlite_schema where name = 'tileturn_changes'`.execute(db);
  if (table.rows.length === 0) return [];
  const { rows } = await sql<{ place: number; change: string }>`
    delete from tileturn_changes returning rowid as place, change`.execute(db);
  return rows.toSorted((one, other) => one.place - other.place).map(({ change }) => JSON.parse(change));
}

/** Returns a job to repeat. It reads no table until another program has written to the database. */
export function watchForChanges(db: Db, listener: Listener): () => Promise<void> {
  let seen: number | undefined;
  return async () => {
    const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(db);
    const version = rows[0]?.data_version;
    if (version === seen) return;
    for (const change of await takeChanges(db)) listener.onChange(change);
    seen = version;
  };
}
