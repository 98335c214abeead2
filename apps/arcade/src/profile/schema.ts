import * as v from 'valibot';
import { conform, Count, Key, recordOf, refuseNewer, Whole } from '../runs/json.ts';
import { cleanNickname } from '../runs/nickname.ts';
import { SPEEDS } from '../runs/run.ts';

const VERSION = 1;

export const KEPT = {
  /** For each game and mode. */
  history: 100,
  allHistory: 2000,
  board: 10,
  boards: 400,
  devices: 100,
  days: 10_000,
};

/** Up to the end of what a `Date` can show. */
const Instant = v.pipe(Count, v.maxValue(8e15));
const Label = v.pipe(v.string(), v.maxLength(120));
const Name = v.pipe(v.string(), v.maxLength(400));
const Unit = v.picklist(['points', 'time', 'milliseconds']);
const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));

const Entry = v.object({
  id: Key,
  game: Key,
  mode: Key,
  /** The options, in words. */
  label: Label,
  board: v.optional(Key),
  unit: v.optional(Unit),
  score: v.optional(Whole),
  stats: recordOf(v.pipe(v.number(), v.finite()), 40),
  date: Instant,
});

const Board = v.pipe(
  v.object({
    label: Label,
    wins: v.picklist(['highest', 'lowest']),
    unit: Unit,
    entries: listOf(v.object({ id: Key, score: Count, date: Instant, name: Name }), KEPT.board),
  }),
  v.check(({ wins, entries }) => wins === 'highest' || entries.every(({ score }) => score > 0)),
);

const Day = v.object({
  /** For each game that was tried, the first try's score; null if it earned none. */
  scores: recordOf(v.nullable(Whole), 20),
  /** Hours ahead of UTC where a round was finished. Absent until one is. */
  zone: v.optional(v.pipe(v.number(), v.minValue(-24), v.maxValue(24))),
  paid: v.boolean(),
});

const SettingValue = v.union([v.boolean(), v.pipe(v.number(), v.finite()), Name, listOf(Key, 8)]);

const ProfileSchema = v.object({
  version: v.literal(VERSION),
  /** Raised by erasing. */
  epoch: Count,
  /** Under which name this browser keeps its tallies. */
  device: Key,
  settings: recordOf(v.object({ value: SettingValue, at: Instant }), 400),
  history: listOf(Entry, KEPT.allHistory),
  boards: recordOf(Board, KEPT.boards),
  /** Counts that only grow, kept apart by device so that merging can take the larger of each. */
  tallies: recordOf(recordOf(v.pipe(Count, v.maxValue(1e12)), 200), KEPT.devices),
  badges: recordOf(v.object({ progress: Share, date: v.optional(Instant) }), 400),
  owned: listOf(Key, 400),
  days: v.pipe(v.record(v.pipe(v.string(), v.isoDate()), Day), v.maxEntries(KEPT.days)),
});

export type Profile = v.InferOutput<typeof ProfileSchema>;
export type Entry = v.InferOutput<typeof Entry>;
export type Board = v.InferOutput<typeof Board>;
export type Day = v.InferOutput<typeof Day>;

export function readProfile(data: unknown, what: string): Profile {
  refuseNewer((data as Partial<Profile> | undefined)?.version, VERSION, what);
  return conform(ProfileSchema, data, what);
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
  };
}

function isNickname(text: string): boolean {
  try {
    return cleanNickname(text) === text;
  } catch {
    return false;
  }
}

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

/** Each with the value that it has until it is set, or if it makes no sense. */
const SettingsSchema = v.object({
  nickname: v.fallback(v.pipe(v.string(), v.check(isNickname)), ''),
  muted: v.fallback(v.boolean(), false),
  music: v.fallback(Share, 0.9),
  effects: v.fallback(Share, 1),
  autoAccelerate: v.fallback(v.picklist(['touch', 'always', 'never']), 'touch'),
  rumble: v.fallback(v.boolean(), true),
  // Worn sticks rest as far out as 0.15.
  deadZone: v.fallback(between(0.05, 0.5), 0.2),
  sensitivity: v.fallback(between(0.5, 2), 1),
  speed: v.fallback(v.picklist(SPEEDS), 100),
  quality: v.fallback(v.picklist(['auto', 'low', 'medium', 'high']), 'auto'),
  reduceMotion: v.fallback(v.boolean(), false),
  largeText: v.fallback(v.boolean(), false),
  /** The ids of the goods being worn. */
  hat: v.fallback(v.string(), ''),
  paint: v.fallback(v.string(), ''),
  cardBack: v.fallback(v.string(), ''),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export function readSettings({ settings }: Profile): Settings {
  return v.parse(
    SettingsSchema,
    Object.fromEntries(Object.entries(settings).map(([name, { value }]) => [name, value])),
  );
}
