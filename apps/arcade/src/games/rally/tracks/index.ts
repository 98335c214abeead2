import { buildTrack } from './build.ts';
import * as catalogue from './catalogue.ts';
import type { TrackPlan } from './plan.ts';
import type { Track } from './track.ts';

/** The cup's races, in order. They are named here so that a new track leaves stored cups as they are. */
export const CUP_TRACKS = [catalogue.redCanyon, catalogue.duneFlats, catalogue.silverMine, catalogue.mainStreet];

/** Every track, the cup's first. */
export const TRACK_PLANS: readonly TrackPlan[] = [...new Set([...CUP_TRACKS, ...Object.values(catalogue)])];

export function planOf(key: string): TrackPlan {
  const plan = TRACK_PLANS.find((candidate) => candidate.key === key);
  if (!plan) throw new RangeError(`There is no track "${key}"`);
  return plan;
}

const built = new Map<string, Track>();

/** A track's geometry, derived when it is first asked for. */
export function trackOf(key: string): Track {
  if (!built.has(key)) built.set(key, buildTrack(planOf(key)));
  return built.get(key)!;
}
