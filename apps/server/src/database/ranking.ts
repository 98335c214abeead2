// Reading a board. Ranks count from 1, and no two entries share one: a tie goes to the run that came first.
import { countAll, countBefore, lies, listed, placeAt, type Place } from './blocks.ts';
import { findStoredBoard, signed, type Board, type BoardName } from './boards.ts';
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

const withNames = (entries: ReturnType<typeof listed>) =>
  entries
    .innerJoin('players', 'players.id', 'entries.playerId')
    .innerJoin('runs', 'runs.id', 'entries.runId')
    .select(['runId', 'entries.playerId', 'name', 'sortKey', 'sentAt']);

type Row = Place & Omit<RankedEntry, 'rank' | 'score'>;

/** Those who are ranked against each other. */
interface Field {
  size(this: void): Promise<number>;
  rowOf(playerId: number): Promise<Row | undefined>;
  countBefore(place: Place): Promise<number>;
  slice(offset: number, limit: number): Promise<Row[]>;
}

function everybody(db: Queries, boardId: number): Field {
  const rows = withNames(listed(db, boardId));
  return {
    size: () => countAll(db, boardId),
    rowOf: (playerId) => rows.where('entries.playerId', '=', playerId).executeTakeFirst(),
    countBefore: (place) => countBefore(db, boardId, place),
    async slice(offset, limit) {
      const start = await placeAt(db, boardId, offset);
      return start ? rows.where(lies('>=', start)).orderBy('sortKey').orderBy('runId').limit(limit).execute() : [];
    },
  };
}

const compare = (one: Place, other: Place) => one.sortKey - other.sortKey || one.runId - other.runId;

/** A group is small, so it is sorted here. Asked to sort it, a database may walk the whole board. */
async function onlyGroup(db: Queries, boardId: number, groupId: number): Promise<Field> {
  // A cross join makes SQLite start from the members, and not from the board.
  const entries = db
    .selectFrom('members')
    .crossJoin('entries')
    .whereRef('entries.playerId', '=', 'members.playerId')
    .where('groupId', '=', groupId)
    .where('boardId', '=', boardId)
    .where('hidden', '=', 0);
  const rows = await withNames(entries).execute();
  rows.sort(compare);
  return {
    size: async () => rows.length,
    rowOf: async (playerId) => rows.find((row) => row.playerId === playerId),
    countBefore: async (place) => rows.filter((row) => compare(row, place) < 0).length,
    slice: async (offset, limit) => rows.slice(offset, offset + limit),
  };
}

/** A board that has never had an entry reads as an empty one. */
export async function openRanking(db: Queries, view: View) {
  const board: Board = (await findStoredBoard(db, view)) ?? { ...view, id: 0, wins: 'lowest' };
  const field = view.groupId === undefined ? everybody(db, board.id) : await onlyGroup(db, board.id, view.groupId);

  const ranked = ({ sortKey, ...row }: Row, rank: number): RankedEntry => ({
    ...row,
    rank,
    score: signed(board, sortKey),
  });

  const page = async (offset: number, limit: number) =>
    (await field.slice(offset, limit)).map((row, index) => ranked(row, offset + index + 1));

  async function entryOf(playerId: number) {
    const row = await field.rowOf(playerId);
    return row && ranked(row, (await field.countBefore(row)) + 1);
  }

  return {
    /** How many entries there are. */
    size: field.size,
    /** The top is at offset 0. */
    page,
    /** With its rank. Undefined if the player has none here. */
    entryOf,
    /** The last `limit` of the entries that are better than `score`, in order of rank. */
    async above(score: number, limit: number) {
      const better = await field.countBefore({ sortKey: signed(board, score), runId: 0 });
      return page(Math.max(better - limit, 0), Math.min(limit, better));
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
