// libsql waits for the disk, so it has a thread of its own and no race waits with it.
import { workerData } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import Sqlite from 'libsql';
import { answerQuestions } from '../../thread.ts';

export interface Query {
  sql: string;
  parameters: readonly unknown[];
}

/** A statement holds native memory that the garbage collector does not see, so each is prepared only once. */
const MOST_STATEMENTS = 500;

const statements = new Map<string, { statement: Sqlite.Statement; givesRows: boolean }>();
let db: Sqlite.Database | undefined;

function prepare(sql: string) {
  const statement = db!.prepare(sql);
  const prepared = { statement, givesRows: statement.columns().length > 0 };
  if (statements.size === MOST_STATEMENTS) statements.clear();
  // A pragma may do its work as it is prepared.
  if (!sql.startsWith('pragma')) statements.set(sql, prepared);
  return prepared;
}

answerQuestions(({ sql, parameters }: Query): QueryResult<unknown> => {
  db ??= new Sqlite(workerData as string);
  // After some errors, such as a full disk, SQLite has rolled back already.
  if (sql === 'rollback' && !db.inTransaction) return { rows: [] };
  const { statement, givesRows } = statements.get(sql) ?? prepare(sql);
  // libsql binds every number as a float, and brings the process down over a value of any other type.
  const values = parameters.map((value) => {
    if (Number.isSafeInteger(value)) return BigInt(value as number);
    if (value === null || typeof value === 'string' || typeof value === 'number') return value;
    throw new TypeError(`SQLite can't store a value of type ${typeof value}.`);
  });
  if (givesRows) return { rows: statement.all(values) };
  return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
});
