// What the boards answer. Times are milliseconds since 1970. Every name is a stranger's text.
import * as v from 'valibot';
import { REPORT_REASONS, TRACK_REPORT_REASONS } from './requests.ts';

const Text = v.string();
export const Whole = v.pipe(v.number(), v.integer());

/** The id is public and never changes. Two players may have one name. */
export const BoardPlayer = v.object({ id: Text, name: Text });
export type BoardPlayer = v.InferOutput<typeof BoardPlayer>;

/** The only time that the token is told. */
export const Identity = v.object({ ...BoardPlayer.entries, token: Text });
export type Identity = v.InferOutput<typeof Identity>;

export const MoveCode = v.object({ code: Text, expiresAt: Whole });

export const Group = v.object({
  code: Text,
  name: Text,
  size: Whole,
  /** In the order in which they joined. Null unless the token is a member's. */
  members: v.nullable(v.array(BoardPlayer)),
});
export type Group = v.InferOutput<typeof Group>;

export const Me = v.object({
  ...BoardPlayer.entries,
  isBanned: v.boolean(),
  groups: v.array(v.omit(Group, ['members'])),
});
export type Me = v.InferOutput<typeof Me>;

export const Entry = v.object({
  /** Names one run, so a better run has another. */
  id: Text,
  /** From 1. Of equal scores, the one that came first is ahead. */
  rank: Whole,
  /** The player's id. */
  player: Text,
  name: Text,
  score: Whole,
  /** When the server took it. */
  at: Whole,
});
export type Entry = v.InferOutput<typeof Entry>;

const Week = v.object({ monday: Text, endsAt: Whole });

export const BoardList = v.object({
  boards: v.array(
    v.object({
      id: Text,
      enteredBy: v.picklist(['run', 'rankedGame']),
      wins: v.picklist(['highest', 'lowest']),
      unit: Text,
      edition: Text,
      /** Those of earlier rules or tracks that have entries, the latest first. */
      olderEditions: v.array(Text),
    }),
  ),
});

export const BoardPage = v.object({
  board: Text,
  edition: Text,
  /** False for a board of earlier rules, which takes no more entries. */
  isCurrent: v.boolean(),
  /** Null for all time. */
  week: v.nullable(Week),
  total: Whole,
  /** One for each player, best first. */
  entries: v.array(Entry),
  /** The token's own, wherever it stands. */
  mine: v.nullable(Entry),
  /** For the query's `page`. Null at that end of the board. */
  previous: v.nullable(Text),
  next: v.nullable(Text),
});
export type BoardPage = v.InferOutput<typeof BoardPage>;

export const EntryDetails = v.object({ ...v.omit(Entry, ['rank']).entries, board: Text, edition: Text });
export type EntryDetails = v.InferOutput<typeof EntryDetails>;

/** For `unpackRun`. Its `player` is empty, as names change: take the entry's. */
export const EntryRun = v.object({ packed: Text });

/** Where the player's best stands, and whether that is the run in question. */
export const Standing = v.object({ entry: Text, rank: Whole, total: Whole, score: Whole, isBest: v.boolean() });

/** Sending the run again changes nothing, and gives the places as they then are. */
export const Placing = v.object({
  board: Text,
  /** Of this run. */
  score: Whole,
  all: Standing,
  /** Null if the run was first sent in an earlier week, and the player has none in this. */
  week: v.nullable(Standing),
});
export type Placing = v.InferOutput<typeof Placing>;

/** How a ranked game stands. It is `waiting` while it is replayed and stored, and while the database is away. */
export type Ranking =
  | { status: 'entered'; placing: Placing }
  | { status: 'waiting' }
  | { status: 'unranked'; reason: 'unfinished' | 'notConfirmed' | 'unknownPlayer' | 'banned' | 'unavailable' };

export const DailyTry = v.object({ date: Text, game: Text, score: Whole });

export const DailyTable = v.object({
  /** Monday to Sunday. */
  dates: v.array(Text),
  /** Every member, best first. Equals share a rank, and a place. */
  rows: v.array(
    v.object({
      rank: Whole,
      player: Text,
      name: Text,
      points: Whole,
      /** A try earns a point, and one more for each member whom it beat in that round. */
      tries: v.array(v.object({ ...DailyTry.entries, place: Whole, points: Whole })),
    }),
  ),
});
export type DailyTable = v.InferOutput<typeof DailyTable>;

export const News = v.object({
  /** Members of the player's groups whose best is better, and came after the player's own and last look. Latest first. */
  beaten: v.array(v.object({ ...EntryDetails.entries, myScore: Whole, group: v.pick(Group, ['code', 'name']) })),
  until: Whole,
});
export type News = v.InferOutput<typeof News>;

/** All that the server holds of a player, but hashes: of their token, their code and stretches of their drives. */
export const PlayerData = v.object({
  ...BoardPlayer.entries,
  createdAt: Whole,
  newsSeenAt: Whole,
  isBanned: v.boolean(),
  groups: v.array(v.object({ code: Text, name: Text, joinedAt: Whole })),
  /** `period` is `all`, or a week's Monday. The id is that of the run. */
  entries: v.array(v.object({ id: Text, board: Text, edition: Text, period: Text, score: Whole })),
  /** Of a run that is on no board, only the fingerprint is kept. */
  runs: v.array(v.object({ id: Text, at: Whole, fingerprint: v.nullable(Text), packed: v.nullable(Text) })),
  daily: v.array(v.object({ ...DailyTry.entries, at: Whole })),
  reports: v.array(v.object({ entry: Text, reason: v.picklist(REPORT_REASONS), at: Whole })),
  /** Those that they have in the gallery. */
  tracks: v.array(v.object({ code: Text, at: Whole })),
  trackReports: v.array(v.object({ board: Text, reason: v.picklist(TRACK_REPORT_REASONS), at: Whole })),
});

export const Done = v.object({});
