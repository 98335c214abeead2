import { findVersion, openDatabase } from '../database.ts';
import { DatabaseError } from '../errors.ts';
import { describeLocation, type Location } from '../location.ts';
import type { Queries } from '../tables.ts';

/** Milliseconds. A busy server may keep a command waiting for its turn to write. */
const PATIENCE = 30_000;

/** A mistyped folder must not become a new, empty database. */
export async function requireDatabase(location: Location) {
  if ((await findVersion(location)) === 0)
    throw new DatabaseError(`There are no boards at ${describeLocation(location)}. Check --data or --database.`);
}

/** One transaction on a database that is there already. A server may be using it. */
export async function onExisting<T>(location: Location, role: 'read' | 'write', work: (db: Queries) => Promise<T>) {
  await requireDatabase(location);
  const database = await openDatabase(location, PATIENCE);
  return database[role](work).finally(database.close);
}
