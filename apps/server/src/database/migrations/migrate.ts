import { sql, type Kysely } from 'kysely';
import type { Engine } from '../location.ts';
import type { Queries } from '../tables.ts';
import { createBoards } from './1-boards.ts';
import { createTracks } from './2-tracks.ts';

/** Numbered from 1. A database's version is the number of its last. One that has been released never changes. */
export const MIGRATIONS = [createBoards, createTracks];

const IS_OURS = {
  sqlite: sql`select 1 from sqlite_master where name = 'sundown_migrations'`,
  // Another arcade may have another schema of the same database.
  postgres: sql`select 1 where to_regclass('sundown_migrations') is not null`,
};

export async function lastMigration(db: Queries): Promise<number> {
  const last = await db.selectFrom('sundownMigrations').select('number').orderBy('number', 'desc').executeTakeFirst();
  return last?.number ?? 0;
}

/** 0 for a database that is not ours yet. It only reads. */
export async function versionOf(db: Queries, engine: Engine): Promise<number> {
  const { rows } = await IS_OURS[engine].execute(db);
  return rows.length > 0 ? lastMigration(db) : 0;
}

/**
 * Gives the version that it found. It belongs in one writing transaction: then all of it happens or none, and a second
 * process finds the work done. Kysely's own migrator does neither on SQLite.
 */
export async function migrate(db: Queries, engine: Engine, upTo = MIGRATIONS.length) {
  await db.schema
    .createTable('sundown_migrations')
    .ifNotExists()
    .addColumn('number', 'integer', (column) => column.primaryKey())
    .execute();
  const found = await lastMigration(db);
  for (let number = found + 1; number <= upTo; number++) {
    await MIGRATIONS[number - 1](db as Kysely<unknown>, engine);
    await db.insertInto('sundownMigrations').values({ number }).execute();
  }
  return found;
}
