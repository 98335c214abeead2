import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { CamelCasePlugin, Kysely, type Dialect } from 'kysely';
import type { Role } from './drivers/driver.ts';
import { postgresDialect } from './drivers/postgres.ts';
import { sqliteDialect, untouchedDialect } from './drivers/sqlite.ts';
import { DatabaseUnavailable, NewerDatabase } from './errors.ts';
import { describeLocation, engineOf, fileOf, type Location } from './location.ts';
import { lastMigration, migrate, SCHEMA_VERSION, versionOf } from './migrations/migrate.ts';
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

/** Milliseconds for which a player's request waits for a connection or a lock. */
const PATIENCE = 5000;

const queriesOn = (dialect: Dialect) => new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });

/** The version of a data folder. One that can't be read this way is left for the opening to explain. */
async function peek(file: string, patience: number) {
  if (!existsSync(file)) return 0;
  const db = queriesOn(untouchedDialect(file, patience));
  return versionOf(db)
    .catch(() => 0)
    .finally(() => db.destroy());
}

const makeFolder = (file: string) =>
  mkdir(dirname(file), { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new DatabaseUnavailable(file, error.message);
  });

/** Makes it if need be, and brings it up to date. Rejects with a `DatabaseError` if it can't be used. */
export async function openDatabase(location: Location, patience = PATIENCE): Promise<Database> {
  const { database: url } = location;
  const place = describeLocation(location);
  const connect = (role: Role) => queriesOn((url ? postgresDialect : sqliteDialect)(url ?? place, { role, patience }));
  const [reader, writer] = [connect('read'), connect('write')];

  function refuseNewer(version: number) {
    if (version > SCHEMA_VERSION) throw new NewerDatabase(place);
  }

  const database: Database = {
    read: (work) => reader.transaction().execute(work),
    write: (work) =>
      writer.transaction().execute(async (db) => {
        // A newer release may have started on it since.
        refuseNewer(await lastMigration(db));
        return work(db);
      }),
    async close() {
      // The last to close empties SQLite's log into the file, which only the writer may.
      await reader.destroy();
      await writer.destroy();
    },
  };

  try {
    const version = await (url ? database.read(versionOf) : peek(fileOf(location), patience));
    refuseNewer(version);
    if (version < SCHEMA_VERSION) {
      if (!url) await makeFolder(fileOf(location));
      refuseNewer(await writer.transaction().execute((db) => migrate(db, engineOf(location))));
    }
    // On a disk that has filled up, it would be too late for a first reader to connect.
    await database.read(lastMigration);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
