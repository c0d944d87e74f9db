// Copies every row from one database to another, on either engine. Backing up, restoring and moving are all this.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { NO_LOG } from '../log.ts';
import { migrate } from '../store/migrate.ts';
import { openSqlite } from '../store/sqlite.ts';
import type { Db } from '../store/tables.ts';

/** Rows at once. It bounds the memory, and keeps a statement's values within what both engines allow. */
const BATCH = 200;

type Row = Record<string, unknown>;
type AnyDb = Kysely<Record<string, Row>>;

export interface Database {
  db: Db;
  engine: 'sqlite' | 'postgres';
  /** The last that it has been through. */
  migration: string;
}

/** The rows in each table. */
export type Counts = Record<string, number>;

/** The columns of each table. They are found by running the migrations, so none can be forgotten. */
async function tablesAfter(migration: string): Promise<Map<string, string[]>> {
  const store = openSqlite(':memory:', NO_LOG);
  await migrate(store, migration);
  const tables = await store.db.introspection.getTables();
  await store.close();
  return new Map(
    tables
      .filter(({ name, isView }) => !isView && !name.startsWith('tileturn_migration'))
      .map(({ name, columns }) => [name, columns.map((column) => column.name)]),
  );
}

async function countRows(db: Db, tables: Iterable<string>): Promise<Counts> {
  const counts: Counts = {};
  for (const table of tables) {
    const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.id(table)}`.execute(db);
    counts[table] = rows[0]?.count ?? 0;
  }
  return counts;
}

export async function checkCounts(db: Db, expected: Counts): Promise<void> {
  for (const [table, count] of Object.entries(await countRows(db, Object.keys(expected))))
    if (count !== expected[table])
      throw new Error(`The copy has ${count} rows of ${table}, and should have ${expected[table]}.`);
}

async function* readSqlite(db: Db, table: string, columns: string[]): AsyncGenerator<Row[]> {
  const list = sql.join(columns.map((column) => sql.id(table, column)));
  for (let after = 0; ; ) {
    const { rows } = await sql<Row & { rowid: number }>`select rowid as rowid, ${list} from ${sql.id(table)}
      where rowid > ${after} order by rowid limit ${BATCH}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    after = last.rowid;
    yield rows.map(({ rowid: _, ...row }) => row);
  }
}

async function* readPostgres(db: Db, table: string, columns: string[]): AsyncGenerator<Row[]> {
  const list = sql.join(columns.map((column) => sql.id(column)));
  await sql`declare copying no scroll cursor for select ${list} from ${sql.id(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(BATCH)} from copying`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copying`.execute(db);
}

/** PostgreSQL would end a transaction that waits a few seconds for the other database. */
async function allowPauses(transaction: Db): Promise<void> {
  await sql`set local idle_in_transaction_session_timeout = 0`.execute(transaction);
}

const BEGIN_READING = {
  // A plain `begin` would be immediate, and hold up the server's writes.
  sqlite: 'begin deferred',
  postgres: 'begin isolation level repeatable read read only',
};

/** `read` sees the database as it was at one moment, while a server goes on writing to it. */
function inSnapshot<Result>({ db, engine }: Database, read: (db: Db) => Promise<Result>): Promise<Result> {
  return db.connection().execute(async (connection) => {
    await sql.raw(BEGIN_READING[engine]).execute(connection);
    try {
      if (engine === 'postgres') await allowPauses(connection);
      return await read(connection);
    } finally {
      await sql`rollback`.execute(connection).catch(() => {});
    }
  });
}

type Fill = (transaction: Db) => Promise<void>;

// Games refer to other games, so no order of tables would satisfy the foreign keys. Each engine checks them at the end.

async function refillSqlite(db: Db, tables: string[], fill: Fill): Promise<void> {
  await sql`pragma foreign_keys = off`.execute(db);
  await db.transaction().execute(async (transaction) => {
    for (const table of tables) await sql`delete from ${sql.id(table)}`.execute(transaction);
    await fill(transaction);
    const { rows } = await sql<{ table: string; parent: string }>`
      select * from pragma_foreign_key_check limit 1`.execute(transaction);
    if (rows[0]) throw new Error(`A row of ${rows[0].table} refers to a missing row of ${rows[0].parent}.`);
  });
  await sql`pragma foreign_keys = on`.execute(db);
}

function refillPostgres(db: Db, tables: string[], fill: Fill): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await allowPauses(transaction);
    const list = sql.join(tables.map((table) => sql.id(table)));
    const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
      select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
      from pg_constraint where contype = 'f' and conrelid = any(${tables}::text[]::regclass[])`.execute(
      transaction,
    );
    await sql`truncate ${list}`.execute(transaction);
    for (const { owner, name } of keys)
      await sql`alter table ${sql.raw(owner)} drop constraint ${sql.id(name)}`.execute(transaction);
    await fill(transaction);
    for (const { owner, name, definition } of keys)
      await sql`alter table ${sql.raw(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
        transaction,
      );
    // Otherwise the server would plan its first statements for empty tables.
    await sql`analyze ${list}`.execute(transaction);
  });
}

/** Replaces the rows of `target`, which has been through the same migrations, wholly or not at all. */
export async function copyTables(source: Database, target: Database): Promise<Counts> {
  const tables = await tablesAfter(source.migration);
  const read = source.engine === 'sqlite' ? readSqlite : readPostgres;
  const refill = target.engine === 'sqlite' ? refillSqlite : refillPostgres;
  return inSnapshot(source, async (snapshot) => {
    const counts = await countRows(snapshot, tables.keys());
    await refill(target.db, [...tables.keys()], async (transaction) => {
      const anyTable: AnyDb = transaction.withTables<Record<string, Row>>();
      for (const [table, columns] of tables)
        for await (const rows of read(snapshot, table, columns)) {
          await anyTable.insertInto(table).values(rows).execute();
          // SQLite never waits, so a signal would not be heard until the end.
          await nextTurn();
        }
      await checkCounts(transaction, counts);
    });
    return counts;
  });
}
