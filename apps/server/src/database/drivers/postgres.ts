import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, type Dialect } from 'kysely';
import pg from 'pg';
import { describeLocation } from '../location.ts';
import { createDriver, PATIENCE, type Connection, type Role } from './driver.ts';

/** SQLSTATEs: the connection, a standby or an idle transaction, resources, a lock, the operator, the system, damage. */
const TROUBLE = /^(08|25006|25P03|53|55P03|57|58|XX)/;

/** Any number will do, if all processes use the same. */
const WRITERS_LOCK = 1873;

const BEGIN = {
  read: 'begin isolation level repeatable read read only',
  write: `begin isolation level read committed; select pg_advisory_xact_lock(${WRITERS_LOCK})`,
};

/** Ids, times and counts are all safe integers, which pg would give as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

async function connect(url: string): Promise<Connection> {
  const client = new pg.Client({
    connectionString: url,
    types,
    application_name: 'sundown-arcade',
    connectionTimeoutMillis: PATIENCE,
    lock_timeout: PATIENCE,
    query_timeout: 2 * PATIENCE,
    // A process that has frozen must not keep the others from writing.
    idle_in_transaction_session_timeout: 2 * PATIENCE,
    keepAlive: true,
  });
  let hasEnded = false;
  client.on('error', () => (hasEnded = true)).on('end', () => (hasEnded = true));
  await client.connect();
  return {
    async query(sql, parameters) {
      const { rows, rowCount } = await client.query<never>(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    },
    isTrouble: (error) => !(error instanceof pg.DatabaseError) || TROUBLE.test(error.code ?? ''),
    hasEnded: () => hasEnded,
    close: () => client.end(),
  };
}

export const postgresDialect = (url: string, role: Role): Dialect => ({
  createDriver: () =>
    createDriver({
      name: describeLocation({ database: url }),
      connect: () => connect(url),
      connections: role === 'write' ? 1 : 4,
      begin: BEGIN[role],
    }),
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
});
