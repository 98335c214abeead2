// Reading a board. Ranks count from 1, and no two entries share one: a tie goes to the run that came first.
import { countAll, countBefore, lies, listed, placeAt, type Place } from './blocks.ts';
import { findBoard, signed, type Board, type BoardName } from './boards.ts';
import type { Queries } from './tables.ts';

export interface RankedEntry {
  rank: number;
  /** The entry's id, by which it is watched, reported and removed. */
  runId: number;
  playerId: number;
  name: string;
  score: number;
  sentAt: number;
}

/** A board, or with `groupId` only that group's members on it. */
export interface View extends BoardName {
  groupId?: number;
}

/** The entries in a view, and the ways to count them. */
function everybody(db: Queries, { id }: Board) {
  return {
    entries: listed(db, id),
    countAll: () => countAll(db, id),
    countBefore: (place: Place) => countBefore(db, id, place),
    placeAt: (offset: number) => placeAt(db, id, offset),
  };
}

type Field = ReturnType<typeof everybody>;

function onlyGroup(db: Queries, board: Board, groupId: number): Field {
  const members = db.selectFrom('members').select('playerId').where('groupId', '=', groupId);
  const entries = listed(db, board.id).where('entries.playerId', 'in', members);
  const count = async (some: typeof entries) =>
    (await some.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
  return {
    entries,
    countAll: () => count(entries),
    countBefore: (place) => count(entries.where(lies('<', place))),
    placeAt: (offset) =>
      entries
        .select(['sortKey', 'runId'])
        .orderBy('sortKey')
        .orderBy('runId')
        .limit(1)
        .offset(offset)
        .executeTakeFirst(),
  };
}

/** A board that has never had an entry reads as an empty one. */
export async function openRanking(db: Queries, view: View) {
  const board: Board = (await findBoard(db, view)) ?? { ...view, id: 0, wins: 'lowest' };
  const field = view.groupId === undefined ? everybody(db, board) : onlyGroup(db, board, view.groupId);

  async function page(offset: number, limit: number): Promise<RankedEntry[]> {
    const start = await field.placeAt(offset);
    if (!start) return [];
    const rows = await field.entries
      .innerJoin('players', 'players.id', 'entries.playerId')
      .innerJoin('runs', 'runs.id', 'entries.runId')
      .select(['runId', 'entries.playerId', 'name', 'sortKey', 'sentAt'])
      .where(lies('>=', start))
      .orderBy('sortKey')
      .orderBy('runId')
      .limit(limit)
      .execute();
    return rows.map(({ sortKey, ...row }, index) => ({
      ...row,
      rank: offset + index + 1,
      score: signed(board, sortKey),
    }));
  }

  async function entryOf(playerId: number): Promise<RankedEntry | undefined> {
    const place = await field.entries
      .select(['sortKey', 'runId'])
      .where('entries.playerId', '=', playerId)
      .executeTakeFirst();
    return place && (await page(await field.countBefore(place), 1))[0];
  }

  const between = (from: number, to: number) => page(Math.max(from, 0), to - Math.max(from, 0));

  return {
    /** How many entries there are. */
    size: field.countAll,
    /** The top is at offset 0. */
    page,
    /** With its rank. Undefined if the player has none here. */
    entryOf,
    /** The player's entry, with up to `reach` on either side. Empty if they have none. */
    async around(playerId: number, reach: number) {
      const own = await entryOf(playerId);
      return own ? between(own.rank - 1 - reach, own.rank + reach) : [];
    },
    /** The last `limit` of the entries that are better than `score`, in order of rank. */
    async above(score: number, limit: number) {
      const better = await field.countBefore({ sortKey: signed(board, score), runId: 0 });
      return between(better - limit, better);
    },
  };
}

/** An entry by its id, with its run. Undefined once it is on no board, and while its player is banned. */
export async function findEntry(db: Queries, runId: number) {
  const entry = await db
    .selectFrom('entries')
    .innerJoin('boards', 'boards.id', 'entries.boardId')
    .innerJoin('players', 'players.id', 'entries.playerId')
    .innerJoin('runs', 'runs.id', 'entries.runId')
    .select(['runId', 'entries.playerId', 'name', 'key', 'edition', 'wins', 'sortKey', 'sentAt', 'packed'])
    .where('runId', '=', runId)
    .where('hidden', '=', 0)
    .$narrowType<{ packed: string }>()
    .executeTakeFirst();
  return entry && { ...entry, score: signed(entry, entry.sortKey) };
}
