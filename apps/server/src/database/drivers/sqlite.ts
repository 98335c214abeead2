import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type Dialect, type QueryResult } from 'kysely';
import { startThread } from '../../thread.ts';
import { createDriver, PATIENCE, type Connection, type Role } from './driver.ts';
import type { Query } from './sqlite.thread.ts';

const TROUBLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM|CORRUPT|NOTADB|PROTOCOL|PERM)/;

const SETTINGS = {
  read: ['query_only = on'],
  // A commit is on the disk before it is acknowledged, and what a player deletes is overwritten.
  write: ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on'],
};

async function connect(file: string, role: Role): Promise<Connection> {
  const thread = startThread<Query, QueryResult<never>>(new URL('./sqlite.thread.ts', import.meta.url), {
    workerData: file,
  });
  try {
    for (const setting of [`busy_timeout = ${PATIENCE}`, ...SETTINGS[role]])
      await thread.ask({ sql: `pragma ${setting}`, parameters: [] });
  } catch (error) {
    await thread.stop();
    throw error;
  }
  return {
    query: (sql, parameters) => thread.ask({ sql, parameters }),
    isTrouble: ({ code = '' }) => thread.hasEnded() || TROUBLE.test(code),
    hasEnded: thread.hasEnded,
    close: thread.stop,
  };
}

export const sqliteDialect = (file: string, role: Role): Dialect => ({
  createDriver: () =>
    createDriver({
      name: file,
      connect: () => connect(file, role),
      connections: 1,
      begin: role === 'write' ? 'begin immediate' : 'begin',
    }),
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
