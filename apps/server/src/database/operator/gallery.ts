// What the operator sees of the gallery, and does about it.
import { sql } from 'kysely';
import { DatabaseError } from '../errors.ts';
import type { Queries } from '../tables.ts';
import { unpublish } from '../tracks.ts';
import { nameHolds } from './moderation.ts';

const published = (db: Queries) =>
  db
    .selectFrom('tracks')
    .innerJoin('players as maker', 'maker.id', 'tracks.makerId')
    .select(['tracks.id as track', 'tracks.name', 'namedCode as code', 'tracks.players', 'maker.id as player'])
    .$narrowType<{ name: string; code: string }>();

async function withReasons(db: Queries, query: ReturnType<typeof published>) {
  const reasonsOf = (trackId: number) =>
    db
      .selectFrom('trackReports')
      .select(['reason', sql<number>`count(*)`.as('count')])
      .where('trackId', '=', trackId)
      .groupBy('reason')
      .orderBy('reason')
      .execute();
  return Promise.all((await query.execute()).map(async (row) => ({ ...row, reasons: await reasonsOf(row.track) })));
}

/** Those in the gallery, the most reported first. */
export function listReportedTracks(db: Queries, limit: number) {
  const reports = sql<number>`(select count(*) from track_reports where track_id = tracks.id)`;
  const reported = published(db).where('state', '=', 'listed').where(reports, '>', 0);
  return withReasons(db, reported.orderBy(reports, 'desc').orderBy('tracks.id').limit(limit));
}

/** The published ones whose name holds `text`, the newest first. */
export const findTracks = (db: Queries, text: string, limit: number) =>
  withReasons(db, published(db).where(nameHolds('tracks.name', text)).orderBy('publishedAt', 'desc').limit(limit));

export const findTrack = (db: Queries, id: number) =>
  published(db)
    .select('board')
    .where('tracks.id', '=', id)
    .executeTakeFirstOrThrow(() => new DatabaseError(`There is no track ${id} in the gallery.`));

/** Drops a track's reports, and gives their number. */
export async function dismissTrack(db: Queries, id: number) {
  await findTrack(db, id);
  return Number(
    (await db.deleteFrom('trackReports').where('trackId', '=', id).executeTakeFirstOrThrow()).numDeletedRows,
  );
}

/** Nobody can publish its driving again. Gives it as it was. */
export async function removeTrack(db: Queries, id: number) {
  const track = await findTrack(db, id);
  await dismissTrack(db, id);
  await unpublish(db, { id, board: track.board }, 'removed');
  return track;
}
