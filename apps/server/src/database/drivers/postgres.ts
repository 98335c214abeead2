import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, type Dialect } from 'kysely';
import pg from 'pg';
import { describeLocation } from '../location.ts';
import { createDriver, type Connection, type Use } from './driver.ts';

/** SQLSTATEs: the connection, a standby or an idle transaction, resources, a lock, the operator, the system, damage. */
const TROUBLE = /^(08|25006|25P03|53|55P03|57|58|XX)/;

/** Any number will do, if all processes use the same. */
const WRITERS_LOCK = 1873;

/** To connect, even for work that will wait long for a lock. */
const MOST_PATIENCE = 10_000;

function beginning({ role, patience }: Use) {
  const limit = `set local lock_timeout = ${patience}`;
  if (role === 'read') return `begin isolation level repeatable read read only; ${limit}`;
  // A process that has frozen must not keep the others from writing.
  const idle = `set local idle_in_transaction_session_timeout = ${2 * patience}`;
  return `begin isolation level read committed; ${limit}; ${idle}; select pg_advisory_xact_lock(${WRITERS_LOCK})`;
}

/** Ids, times and counts are all safe integers, which pg would give as text. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

async function connect(url: string, { patience }: Use): Promise<Connection> {
  const client = new pg.Client({
    connectionString: url,
    types,
    application_name: 'sundown-arcade',
    connectionTimeoutMillis: Math.min(patience, MOST_PATIENCE),
    query_timeout: 2 * patience,
    keepAlive: true,
  });
  let hasEnded = false;
  client.on('error', () => (hasEnded = true)).on('end', () => (hasEnded = true));
  await client.connect();
  function close() {
    hasEnded = true;
    return client.end();
  }
  return {
    async query(sql, parameters) {
      const { rows, rowCount } = await client.query<never>(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    },
    isTrouble: (error) => !(error instanceof pg.DatabaseError) || TROUBLE.test(error.code ?? ''),
    reset: close,
    hasEnded: () => hasEnded,
    close,
  };
}

export const postgresDialect = (url: string, use: Use): Dialect => ({
  createDriver: () =>
    createDriver({
      name: describeLocation({ database: url }),
      connect: () => connect(url, use),
      connections: use.role === 'write' ? 1 : 4,
      begin: beginning(use),
      patience: use.patience,
    }),
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
});
