import type { TrackPlan } from '../../tracks/plan.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { entrantOf } from '../world/readouts.ts';
import { MEDALS, type Medal, type RaceResult, type TrialResult } from './result.ts';

/** Once every kart has finished or retired. */
export function raceResult(race: RaceWorld): RaceResult {
  const { timing, track } = race;
  const rows = timing.results()!.map(({ entity, place, time = null }) => ({
    ...entrantOf(race, entity),
    place,
    time,
    laps: timing.Racer.lapEnds[entity].map((end, lap, ends) => end - (lap > 0 ? ends[lap - 1] : 0)),
  }));
  return { track: track.plan.key, revision: track.plan.revision, rows };
}

/** A race's heats as one table, by time. */
export function mergeHeats(heats: readonly RaceResult[]): RaceResult {
  if (heats.length === 1) return heats[0];
  const all = heats.flatMap(({ rows }) => rows);
  const placeOf = (time: number) => 1 + all.filter((other) => (other.time ?? Infinity) < time).length;
  const rows = all.map((row) => ({ ...row, place: placeOf(row.time ?? Infinity) }));
  return { ...heats[0], rows: rows.sort((first, second) => first.place - second.place) };
}

export function medalFor({ medals }: Pick<TrackPlan, 'medals'>, time: number): Medal | null {
  return MEDALS.find((medal) => time <= medals[medal]) ?? null;
}

/** Undefined unless a time trial was driven to the line. */
export function trialResult({ state: { ghost }, timing, karts, track }: RaceWorld): TrialResult | undefined {
  if (!ghost) return undefined;
  const [kart] = karts();
  const { splits, time } = timing.Racer;
  return { ghost, splits: [...splits[kart]], medal: medalFor(track.plan, time[kart]) };
}
