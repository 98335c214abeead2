// Anyone can make up tracks without end, so each player and the server keep only so many.
import { BOARD_LIMITS } from '@sundown/arcade/headless';
import { dropEntries } from '../../database/entries.ts';
import type { Queries } from '../../database/tables.ts';
import { settleTrack, tracksDrivenBy, tracksIn } from '../../database/tracks.ts';

/** Tests make them small. */
export const trackLimits = {
  /** Tracks outside the gallery that one player has times on. */
  privateEach: BOARD_LIMITS.privateTracksEach,
  publishedEach: BOARD_LIMITS.publishedEach,
  private: 10_000,
  published: 10_000,
};

/** Notes a track whose board has just taken a player's run, and makes room for it. */
export async function keepTrack(db: Queries, playerId: number, board: string, code: string) {
  const added = await db
    .insertInto('tracks')
    .values({ board, code, players: 0, state: 'private' })
    .onConflict((conflict) => conflict.column('board').doNothing())
    .returning('id')
    .executeTakeFirst();
  await settleTrack(db, board);

  const driven = await tracksDrivenBy(db, playerId);
  const others = driven.filter((track) => track.state === 'private' && track.board !== board);
  for (const oldest of others.slice(trackLimits.privateEach - 1)) await dropEntries(db, oldest.board, playerId);
  if (!added) return;

  // A flood of tracks with one player each pushes out its own, and none that friends share.
  const byWorth = tracksIn(db, 'private').select('board').where('id', '!=', added.id);
  const spare = await byWorth
    .orderBy('players', 'desc')
    .orderBy('id', 'desc')
    .offset(trackLimits.private - 1)
    .limit(2)
    .execute();
  for (const least of spare) await dropEntries(db, least.board);
}
