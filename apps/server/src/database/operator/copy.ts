// Copies every row from one database to another, of either kind. Backing up, restoring and moving are all this.
import { sql, type Kysely } from 'kysely';
import type { Engine } from '../location.ts';
import type { Queries, Tables } from '../tables.ts';

/** Each table's primary key. A table stands after those that it refers to. */
const KEYS: { [Table in Exclude<keyof Tables, 'sundownMigrations'>]: (keyof Tables[Table])[] } = {
  players: ['id'],
  tokens: ['hash'],
  moveCodes: ['hash'],
  runs: ['id'],
  marks: ['mark', 'runId'],
  boards: ['id'],
  entries: ['playerId', 'boardId'],
  blocks: ['boardId', 'sortKey', 'runId'],
  firstTries: ['playerId', 'day', 'game'],
  groups: ['id'],
  members: ['groupId', 'playerId'],
  reports: ['runId', 'playerId'],
  tracks: ['id'],
  trackReports: ['trackId', 'playerId'],
};

type Table = keyof typeof KEYS;
type Row = Record<string, unknown>;

/** Rows in one statement. Tests make it small. */
export const batch = { size: 500 };

export interface Side {
  db: Queries;
  engine: Engine;
}

const untyped = (db: Queries) => db as unknown as Kysely<Record<string, Row>>;

/** A database of an older release lacks some. */
async function tablesIn({ db }: Side) {
  const present = (await db.introspection.getTables()).map(({ name }) => name.replaceAll('_', ''));
  return (Object.keys(KEYS) as Table[]).filter((table) => present.includes(table.toLowerCase()));
}

async function* batchesOf(db: Queries, table: Table) {
  const key: string[] = KEYS[table];
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const ordered = untyped(db).selectFrom(table).selectAll().orderBy(columns).limit(batch.size);
  let rows = await ordered.execute();
  while (rows.length > 0) {
    yield rows;
    const last = key.map((column) => rows.at(-1)![column]);
    rows = await ordered.where(sql<boolean>`(${columns}) > (${sql.join(last)})`).execute();
  }
}

/** The highest id that a table has ever given, which may be of a row that is gone. */
async function lastId({ db, engine }: Side, table: Table) {
  const query =
    engine === 'sqlite'
      ? sql<{ id: number }>`select seq as id from sqlite_sequence where name = ${table}`
      : sql<{ id: number | null }>`select pg_sequence_last_value(pg_get_serial_sequence(${table}, 'id')) as id`;
  return (await query.execute(db)).rows[0]?.id ?? 0;
}

async function setLastId({ db, engine }: Side, table: Table, id: number) {
  if (engine === 'postgres') await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${id})`.execute(db);
  else {
    await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
    await sql`insert into sqlite_sequence (name, seq) values (${table}, ${id})`.execute(db);
  }
}

/** Replaces all that `to` holds. Both are of one version, and each is inside a transaction. */
export async function copyRows(from: Side, to: Side) {
  const tables = await tablesIn(to);
  const counts = { players: 0, runs: 0, groups: 0 };
  for (const table of tables.toReversed()) await to.db.deleteFrom(table).execute();
  for (const table of tables) {
    for await (const rows of batchesOf(from.db, table)) {
      await untyped(to.db).insertInto(table).values(rows).execute();
      if (table in counts) counts[table as keyof typeof counts] += rows.length;
    }
    // No id is given twice, so an old link can't lead to somebody else.
    const id = KEYS[table][0] === 'id' && Math.max(await lastId(from, table), await lastId(to, table));
    if (id) await setLastId(to, table, id);
    // Or the first queries, and the checks of the next table's references, are planned as for an empty table.
    if (to.engine === 'postgres') await sql`analyze ${sql.table(table)}`.execute(to.db);
  }
  return counts;
}

export type Counts = Awaited<ReturnType<typeof copyRows>>;
