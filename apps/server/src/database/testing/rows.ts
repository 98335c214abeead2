// Fills a database by hand, and reads all of it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { addEntry } from '../entries.ts';
import { MIGRATIONS } from '../migrations/migrate.ts';
import { openRanking } from '../ranking.ts';

export const TRIAL = { key: 'rally/trial/red-canyon', edition: '1', wins: 'lowest' };
/** Its first millisecond. */
export const MONDAY = Date.UTC(2026, 2, 9);

export async function addPlayer(db, name) {
  return (await db.insertInto('players').values({ name, createdAt: MONDAY }).returning('id').executeTakeFirst()).id;
}

export const addTrial = (db, playerId, score, more = {}) =>
  addEntry(db, { board: TRIAL, playerId, score, packed: `run of ${score}`, sentAt: MONDAY, ...more });

export const addReport = (db, runId, playerId, reason) =>
  db.insertInto('reports').values({ runId, playerId, reason, createdAt: MONDAY }).execute();

/** Such as `['Ann 50', 'Bo 60']`. */
export async function standings(db, period = 'all') {
  const entries = await (await openRanking(db, { ...TRIAL, period })).page(0, 100);
  return entries.map(({ name, score }) => `${name} ${score}`);
}

/** Every row of every table that the database itself lists, as sorted JSON. */
export async function allRows(db) {
  const names = (await db.introspection.getTables()).map(({ name }) => name).sort();
  const tables = {};
  for (const name of names) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

export const bytesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]));

/** As a later release would leave it. */
export const markNewer = (db) =>
  db
    .insertInto('sundownMigrations')
    .values({ number: MIGRATIONS.length + 1 })
    .execute();

/** Makes this the next release, until the test ends. */
export function addMigration(migration) {
  const { length } = MIGRATIONS;
  MIGRATIONS.push(migration);
  onTestFinished(() => void MIGRATIONS.splice(length));
}

export const addMottos = ({ schema }) => schema.alterTable('players').addColumn('motto', 'text').execute();
