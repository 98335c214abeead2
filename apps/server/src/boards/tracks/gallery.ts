import { boardOfTrack, findBoard, GALLERY, type SharedTrack } from '@sundown/arcade/headless';
import { sql } from 'kysely';
import { ALL_TIME } from '../../database/boards.ts';
import { openRanking } from '../../database/ranking.ts';
import type { Queries } from '../../database/tables.ts';
import { boardsOf, tracksIn, tracksMadeBy, unpublish } from '../../database/tracks.ts';
import { Refused } from '../../http/refusal.ts';
import type { Handlers } from '../handler.ts';
import { withinRunLimits } from '../runs.ts';
import { refuseBanned } from '../tokens.ts';
import { trackLimits } from './bounds.ts';

const withMakers = (db: Queries) =>
  db
    .selectFrom('tracks')
    .leftJoin('players as maker', 'maker.id', 'tracks.makerId')
    .selectAll('tracks')
    .select('maker.name as makerName');

const findTrack = (db: Queries, key: string) =>
  withMakers(db)
    .where('board', '=', boardOfTrack(key)?.id ?? '')
    .executeTakeFirst();

type Row = NonNullable<Awaited<ReturnType<typeof findTrack>>>;

async function shown(db: Queries, track: Row): Promise<SharedTrack> {
  const { id, edition, trackKey } = findBoard(track.board)!;
  const ranking = await openRanking(db, { key: id, edition, period: ALL_TIME });
  const best = (await ranking.page(0, 1)).at(0);
  const isListed = track.state === 'listed';
  return {
    key: trackKey!,
    code: isListed ? track.namedCode! : track.code,
    players: await ranking.size(),
    best: best ? { name: best.name, score: best.score } : null,
    published: isListed ? { maker: { id: `${track.makerId}`, name: track.makerName! }, at: track.publishedAt! } : null,
  };
}

const notFound = () =>
  new Refused('notFound', { message: 'That track has no time on this server, or is not in its gallery.' });

async function refuseOneTooMany(db: Queries, makerId: number) {
  const count = sql<number>`count(*)`.as('count');
  const own = await tracksMadeBy(db, makerId).select(count).executeTakeFirstOrThrow();
  if (own.count >= trackLimits.publishedEach) throw new Refused('tooManyTracks');
  const all = await tracksIn(db, 'listed').select(count).executeTakeFirstOrThrow();
  if (all.count >= trackLimits.published) throw new Refused('galleryFull');
}

const hasFinished = (db: Queries, playerId: number, board: string) =>
  db
    .selectFrom('entries')
    .select('runId')
    .where('playerId', '=', playerId)
    .where('boardId', 'in', boardsOf(db, board))
    .executeTakeFirst();

export const gallery = {
  async getGallery({ query: { order = 'newest', skip = 0 }, player, read }) {
    if (order === 'mine' && !player) throw new Refused('unknownPlayer');
    return read(async (db) => {
      const listed = withMakers(db).where('state', '=', 'listed');
      const rows = await (order === 'mine' ? listed.where('makerId', '=', player!.id) : listed)
        .orderBy(order === 'played' ? 'tracks.players' : 'publishedAt', 'desc')
        .orderBy('tracks.id', 'desc')
        .offset(skip)
        .limit(GALLERY.page + 1)
        .execute();
      const tracks = await Promise.all(rows.slice(0, GALLERY.page).map((row) => shown(db, row)));
      return { tracks, hasMore: rows.length > GALLERY.page && skip < GALLERY.page * GALLERY.pages };
    });
  },

  getTrack: ({ params, read }) =>
    read(async (db) => {
      const track = await findTrack(db, params.track);
      if (!track) throw notFound();
      return shown(db, track);
    }),

  /** Again, it gives the track another name or look, and keeps its date. */
  async publishTrack(asked) {
    const { params, body, player, pool, write, now } = asked;
    const { key, name, namedCode } = await withinRunLimits(asked, () => pool.check('published', body));
    if (key !== params.track) throw new Refused('malformed', { message: 'The code is that of another track.' });
    return write(async (db, writer) => {
      refuseBanned(writer);
      const track = await findTrack(db, key);
      if (track?.state === 'removed') throw new Refused('trackRemoved');
      if (track?.makerId && track.makerId !== player.id) throw new Refused('notMaker');
      if (!track || !(await hasFinished(db, player.id, track.board))) throw new Refused('notFinished');
      if (!track.makerId) await refuseOneTooMany(db, player.id);
      const listing = {
        state: 'listed',
        makerId: player.id,
        name,
        namedCode,
        publishedAt: track.publishedAt ?? now(),
      } as const;
      await db.updateTable('tracks').set(listing).where('id', '=', track.id).execute();
      return shown(db, { ...track, ...listing, makerName: writer.name });
    });
  },

  unpublishTrack: ({ params, player, write }) =>
    write(async (db) => {
      const track = await findTrack(db, params.track);
      if (!track?.makerId) return {};
      if (track.makerId !== player.id) throw new Refused('notMaker');
      await unpublish(db, track, 'private');
      return {};
    }),

  /** A player has one report on a track, with its latest reason. */
  reportTrack: ({ params, body: { reason }, player, write, now }) =>
    write(async (db, writer) => {
      refuseBanned(writer);
      const track = await findTrack(db, params.track);
      if (track?.state !== 'listed') throw notFound();
      await db
        .insertInto('trackReports')
        .values({ trackId: track.id, playerId: player.id, reason, createdAt: now() })
        .onConflict((conflict) => conflict.columns(['trackId', 'playerId']).doUpdateSet({ reason }))
        .execute();
      return {};
    }),
} satisfies Partial<Handlers>;
