import { buildTrack } from './build.ts';
import { duneFlats } from './plans/dune-flats.ts';
import { mainStreet } from './plans/main-street.ts';
import { redCanyon } from './plans/red-canyon.ts';
import { silverMine } from './plans/silver-mine.ts';
import type { TrackPlan } from './plan.ts';
import type { Track } from './track.ts';

/** Every track, in the cup's order. */
export const TRACK_PLANS: readonly TrackPlan[] = [redCanyon, duneFlats, silverMine, mainStreet];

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
