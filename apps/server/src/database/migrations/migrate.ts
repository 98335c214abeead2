import type { Kysely } from 'kysely';
import type { Engine } from '../location.ts';
import type { Queries } from '../tables.ts';
import { createBoards } from './1-boards.ts';

/** Numbered from 1. One that has been released never changes. */
const MIGRATIONS = [createBoards];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** The number of the last migration that a database has had. It only reads. */
export async function versionOf(db: Queries): Promise<number> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === 'sundown_migrations')) return 0;
  const { last } = await db
    .selectFrom('sundownMigrations')
    .select(({ fn }) => fn.max('number').as('last'))
    .executeTakeFirstOrThrow();
  return last ?? 0;
}

/** Belongs in one `write`: all of it happens or none, and a second process finds the work done. */
export async function migrate(db: Queries, engine: Engine) {
  await db.schema
    .createTable('sundown_migrations')
    .ifNotExists()
    .addColumn('number', 'integer', (column) => column.primaryKey())
    .execute();
  for (let number = (await versionOf(db)) + 1; number <= SCHEMA_VERSION; number++) {
    await MIGRATIONS[number - 1](db as Kysely<unknown>, engine);
    await db.insertInto('sundownMigrations').values({ number }).execute();
  }
}
