// What the migrations are written with. Like them, it never changes what it makes.
import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';
import type { Engine } from '../location.ts';

export const required = (column: Column) => column.notNull();
export const partOf = (table: string) => (column: Column) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

export function statementsFor({ schema }: Kysely<unknown>, engine: Engine) {
  const table = (name: string) => schema.createTable(name);
  // No id is ever given twice, so an old link can't lead to somebody else.
  const numbered = (name: string) =>
    engine === 'sqlite'
      ? table(name).addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
      : table(name).addColumn('id', 'bigserial', (column) => column.primaryKey());
  const index = (name: string, ...columns: string[]) =>
    schema.createIndex(`${name}_by_${columns[0]}`).on(name).columns(columns);
  return { table, numbered, index };
}
