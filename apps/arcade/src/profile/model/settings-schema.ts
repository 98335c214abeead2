import * as v from 'valibot';
import { cleanNickname } from '../../runs/nickname.ts';
import { SPEEDS } from '../../runs/run.ts';
import type { Profile } from './schema.ts';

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
  nickname: v.fallback(v.pipe(v.string(), v.normalize(), v.check(isNickname)), ''),
  /** A language's tag, or empty for the browser's. A later release may know more of them. */
  language: v.fallback(v.string(), ''),
  muted: v.fallback(v.boolean(), false),
  music: v.fallback(between(0, 1), 0.9),
  effects: v.fallback(between(0, 1), 1),
  autoAccelerate: v.fallback(v.picklist(['touch', 'always', 'never']), 'touch'),
  rumble: v.fallback(v.boolean(), true),
  // Worn sticks rest as far out as 0.15.
  deadZone: v.fallback(between(0.05, 0.5), 0.2),
  sensitivity: v.fallback(between(0.5, 2), 1),
  speed: v.fallback(v.picklist(SPEEDS), 100),
  quality: v.fallback(v.picklist(['auto', 'low', 'medium', 'high']), 'auto'),
  reduceMotion: v.fallback(v.boolean(), false),
  largeText: v.fallback(v.boolean(), false),
  /** The advice that a browser may clear its storage has been dismissed. */
  knowsOfClearing: v.fallback(v.boolean(), false),
  /** The driving lesson has been opened, so it is offered no more. */
  knowsOfLesson: v.fallback(v.boolean(), false),
  /** The kinds of ghost to race, with commas between. Null until the player has chosen. */
  ghosts: v.fallback(v.nullable(v.string()), null),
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
