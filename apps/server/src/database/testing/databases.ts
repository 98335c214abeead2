// One suite for both databases: `describeDatabases('groups', ({ open }) => { it('…', async () => { const database = await open(); … }) })`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, onTestFinished } from 'vitest';
import { openDatabase, type Database } from '../database.ts';
import type { Engine, Location } from '../location.ts';
import { startPostgres, type Postgres } from './postgres.ts';

/** `npm test` needs no PostgreSQL. */
const ENGINES: Engine[] = process.env.POSTGRES || process.env.FULL ? ['sqlite', 'postgres'] : ['sqlite'];

/** Removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sundown-data-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A data folder that `work` has written to, and that nobody has open. */
export async function closedFolder(work: Parameters<Database['write']>[0]) {
  const data = temporaryFolder();
  const database = await openDatabase({ data });
  await database.write(work).finally(database.close);
  return data;
}

export const flagsOf = ({ data, database }: Location) => (database ? ['--database', database] : ['--data', data]);

export interface Databases {
  engine: Engine;
  /** Of a new, empty database. It has the names of the server's settings. */
  newLocation(this: void): Promise<Location>;
  /** A new one, unless it is told where. Closed when the test ends. */
  open(this: void, location?: Location): Promise<Database>;
}

export function describeDatabases(name: string, suite: (databases: Databases) => void) {
  describe.each(ENGINES)(`${name}, on %s`, (engine) => {
    let postgres: Promise<Postgres> | undefined;
    afterAll(async () => (await postgres)?.remove());

    const newLocation = async (): Promise<Location> =>
      engine === 'sqlite'
        ? { data: temporaryFolder() }
        : { database: await (await (postgres ??= startPostgres())).createDatabase() };

    async function open(location?: Location) {
      const database = await openDatabase(location ?? (await newLocation()));
      onTestFinished(database.close);
      return database;
    }

    suite({ engine, newLocation, open });
  });
}
