import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { CamelCasePlugin, Kysely } from 'kysely';
import type { Role } from './drivers/driver.ts';
import { postgresDialect } from './drivers/postgres.ts';
import { sqliteDialect } from './drivers/sqlite.ts';
import { DatabaseError } from './errors.ts';
import { describeLocation, fileOf, type Location } from './location.ts';
import { migrate, SCHEMA_VERSION, versionOf } from './migrations/migrate.ts';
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

/** Rejects with a `DatabaseError` if it can't be used. */
export async function openDatabase(location: Location): Promise<Database> {
  const { database: url } = location;
  if (!url) await mkdir(dirname(fileOf(location)), { recursive: true, mode: 0o700 });
  const connect = (role: Role) =>
    new Kysely<Tables>({
      dialect: url ? postgresDialect(url, role) : sqliteDialect(fileOf(location), role),
      plugins: [new CamelCasePlugin()],
    });
  const [reader, writer] = [connect('read'), connect('write')];
  const database: Database = {
    read: (work) => reader.transaction().execute(work),
    write: (work) => writer.transaction().execute(work),
    close: () => reader.destroy().then(() => writer.destroy()),
  };
  try {
    await database.write(async (db) => {
      if ((await versionOf(db)) > SCHEMA_VERSION)
        throw new DatabaseError(`The database at ${describeLocation(location)} is from a newer release.`);
      await migrate(db, url ? 'postgres' : 'sqlite');
    });
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
