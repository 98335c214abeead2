import { placesOf } from '../../../contract.ts';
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
  const places = placesOf(all, (one, other) => (one.time ?? Infinity) - (other.time ?? Infinity));
  const rows = all.map((row, index) => ({ ...row, place: places[index] }));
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
