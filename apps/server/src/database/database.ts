import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { CamelCasePlugin, Kysely, sql, type Dialect } from 'kysely';
import type { Use } from './drivers/driver.ts';
import { postgresDialect } from './drivers/postgres.ts';
import { sqliteDialect, untouchedDialect } from './drivers/sqlite.ts';
import { DatabaseError, DatabaseUnavailable, NewerDatabase } from './errors.ts';
import { describeLocation, engineOf, fileOf, type Location } from './location.ts';
import { lastMigration, migrate, MIGRATIONS, versionOf } from './migrations/migrate.ts';
import type { Queries, Tables } from './tables.ts';

/** Both reject with `DatabaseUnavailable` while it is away, full or busy, and work again by themselves. */
export interface Database {
  /** All of `work` sees the same moment. It can't write. */
  read<T>(this: void, work: (db: Queries) => Promise<T>): Promise<T>;
  /**
   * One transaction, which is on the disk when it resolves and undone if `work` throws. Writers take turns, in all
   * processes together: what `work` has read stays true until it ends, and it must wait for nothing but its own queries.
   */
  write<T>(this: void, work: (db: Queries) => Promise<T>): Promise<T>;
  close(this: void): Promise<void>;
}

/** Milliseconds to wait for a connection or a lock: for a player's request, and for work on whole tables. */
const PATIENCE = 5000;
export const LONG_PATIENCE = 600_000;

const queriesOn = (dialect: Dialect) => new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });

export const dialectOf = (location: Location, use: Use) =>
  location.database ? postgresDialect(location.database, use) : sqliteDialect(fileOf(location), use);

/** One transaction, on a connection that is opened for it. */
export async function transact<T>(dialect: Dialect, work: (db: Queries) => Promise<T>) {
  const db = queriesOn(dialect);
  try {
    return await db.transaction().execute(work);
  } finally {
    await db.destroy();
  }
}

export function refuseNewer(version: number, place: string) {
  if (version > MIGRATIONS.length) throw new NewerDatabase(place);
}

/** Whatever fails while a database is opened is the operator's to mend, such as a missing right or a table in the way. */
const explain = (location: Location) => (error: Error) =>
  Promise.reject(
    error instanceof DatabaseError ? error : new DatabaseUnavailable(describeLocation(location), error.message),
  );

/** Changes no byte, and rejects for a database of a newer release. 0 if there is none of ours. */
export async function findVersion(location: Location): Promise<number> {
  const [engine, place, patience] = [engineOf(location), describeLocation(location), PATIENCE];
  if (engine === 'sqlite' && !existsSync(place)) return 0;
  const read = (dialect: Dialect) => transact(dialect, (db) => versionOf(db, engine));
  const readAsUsual = () => read(dialectOf(location, { role: 'read', patience })).catch(explain(location));
  // A file that a crash has left half made must be mended before it can be read.
  const version = await (engine === 'sqlite'
    ? read(untouchedDialect(place, patience)).catch(readAsUsual)
    : readAsUsual());
  refuseNewer(version, place);
  return version;
}

/** In another encoding, most of the world's names could not be stored. */
async function requireUnicode(db: Queries) {
  const { rows } = await sql<{ encoding: string }>`select current_setting('server_encoding') as encoding`.execute(db);
  const [{ encoding }] = rows;
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

async function bringUpToDate(location: Location) {
  if ((await findVersion(location)) === MIGRATIONS.length) return;
  if (!location.database) await mkdir(dirname(fileOf(location)), { recursive: true, mode: 0o700 });
  await transact(dialectOf(location, { role: 'write', patience: LONG_PATIENCE }), async (db) => {
    if (location.database) await requireUnicode(db);
    refuseNewer(await migrate(db, engineOf(location)), describeLocation(location));
  });
}

/** Makes it if need be, and brings it up to date. Rejects with a `DatabaseError` if it can't be used. */
export async function openDatabase(location: Location, patience = PATIENCE): Promise<Database> {
  await bringUpToDate(location).catch(explain(location));
  const reader = queriesOn(dialectOf(location, { role: 'read', patience }));
  const writer = queriesOn(dialectOf(location, { role: 'write', patience }));

  const database: Database = {
    read: (work) => reader.transaction().execute(work),
    write: (work) =>
      writer.transaction().execute(async (db) => {
        // A newer release may have started on it since.
        refuseNewer(await lastMigration(db), describeLocation(location));
        return work(db);
      }),
    async close() {
      // The last to close empties SQLite's log into the file, which only the writer may.
      await reader.destroy();
      await writer.destroy();
    },
  };

  // On a disk that has filled up, it would be too late for a first reader to connect.
  await database.read(lastMigration).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });
  return database;
}
