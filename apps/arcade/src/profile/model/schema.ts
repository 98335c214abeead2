import * as v from 'valibot';
import { LEVELS } from '../../games/contract.ts';
import type { Subject } from '../../games/refusal.ts';
import { validate, Count, Key, recordOf, refuseNewer, TrackCode, Whole } from '../../runs/validate.ts';
import { migrate } from './migrate.ts';

const VERSION = 2;

export const KEPT = {
  /** For each game and mode. */
  history: 100,
  allHistory: 2000,
  board: 10,
  /** How many of the days played last keep their scores. A day's reward and its part in a streak stay for good. */
  dailyScores: 30,
  tally: 1e12,
  champions: 200,
  /** Players' tracks that were opened from a link or a file, and the entries that mark removed ones. */
  openedTracks: 12,
  removedTracks: 100,
  /** Boards of players' tracks. */
  trackBoards: 100,
};

/** Near the end of what a `Date` can show. */
const LAST_INSTANT = 8e15;

const Instant = v.pipe(Count, v.maxValue(LAST_INSTANT));
const Name = v.pipe(v.string(), v.maxLength(400));
const Unit = v.picklist(['points', 'time', 'milliseconds']);
const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));

const Entry = v.object({
  id: Key,
  game: Key,
  mode: Key,
  /** Those that apply to its mode. */
  options: recordOf(Key, 16),
  /** The game speed, in percent. */
  speed: Count,
  /** A label from version 1 that could not be read as options. It is shown as it is. */
  oldLabel: v.optional(v.pipe(v.string(), v.maxLength(120))),
  /** Only for a player's track, which is then left out of `options`. */
  trackName: v.optional(Name),
  board: v.optional(Key),
  unit: v.optional(Unit),
  score: v.optional(Whole),
  stats: recordOf(v.pipe(v.number(), v.finite()), 40),
  date: Instant,
  /** What the history is sorted by. Unlike the date, it never goes back. */
  order: Instant,
});

const Board = v.pipe(
  v.object({
    wins: v.picklist(['highest', 'lowest']),
    unit: Unit,
    /** Only for a player's track: what it was called when it last took a time. */
    trackName: v.optional(Name),
    entries: listOf(v.object({ id: Key, score: Count, date: Instant, name: Name }), KEPT.board),
  }),
  v.check(({ wins, entries }) => wins === 'highest' || entries.every(({ score }) => score > 0)),
);

/** The first try at one game of a daily challenge. Only `finished` can also come from a later try. */
const DailyTry = v.object({ began: Instant, speed: Count, score: v.optional(Whole), finished: v.boolean() });

const Day = v.object({
  /** By game. */
  tries: recordOf(DailyTry, 100),
  /** Hours ahead of UTC where a round was finished. Absent until one is. */
  zone: v.optional(v.pipe(v.number(), v.minValue(-24), v.maxValue(24))),
  paid: v.boolean(),
});

/** The winner of a games night, or one of several. */
const Champion = v.object({
  /** The night's id. */
  night: Key,
  date: Instant,
  name: Name,
  character: Key,
  isComputer: v.boolean(),
  points: Count,
  /** How many played, computers included. */
  players: v.pipe(Count, v.minValue(1)),
});

/** A player's track. One that was removed has no code, so that another tab can't bring it back. */
const KeptTrack = v.object({ code: v.optional(TrackCode), isDraft: v.boolean(), at: Instant });

const SettingValue = v.union([v.boolean(), v.pipe(v.number(), v.finite()), Name, listOf(Key, 8)]);

/** The parts that grow with play have no limit here, or one more game could make a profile unreadable. Imports do. */
const ProfileSchema = v.object({
  version: v.literal(VERSION),
  /** Raised by erasing. */
  epoch: Count,
  /** Under which name this browser keeps its tallies. */
  device: Key,
  settings: v.record(Key, v.object({ value: SettingValue, at: Instant })),
  history: listOf(Entry, KEPT.allHistory),
  boards: v.record(Key, Board),
  /** Counts that only grow, kept apart by device so that merging can take the larger of each. */
  tallies: v.record(Key, v.record(Key, v.pipe(Count, v.maxValue(KEPT.tally)))),
  badges: v.record(Key, v.object({ progress: Share, date: v.optional(Instant) })),
  owned: v.array(Key),
  days: v.record(v.pipe(v.string(), v.isoDate()), Day),
  champions: v.optional(listOf(Champion, KEPT.champions), () => []),
  /** The levels at which a Canyon Rally cup has been won. */
  cups: v.optional(listOf(v.picklist(LEVELS), LEVELS.length), () => []),
  /** A draft by an id of its own, and any other by its key. */
  tracks: v.optional(v.record(Key, KeptTrack), () => ({})),
});

export type Profile = v.InferOutput<typeof ProfileSchema>;
export type Entry = v.InferOutput<typeof Entry>;
export type Board = v.InferOutput<typeof Board>;
export type DailyTry = v.InferOutput<typeof DailyTry>;
export type Champion = v.InferOutput<typeof Champion>;
export type KeptTrack = v.InferOutput<typeof KeptTrack>;
export type Day = v.InferOutput<typeof Day>;

export function readProfile(data: unknown, subject: Subject): Profile {
  refuseNewer((data as Partial<Profile> | undefined)?.version, VERSION, subject);
  return validate(ProfileSchema, migrate(data), subject);
}

export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

export function emptyProfile(epoch = 0): Profile {
  return {
    version: VERSION,
    epoch,
    device: newId(),
    settings: {},
    history: [],
    boards: {},
    tallies: {},
    badges: {},
    owned: [],
    days: {},
    champions: [],
    cups: [],
    tracks: {},
  };
}
