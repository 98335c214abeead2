// What the operator sees of reports and players, and does about them.
import { sql } from 'kysely';
import { ALL_TIME, signed } from '../boards.ts';
import { removeEntry, setBanned } from '../entries.ts';
import { DatabaseError } from '../errors.ts';
import { releaseRun } from '../runs.ts';
import type { Queries } from '../tables.ts';

const entriesOn = (db: Queries) =>
  db
    .selectFrom('entries')
    .innerJoin('boards', 'boards.id', 'entries.boardId')
    .select(['runId', 'key', 'wins', 'sortKey']);

async function listed(query: ReturnType<typeof entriesOn>) {
  const entries = await query.execute();
  return entries.map((entry) => ({ entry: entry.runId, board: entry.key, score: signed(entry, entry.sortKey) }));
}

/** Each reported entry of a player who is not banned, the most reported first. One that was bettered since has no board. */
export async function listReports(db: Queries, limit: number) {
  const reported = await db
    .selectFrom('reports')
    .innerJoin('runs', 'runs.id', 'reports.runId')
    .innerJoin('players', 'players.id', 'runs.playerId')
    .select(['runId as entry', 'players.id as player', 'name', sql<number>`count(*)`.as('reports')])
    .where('bannedAt', 'is', null)
    .groupBy(['runId', 'players.id', 'name'])
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('runId')
    .limit(limit)
    .execute();
  return Promise.all(
    reported.map(async (row) => {
      const place = (await listed(entriesOn(db).where('runId', '=', row.entry))).at(0);
      const reasons = await db
        .selectFrom('reports')
        .select(['reason', sql<number>`count(*)`.as('count')])
        .where('runId', '=', row.entry)
        .groupBy('reason')
        .orderBy('reason')
        .execute();
      return { ...row, board: place?.board ?? null, score: place?.score ?? null, reasons };
    }),
  );
}

export function nameHolds(column: string, text: string) {
  const pattern = `%${text.normalize().replace(/[!%_]/g, '!$&')}%`;
  return sql<boolean>`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`;
}

/** Those whose name holds `text`, the newest first, with their all-time entries. */
export async function findPlayers(db: Queries, text: string, limit: number) {
  const players = await db
    .selectFrom('players')
    .select(['id', 'name', 'bannedAt'])
    .where(nameHolds('name', text))
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  const best = entriesOn(db).where('period', '=', ALL_TIME).orderBy('runId');
  return Promise.all(
    players.map(async ({ id, name, bannedAt }) => ({
      player: id,
      name,
      isBanned: bannedAt !== null,
      entries: await listed(best.where('playerId', '=', id)),
    })),
  );
}

/** Any run that is still kept: on a board, hidden by a ban, or reported. */
export const findRun = (db: Queries, runId: number) =>
  db
    .selectFrom('runs')
    .innerJoin('players', 'players.id', 'runs.playerId')
    .select(['playerId', 'name', 'packed'])
    .where('runs.id', '=', runId)
    .where('packed', 'is not', null)
    .$narrowType<{ packed: string }>()
    .executeTakeFirstOrThrow(() => new DatabaseError(`There is no entry ${runId}.`));

const findPlayer = (db: Queries, id: number) =>
  db
    .selectFrom('players')
    .select(['name', 'bannedAt'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new DatabaseError(`There is no player ${id}.`));

/** Gives whose it was. */
export async function remove(db: Queries, runId: number) {
  const run = await findRun(db, runId);
  await removeEntry(db, runId);
  return run;
}

/** Drops an entry's reports, and gives their number. */
export async function dismiss(db: Queries, runId: number) {
  await findRun(db, runId);
  const { numDeletedRows } = await db.deleteFrom('reports').where('runId', '=', runId).executeTakeFirstOrThrow();
  await releaseRun(db, runId);
  return Number(numDeletedRows);
}

/** Settles the reports about the name. Gives the player as they were. */
export async function rename(db: Queries, playerId: number, name: string) {
  const player = await findPlayer(db, playerId);
  await db.updateTable('players').set({ name }).where('id', '=', playerId).execute();
  const settled = await db
    .deleteFrom('reports')
    .where('reason', '=', 'name')
    .where('runId', 'in', db.selectFrom('runs').select('id').where('playerId', '=', playerId))
    .returning('runId')
    .execute();
  for (const { runId } of settled) await releaseRun(db, runId);
  return player;
}

/** Gives the player as they were. */
export async function ban(db: Queries, playerId: number, isBanned: boolean) {
  const player = await findPlayer(db, playerId);
  await setBanned(db, playerId, isBanned ? (player.bannedAt ?? Date.now()) : null);
  return player;
}
