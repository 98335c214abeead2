// No index can say how many entries lie before one. So a board's order is cut into blocks, each of which knows its size.
// A rank is then a sum over a few hundred blocks and a count within one, however many entries have the same score.
import { sql } from 'kysely';
import type { Queries } from './tables.ts';

/** A place in a board's order. */
export interface Place {
  sortKey: number;
  runId: number;
}

/** Where a board's first block starts. */
const START: Place = { sortKey: Number.MIN_SAFE_INTEGER, runId: 0 };

/** A block that outgrows this is halved, and one under a quarter of it joins the last. Tests make it small. */
export const blockLimit = { size: 2048 };

export const lies = (side: '<' | '<=' | '=' | '>=' | '>', { sortKey, runId }: Place, table = 'entries') =>
  sql<boolean>`(${sql.ref(`${table}.sortKey`)}, ${sql.ref(`${table}.runId`)}) ${sql.raw(side)} (${sortKey}, ${runId})`;

/** The entries that rank. */
export const listed = (db: Queries, boardId: number) =>
  db.selectFrom('entries').where('entries.boardId', '=', boardId).where('entries.hidden', '=', 0);

const blocksOf = (db: Queries, boardId: number) => db.selectFrom('blocks').where('boardId', '=', boardId);

const blockAt = (db: Queries, boardId: number, place: Place) =>
  blocksOf(db, boardId)
    .select(['sortKey', 'runId', 'size'])
    .where(lies('<=', place, 'blocks'))
    .orderBy('sortKey', 'desc')
    .orderBy('runId', 'desc')
    .limit(1)
    .executeTakeFirst();

/** The places from `start` on, in order. */
const placesFrom = (db: Queries, boardId: number, start: Place) =>
  listed(db, boardId).select(['sortKey', 'runId']).where(lies('>=', start)).orderBy('sortKey').orderBy('runId');

const placeAfter = (db: Queries, boardId: number, start: Place, skipped: number) =>
  placesFrom(db, boardId, start).limit(1).offset(skipped).executeTakeFirst();

const saveBlock = (db: Queries, boardId: number, { sortKey, runId }: Place, size: number) =>
  db
    .insertInto('blocks')
    .values({ boardId, sortKey, runId, size })
    .onConflict((conflict) => conflict.columns(['boardId', 'sortKey', 'runId']).doUpdateSet({ size }))
    .execute();

/** Call it just after an entry has joined the listed ones (1), or left them (-1). */
export async function recount(db: Queries, boardId: number, place: Place, change: 1 | -1) {
  let block = (await blockAt(db, boardId, place)) ?? { ...START, size: 0 };
  let size = block.size + change;
  if (size < blockLimit.size / 4 && block.sortKey !== START.sortKey) {
    await db
      .deleteFrom('blocks')
      .where('boardId', '=', boardId)
      .where(lies('=', block, 'blocks'))
      .execute();
    block = (await blockAt(db, boardId, place))!;
    size += block.size;
  }
  if (size <= blockLimit.size) await saveBlock(db, boardId, block, size);
  else {
    const half = Math.floor(size / 2);
    await saveBlock(db, boardId, block, half);
    await saveBlock(db, boardId, (await placeAfter(db, boardId, block, half))!, size - half);
  }
}

const SUM_OF_SIZES = sql<number>`coalesce(sum(size), 0)`;

export async function countAll(db: Queries, boardId: number): Promise<number> {
  return (await blocksOf(db, boardId).select(SUM_OF_SIZES.as('count')).executeTakeFirstOrThrow()).count;
}

export async function countBefore(db: Queries, boardId: number, place: Place): Promise<number> {
  const block = await blockAt(db, boardId, place);
  if (!block) return 0;
  const earlier = blocksOf(db, boardId)
    .select(SUM_OF_SIZES.as('count'))
    .where(lies('<', block, 'blocks'));
  // Given `place` as the end of a range, PostgreSQL would read on through every entry with that score.
  const { count } = await db
    .selectFrom(placesFrom(db, boardId, block).limit(block.size).as('block'))
    .select(sql<number>`count(*) + ${earlier}`.as('count'))
    .where(lies('<', place, 'block'))
    .executeTakeFirstOrThrow();
  return count;
}

/** The place of the entry that has `offset` others before it. */
export async function placeAt(db: Queries, boardId: number, offset: number): Promise<Place | undefined> {
  const running = blocksOf(db, boardId).select([
    'sortKey',
    'runId',
    'size',
    sql<number>`sum(size) over (order by sort_key, run_id rows unbounded preceding)`.as('upTo'),
  ]);
  const block = await db
    .selectFrom(running.as('running'))
    .selectAll()
    .where('upTo', '>', offset)
    .orderBy('upTo')
    .limit(1)
    .executeTakeFirst();
  return block && placeAfter(db, boardId, block, offset - (block.upTo - block.size));
}
