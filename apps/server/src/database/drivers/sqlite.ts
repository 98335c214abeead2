import { existsSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type Dialect, type QueryResult } from 'kysely';
import { startThread } from '../../thread.ts';
import { createDriver, type Connection, type Use } from './driver.ts';
import type { Query } from './sqlite.thread.ts';

const TROUBLE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM|CORRUPT|NOTADB|PROTOCOL|PERM)/;

const PRAGMAS = {
  read: ['query_only = on'],
  // A commit is on the disk before it is acknowledged, and what a player deletes is overwritten.
  write: [
    'journal_mode = wal',
    'synchronous = full',
    'foreign_keys = on',
    'secure_delete = on',
    'journal_size_limit = 8000000',
  ],
};

async function connect(address: string, pragmas: readonly string[], patience: number): Promise<Connection> {
  const script = new URL('./sqlite.thread.ts', import.meta.url);
  const thread = startThread<Query, QueryResult<never>>(script, { workerData: address });
  const query = (sql: string, parameters: readonly unknown[] = []) => thread.ask({ sql, parameters });
  const deadline = performance.now() + patience;

  async function setUp(): Promise<void> {
    try {
      for (const pragma of [`busy_timeout = ${patience}`, ...pragmas]) await query(`pragma ${pragma}`);
    } catch (error) {
      // Of two processes that give a new file its journal at once, SQLite turns one away without waiting.
      if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY' && performance.now() < deadline)
        return sleep(10).then(setUp);
      await thread.stop();
      throw error;
    }
  }

  await setUp();
  return {
    query,
    isTrouble: ({ code = '' }) => thread.hasEnded() || TROUBLE.test(code),
    reset: () => query('rollback').catch(thread.stop),
    hasEnded: thread.hasEnded,
    close: thread.stop,
  };
}

const dialectOf = (name: string, address: string, pragmas: readonly string[], { role, patience }: Use): Dialect => ({
  createDriver: () =>
    createDriver({
      name,
      connect: () => connect(address, pragmas, patience),
      connections: 1,
      begin: role === 'write' ? 'begin immediate' : 'begin',
      patience,
    }),
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});

export const sqliteDialect = (file: string, use: Use) => dialectOf(file, file, PRAGMAS[use.role], use);

/** Keeps every other process out of the file, and fails at once if one has it open. */
export const exclusiveDialect = (file: string, name: string) =>
  dialectOf(name, file, ['locking_mode = exclusive', 'synchronous = full', 'foreign_keys = on'], {
    role: 'write',
    patience: 0,
  });

/** Reads and changes no byte in the folder. Even a read-only connection would make the log and its index, or mend them. */
export function untouchedDialect(file: string, patience: number) {
  const open = (query: string, ...pragmas: string[]) =>
    dialectOf(file, `${pathToFileURL(file).href}?${query}`, pragmas, { role: 'read', patience });
  if (!statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return open('immutable=1');
  if (existsSync(`${file}-shm`)) return open('mode=ro&readonly_shm=1');
  // Nobody has it open. Alone and without locks, SQLite keeps the log's index in memory.
  return open(`mode=ro&vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`, 'locking_mode = exclusive');
}
