import * as catalogue from './catalogue.ts';
import { isTrackCode } from './custom.ts';
import { mirrorPlan } from './mirror.ts';
import type { TrackPlan } from './plan.ts';

/** Each cup's races, in order. They are named here so that a new track leaves stored cups as they are. */
export const CUPS = {
  canyon: [catalogue.redCanyon, catalogue.duneFlats, catalogue.silverMine, catalogue.mainStreet],
  frontier: [catalogue.stampedeFord, catalogue.crazyEight, catalogue.whistleStop, catalogue.eaglesLeap],
};

export type CupKey = keyof typeof CUPS;

/** Every track, the cups' first. */
export const TRACK_PLANS: readonly TrackPlan[] = [
  ...new Set([...Object.values(CUPS).flat(), ...Object.values(catalogue)]),
];

const MIRROR = '-mirror';

/** A track's mirror image is a track of its own, with its own key and records. */
export const mirrorKey = (key: string) => key + MIRROR;

/** The key of the track that a key is the mirror image of, if it is one. */
export const originalKey = (key: string) => (key.endsWith(MIRROR) ? key.slice(0, -MIRROR.length) : undefined);

export const mirrorImage = (plan: TrackPlan) => ({ ...mirrorPlan(plan), key: mirrorKey(plan.key) });

const PLANS = new Map(TRACK_PLANS.flatMap((plan) => [plan, mirrorImage(plan)]).map((plan) => [plan.key, plan]));

let readCode: ((code: string) => TrackPlan) | undefined;

/** What reads and checks a player's track is large, so it is loaded apart and then hands itself in. */
export const readCodesWith = (reader: typeof readCode) => void (readCode = reader);

/** Takes a built-in track's key, or the code of a player's, or the `mirrorKey` of either. */
export function planOf(key: string): TrackPlan {
  if (isTrackCode(key)) {
    if (!readCode) throw new Error("A player's track must be opened first");
    return readCode(key);
  }
  const plan = PLANS.get(key);
  if (!plan) throw new RangeError(`There is no track "${key}"`);
  return plan;
}
