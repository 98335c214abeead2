import type { Kysely } from 'kysely';
import type { Engine } from '../location.ts';
import type { Queries } from '../tables.ts';
import { createBoards } from './1-boards.ts';

/** Numbered from 1. One that has been released never changes. */
const MIGRATIONS = [createBoards];

export const SCHEMA_VERSION = MIGRATIONS.length;

export async function lastMigration(db: Queries): Promise<number> {
  const last = await db.selectFrom('sundownMigrations').select('number').orderBy('number', 'desc').executeTakeFirst();
  return last?.number ?? 0;
}

/** 0 for a database that is not ours yet. It only reads. */
export async function versionOf(db: Queries): Promise<number> {
  const tables = await db.introspection.getTables();
  return tables.some(({ name }) => name === 'sundown_migrations') ? lastMigration(db) : 0;
}

/**
 * Gives the version that it found. It belongs in one writing transaction: then all of it happens or none, and a second
 * process finds the work done. Kysely's own migrator does neither on SQLite.
 */
export async function migrate(db: Queries, engine: Engine) {
  await db.schema
    .createTable('sundown_migrations')
    .ifNotExists()
    .addColumn('number', 'integer', (column) => column.primaryKey())
    .execute();
  const found = await lastMigration(db);
  for (let number = found + 1; number <= SCHEMA_VERSION; number++) {
    await MIGRATIONS[number - 1](db as Kysely<unknown>, engine);
    await db.insertInto('sundownMigrations').values({ number }).execute();
  }
  return found;
}
