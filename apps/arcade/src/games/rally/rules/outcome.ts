import type { TrackPlan } from '../tracks/plan.ts';
import { ghostToText } from './ghost.ts';
import type { Race } from './race.ts';
import { MEDALS, type Medal, type RaceResult, type TrialResult } from './result.ts';

/** Undefined while any kart is still out. */
export function raceResult({ board, track, Entrant }: Race): RaceResult | undefined {
  const rows = board.results()?.map(({ entity, place, time = null }) => ({
    ...Entrant[entity],
    place,
    time,
    laps: board.Racer.lapEnds[entity].map((end, lap, ends) => end - (lap > 0 ? ends[lap - 1] : 0)),
  }));
  return rows && { track: track.plan.key, revision: track.plan.revision, rows };
}

export function medalFor({ medals }: TrackPlan, time: number): Medal | null {
  return MEDALS.find((medal) => time <= medals[medal]) ?? null;
}

/** Undefined unless a time trial was driven to the line. */
export function trialResult({ ghost, board, karts: [kart], track }: Race): TrialResult | undefined {
  if (!ghost) return undefined;
  const { splits, time } = board.Racer;
  return { ghost: ghostToText(ghost), splits: [...splits[kart]], medal: medalFor(track.plan, time[kart]) };
}
