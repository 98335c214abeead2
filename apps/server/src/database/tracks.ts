// Players' tracks. One is kept for as long as its board has an entry, or it has been published. All this belongs in a `write`.
import { countAll } from './blocks.ts';
import { ALL_TIME } from './boards.ts';
import type { Queries, TrackState } from './tables.ts';

export const tracksIn = (db: Queries, state: TrackState) => db.selectFrom('tracks').where('state', '=', state);

export const boardsOf = (db: Queries, key: string) => db.selectFrom('boards').select('id').where('key', '=', key);

/** Counts a track's players again, or forgets a private one that has no entry left. Any other board is left alone. */
export async function settleTrack(db: Queries, key: string) {
  const track = await db.selectFrom('tracks').select(['id', 'state']).where('board', '=', key).executeTakeFirst();
  if (!track) return;
  const anyEntry = db.selectFrom('entries').select('runId').where('boardId', 'in', boardsOf(db, key)).limit(1);
  if (track.state === 'private' && !(await anyEntry.executeTakeFirst())) {
    await db.deleteFrom('boards').where('key', '=', key).execute();
    await db.deleteFrom('tracks').where('id', '=', track.id).execute();
    return;
  }
  const latest = await boardsOf(db, key).where('period', '=', ALL_TIME).orderBy('id', 'desc').executeTakeFirst();
  const players = latest ? await countAll(db, latest.id) : 0;
  await db.updateTable('tracks').set({ players }).where('id', '=', track.id).execute();
}

/** The boards of the players' tracks that a player has an entry on, that of their latest run first. */
export const tracksDrivenBy = (db: Queries, playerId: number) =>
  db
    .selectFrom('entries')
    .innerJoin('boards', 'boards.id', 'entries.boardId')
    .innerJoin('tracks', 'tracks.board', 'boards.key')
    .select(['tracks.board', 'state'])
    .where('playerId', '=', playerId)
    .groupBy(['tracks.board', 'state'])
    .orderBy(({ fn }) => fn.max('runId'), 'desc')
    .execute();

export const tracksMadeBy = (db: Queries, makerId: number) => db.selectFrom('tracks').where('makerId', '=', makerId);

/** Takes a track out of the gallery, and its name with it. Its board stays. */
export async function unpublish(
  db: Queries,
  { id, board }: { id: number; board: string },
  state: 'private' | 'removed',
) {
  const nameless = { state, makerId: null, name: null, namedCode: null, publishedAt: null };
  await db.updateTable('tracks').set(nameless).where('id', '=', id).execute();
  await settleTrack(db, board);
}
