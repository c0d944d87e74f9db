// Building a query can take as long as running it, so those that every request or move needs are built once.
import type { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Db } from './tables.ts';

/** Gives a function that runs the query. `build` must bind the values that it is given, in order, and no others. */
export function compiledOnce<Row>(
  build: (db: Db, values: string[]) => { compile(): CompiledQuery<Row> },
): (db: Db, values: string[]) => Promise<Row[]> {
  /** By dialect and number of values. */
  const queries = new LRUCache<string, CompiledQuery<Row>>({ max: 100 });
  return async (db, values) => {
    const key = `${db.getExecutor().adapter.constructor.name} ${values.length}`;
    const query = queries.get(key) ?? build(db, values).compile();
    queries.set(key, query);
    return (await db.executeQuery<Row>({ ...query, parameters: values })).rows;
  };
}
