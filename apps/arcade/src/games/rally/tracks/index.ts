import type { TrackPlan } from './plan.ts';
import * as catalogue from './catalogue.ts';

/** The cup's races, in order. They are named here so that a new track leaves stored cups as they are. */
export const CUP_TRACKS = [catalogue.redCanyon, catalogue.duneFlats, catalogue.silverMine, catalogue.mainStreet];

/** Every track, the cup's first. */
export const TRACK_PLANS: readonly TrackPlan[] = [...new Set([...CUP_TRACKS, ...Object.values(catalogue)])];

export function planOf(key: string): TrackPlan {
  const plan = TRACK_PLANS.find((candidate) => candidate.key === key);
  if (!plan) throw new RangeError(`There is no track "${key}"`);
  return plan;
}
