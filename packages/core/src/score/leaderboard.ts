import { check, finite, positive, whole } from '../check.ts';
import { canonicalJson } from '../replay/canonical-json.ts';

/** Add any JSON fields of your own, such as a nickname. */
export interface LeaderboardEntry {
  /** Unique to the result, so that merging never counts one twice. */
  id: string;
  score: number;
  /** When it was set, as from `Date.now()`. Of equal scores the earlier stands first; without dates, the lower id. */
  date?: number;
}

/** A leaderboard's options, and also its JSON. */
export interface LeaderboardData<Entry extends LeaderboardEntry = LeaderboardEntry> {
  wins: 'highest' | 'lowest';
  /** How many entries it keeps: 10 by default. */
  size?: number;
  /** Whether to refuse scores of 0 or less. By default it does where the lowest wins, as no real time is that low. */
  positiveOnly?: boolean;
  entries?: readonly Entry[];
}

export interface Leaderboard<Entry extends LeaderboardEntry = LeaderboardEntry> extends Readonly<
  Required<LeaderboardData<Entry>>
> {
  /** `rank` is undefined if it did not make the board. `record` means better than all before it, not just equal. */
  submit(entry: Entry): { rank: number | undefined; record: boolean };
  /** The rank that a score has, or would have, from 1. Equal scores share one. */
  rankOf(score: number): number;
  /** Takes in another board's entries. The order of merges, and merging again, change nothing. */
  merge(other: LeaderboardData<Entry>): void;
}

const byText = (first: string, second: string) => Number(first > second) - Number(first < second);

/** `JSON.stringify(board)` saves it, and `createLeaderboard(JSON.parse(text))` checks and loads it. */
export function createLeaderboard<Entry extends LeaderboardEntry = LeaderboardEntry>(
  data: LeaderboardData<Entry>,
): Leaderboard<Entry> {
  check(data?.wins === 'highest' || data?.wins === 'lowest', 'wins', '"highest" or "lowest"', data?.wins);
  const { wins, size = 10, positiveOnly = wins === 'lowest' } = data;
  const sign = wins === 'lowest' ? 1 : -1;
  const checkScore = positiveOnly ? positive : finite;

  const byMerit = (first: Entry, second: Entry) =>
    sign * (first.score - second.score) ||
    (first.date ?? 0) - (second.date ?? 0) ||
    byText(first.id, second.id) ||
    byText(canonicalJson(first), canonicalJson(second));

  function include(entries: readonly Entry[] = []) {
    check(Array.isArray(entries as unknown), 'entries', 'a list', entries);
    for (const entry of entries) {
      check(typeof entry?.id === 'string', 'id', 'a string', entry?.id);
      checkScore('score', entry.score);
      if (entry.date !== undefined) finite('date', entry.date);
    }
    const seen = new Set<string>();
    const sorted = [...board.entries, ...entries].sort(byMerit);
    board.entries = sorted.filter(({ id }) => !seen.has(id) && seen.add(id)).slice(0, size);
  }

  const rankOf = (score: number): number =>
    1 + board.entries.filter((entry) => sign * (entry.score - score) < 0).length;

  const board = {
    wins,
    size: whole('size', size, 1),
    positiveOnly,
    entries: [] as readonly Entry[],
    rankOf: (score: number) => rankOf(checkScore('score', score)),
    submit(entry: Entry) {
      const best: Entry | undefined = board.entries[0];
      include([entry]);
      const kept: boolean = board.entries.some(({ id, score }) => id === entry.id && score === entry.score);
      return { rank: kept ? rankOf(entry.score) : undefined, record: !best || sign * (entry.score - best.score) < 0 };
    },
    merge(other: LeaderboardData<Entry>) {
      check(other?.wins === wins, "the other board's wins", `"${wins}"`, other?.wins);
      include(other.entries);
    },
  };
  include(data.entries);
  return board;
}
