// The tables as the migrations leave them, where names are in snake_case.
// Times are milliseconds since 1970, days are `2026-12-31` in UTC, and a flag is 0 or 1, as SQLite has no booleans.
import type { Generated, Kysely } from 'kysely';

export type Wins = 'highest' | 'lowest';

/** A track is `listed` in the gallery, `hidden` while its maker is banned, or `removed` from it by the operator. */
export type TrackState = 'private' | 'listed' | 'hidden' | 'removed';

export interface Tables {
  sundownMigrations: { number: number };

  players: {
    id: Generated<number>;
    name: string;
    createdAt: number;
    /** Whoever in their groups has beaten them since is news. */
    newsSeenAt: Generated<number>;
    bannedAt: number | null;
  };
  /** One for each device that holds the player. */
  tokens: { hash: string; playerId: number; createdAt: number };
  /** Gives one more device a token, once. */
  moveCodes: { hash: string; playerId: number; expiresAt: number };

  /** Ids count up in order of arrival. To players and operators, an entry's id is that of its run. */
  runs: {
    id: Generated<number>;
    /** Who sent it first. */
    playerId: number;
    sentAt: number;
    /** Of the drive's path. Null for a game that can't be a copy, such as one that the server refereed. */
    fingerprint: string | null;
    /** As in a link. Null once no entry and no report needs it. */
    packed: string | null;
  };
  /** A few hashes of stretches of a drive, which a copy with small changes still shares. */
  marks: { mark: number; runId: number };
  /** An edition is a version of the rules and the track. `period` is `all`, or the day on which a week starts. */
  boards: { id: Generated<number>; key: string; edition: string; period: string; wins: Wins };
  /** Each player's best on a board. Only entries.ts may write them, as it keeps the blocks in step. */
  entries: {
    boardId: number;
    playerId: number;
    runId: number;
    /** The score, negated where the highest wins. So every board is in the order of `sortKey`, then `runId`. */
    sortKey: number;
    /** While its player is banned. */
    hidden: 0 | 1;
  };
  /** How many of a board's entries lie from this place in its order up to the next block. */
  blocks: { boardId: number; sortKey: number; runId: number; size: number };
  firstTries: { playerId: number; day: string; game: string; score: number; sentAt: number };

  groups: { id: Generated<number>; code: string; name: string; createdAt: number };
  members: { groupId: number; playerId: number; joinedAt: number };

  /** `playerId` made it. */
  reports: { runId: number; playerId: number; reason: string; createdAt: number };

  /** A player's track that has a board. */
  tracks: {
    id: Generated<number>;
    /** The `key` of its boards. */
    board: string;
    /** From its first run, without the name. */
    code: string;
    /** How many have a time on it, to sort by. */
    players: number;
    state: TrackState;
    /** These four are null unless it is listed or hidden. */
    makerId: number | null;
    name: string | null;
    namedCode: string | null;
    publishedAt: number | null;
  };
  trackReports: { trackId: number; playerId: number; reason: string; createdAt: number };
}

/** What `read` and `write` hand to their work: Kysely, inside one transaction. */
export type Queries = Kysely<Tables>;
