import type { Queries, Wins } from './tables.ts';

export const ALL_TIME = 'all';

export interface BoardName {
  /** Such as `rally/trial/red-canyon`. */
  key: string;
  /** Each version of its rules and its track is ranked apart. */
  edition: string;
  /** `ALL_TIME`, or a week's Monday. */
  period: string;
}

export interface Board extends BoardName {
  id: number;
  wins: Wins;
}

/** Turns a score into its sort key, and a sort key back into its score. */
export const signed = ({ wins }: Pick<Board, 'wins'>, value: number) => (wins === 'lowest' ? value : 0 - value);

/** Undefined until it has had an entry. */
export const findStoredBoard = (db: Queries, { key, edition, period }: BoardName): Promise<Board | undefined> =>
  db
    .selectFrom('boards')
    .selectAll()
    .where((where) => where.and({ key, edition, period }))
    .executeTakeFirst();

/** Each edition of these that has had an entry, the latest first. */
export const listEditions = (db: Queries, keys: readonly string[]) =>
  db
    .selectFrom('boards')
    .select(['key', 'edition'])
    .where('key', 'in', keys)
    .where('period', '=', ALL_TIME)
    .orderBy('id', 'desc')
    .execute();

export const ensureBoard = async (db: Queries, { key, edition, period, wins }: Omit<Board, 'id'>) =>
  (await findStoredBoard(db, { key, edition, period })) ??
  db.insertInto('boards').values({ key, edition, period, wins }).returningAll().executeTakeFirstOrThrow();
