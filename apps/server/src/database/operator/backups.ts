// A backup is an SQLite file with the same tables, whichever database it was made from.
import { constants, existsSync, rmSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, open, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { dialectOf, findVersion, LONG_PATIENCE, openDatabase, refuseNewer, transact } from '../database.ts';
import { exclusiveDialect } from '../drivers/sqlite.ts';
import { DatabaseError, DatabaseUnavailable } from '../errors.ts';
import { describeLocation, engineOf, fileOf, type Location } from '../location.ts';
import { lastMigration, migrate, versionOf } from '../migrations/migrate.ts';
import type { Queries } from '../tables.ts';
import { copyRows, type Counts } from './copy.ts';
import { requireDatabase } from './existing.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Gives `work` the path of a file that does not exist yet, in a folder that is removed again, also after Ctrl+C. */
async function withScratchFile<T>(parent: string, work: (file: string) => Promise<T>) {
  const folder = await mkdtemp(join(parent, '.sundown-'));
  function remove(signal?: NodeJS.Signals) {
    for (const other of SIGNALS) process.off(other, remove);
    rmSync(folder, { recursive: true, force: true });
    if (signal) process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, remove);
  return work(join(folder, 'arcade.db')).finally(remove);
}

/** Puts a new name on the disk. Windows can't open a folder. */
async function syncFolder(path: string) {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

/** Of one moment, while servers go on. It does not migrate, so it is also the way back from an upgrade. */
export async function backUp(location: Location, file: string): Promise<Counts> {
  await requireDatabase(location);
  if (existsSync(file)) throw new DatabaseError(`${file} is there already. Choose a new name.`);
  return withScratchFile(dirname(file), async (draft) => {
    const counts = await transact(dialectOf(location, { role: 'read', patience: LONG_PATIENCE }), (source) =>
      transact(exclusiveDialect(draft, file), async (db) => {
        const version = await lastMigration(source);
        refuseNewer(version, describeLocation(location));
        await migrate(db, 'sqlite', version);
        return copyRows({ db: source, engine: engineOf(location) }, { db, engine: 'sqlite' });
      }),
    );
    await chmod(draft, 0o600);
    await rename(draft, file);
    await syncFolder(dirname(file));
    return counts;
  });
}

/** All of it or none, in one turn of writing. Throws `occupied`, if it is given, rather than replace any player. */
async function fill(location: Location, source: Queries, occupied?: string) {
  const target = await openDatabase(location, LONG_PATIENCE);
  const copying = target.write(async (db) => {
    if (occupied && (await db.selectFrom('players').select('id').limit(1).executeTakeFirst()))
      throw new DatabaseError(`The database at ${describeLocation(location)} has players already. ${occupied}`);
    return copyRows({ db: source, engine: 'sqlite' }, { db, engine: engineOf(location) });
  });
  return copying.finally(target.close);
}

async function checkBackup(db: Queries, file: string) {
  const version = await versionOf(db, 'sqlite');
  if (version === 0) throw new DatabaseError(`${file} is not a backup of Sundown Arcade.`);
  refuseNewer(version, file);
  const { rows } = await sql<{ integrityCheck: string }>`pragma integrity_check(1)`.execute(db);
  if (rows[0].integrityCheck !== 'ok') throw new DatabaseUnavailable(file, 'it is damaged');
}

/** The backup stays as it is: one of an older release is migrated in a copy. */
export async function restore(location: Location, file: string, { replace = false } = {}): Promise<Counts> {
  await findVersion(location);
  return withScratchFile(tmpdir(), async (copy) => {
    // The file of a data folder will do as a backup, and after a crash its latest writes are in its log.
    for (const ending of existsSync(`${file}-wal`) ? ['', '-wal'] : ['']) {
      await copyFile(file + ending, copy + ending, constants.COPYFILE_FICLONE);
      await chmod(copy + ending, 0o600);
    }
    return transact(exclusiveDialect(copy, file), async (db) => {
      await checkBackup(db, file);
      await migrate(db, 'sqlite');
      return fill(location, db, replace ? undefined : 'Add --replace to put the backup in their place.');
    });
  });
}

/** From SQLite to PostgreSQL. It refuses while a server has the file, as that server's next entry would stay behind. */
export async function move({ data, database }: Location): Promise<Counts> {
  await requireDatabase({ data });
  const file = fileOf({ data });
  return transact(exclusiveDialect(file, file), async (db) => {
    await migrate(db, 'sqlite');
    return fill({ database }, db, 'Move to an empty one.');
  }).catch((error: unknown) => {
    const isInUse = error instanceof DatabaseUnavailable && error.code === 'SQLITE_BUSY';
    throw isInUse ? new DatabaseError(`The database at ${file} is in use. Stop the server first.`) : error;
  });
}
