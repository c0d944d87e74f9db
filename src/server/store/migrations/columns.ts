// The kinds of column that migrations make.
import type { ColumnDefinitionBuilder as Column } from 'kysely';

export const key = (column: Column): Column => column.primaryKey().notNull();
export const needed = (column: Column): Column => column.notNull();
export const unique = (column: Column): Column => column.notNull().unique();
export const fromZero = (column: Column): Column => column.notNull().defaultTo(0);
export const ownedBy =
  (owner: string) =>
  (column: Column): Column =>
    column.notNull().references(owner).onDelete('cascade');
