import type { ReportReason, TrackReportReason } from '@sundown/arcade/headless';
import { signed } from '../database/boards.ts';
import { tracksMadeBy } from '../database/tracks.ts';
import { groupsOf } from './groups.ts';
import type { Handlers } from './handler.ts';

export const getMyData: Handlers['getMyData'] = async ({ player, limits, read }) => {
  limits.take('ownDownloads', player.id);
  return read(async (db) => {
    const { id, name, createdAt, newsSeenAt, bannedAt } = player;
    const groups = await groupsOf(db, id);
    const runs = await db.selectFrom('runs').selectAll().where('playerId', '=', id).orderBy('id').execute();
    const entries = await db
      .selectFrom('entries')
      .innerJoin('boards', 'boards.id', 'entries.boardId')
      .select(['runId', 'key', 'edition', 'period', 'wins', 'sortKey'])
      .where('playerId', '=', id)
      .orderBy('boardId')
      .execute();
    const daily = await db
      .selectFrom('firstTries')
      .select(['day as date', 'game', 'score', 'sentAt as at'])
      .where('playerId', '=', id)
      .orderBy('sentAt')
      .execute();
    const reports = await db.selectFrom('reports').selectAll().where('playerId', '=', id).orderBy('runId').execute();
    const tracks = await tracksMadeBy(db, id)
      .select(['namedCode as code', 'publishedAt as at'])
      .$narrowType<{ code: string; at: number }>()
      .orderBy('id')
      .execute();
    const trackReports = await db
      .selectFrom('trackReports')
      .innerJoin('tracks', 'tracks.id', 'trackReports.trackId')
      .select(['board', 'reason', 'createdAt as at'])
      .$narrowType<{ reason: TrackReportReason }>()
      .where('playerId', '=', id)
      .orderBy('trackId')
      .execute();
    return {
      id: `${id}`,
      name,
      createdAt,
      newsSeenAt,
      isBanned: bannedAt !== null,
      groups: groups.map((group) => ({ code: group.code, name: group.name, joinedAt: group.joinedAt })),
      entries: entries.map(({ runId, key, edition, period, wins, sortKey }) => ({
        id: `${runId}`,
        board: key,
        edition,
        period,
        score: signed({ wins }, sortKey),
      })),
      runs: runs.map((run) => ({ id: `${run.id}`, at: run.sentAt, fingerprint: run.fingerprint, packed: run.packed })),
      daily,
      reports: reports.map((report) => ({
        entry: `${report.runId}`,
        reason: report.reason as ReportReason,
        at: report.createdAt,
      })),
      tracks,
      trackReports,
    };
  });
};
