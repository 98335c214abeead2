// The database as the server holds it: made on first use, and with its outages in the log.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { StartError } from '../settings.ts';
import { openDatabase, type Database } from './database.ts';
import type { Role } from './drivers/driver.ts';
import { DatabaseError, DatabaseUnavailable } from './errors.ts';
import { fileOf, type Location } from './location.ts';
import type { Queries } from './tables.ts';

/** Milliseconds. A database that has frozen never answers a goodbye. */
const CLOSING_TIME = 10_000;

/** Throws unless `file` could be made. */
function checkRoomFor(file: string) {
  let folder = dirname(file);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  try {
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new DatabaseUnavailable(file, (error as Error).message);
  }
}

/** Rejects with a `StartError` if the operator's database is there and can't be used, or could never be made. */
export async function startDatabase(location: Location, log: Log, metrics: Metrics): Promise<Database> {
  let opening: Promise<Database> | undefined;
  let isClosed = false;
  /** A full disk fails one and not the other. */
  const failing = new Set<Role>();

  async function open() {
    if (isClosed) throw new DatabaseUnavailable('this server', 'it is stopping');
    opening ??= openDatabase(location);
    return opening.catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
  }

  const use =
    (role: Role) =>
    async <T>(work: (db: Queries) => Promise<T>) => {
      try {
        const result = await (await open())[role](work);
        if (failing.delete(role)) log.warn(`The database can ${role} again`);
        return result;
      } catch (error) {
        if (error instanceof DatabaseError && !isClosed && !failing.has(role)) {
          failing.add(role);
          log.error({ role }, error.message);
        }
        throw error;
      }
    };

  try {
    if (location.database || existsSync(fileOf(location))) await open();
    else if (location.data) checkRoomFor(fileOf(location));
  } catch (error) {
    throw error instanceof DatabaseError ? new StartError(error.message) : error;
  }
  metrics.gauge('database_failing', '1 if the last read or the last write has failed.', () => Math.sign(failing.size));

  return {
    read: use('read'),
    write: use('write'),
    async close() {
      isClosed = true;
      const closing = opening?.catch(() => undefined).then((database) => database?.close());
      await Promise.race([closing, sleep(CLOSING_TIME, undefined, { ref: false })]);
    },
  };
}
