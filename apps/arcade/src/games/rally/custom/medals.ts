import { medalFor } from '../rules/results/race-result.ts';
import { isCustomKey } from '../tracks/custom.ts';
import { originalKey } from '../tracks/index.ts';
import type { TrackPlan } from '../tracks/plan.ts';

/** A player's track needs only its key. */
type Named = Pick<TrackPlan, 'key'> & Partial<TrackPlan>;

/** Of the players' tracks that this page has timed, by key. */
export const timedMedals = new Map<string, TrackPlan['medals']>();

/** The medal times to show. Undefined for a player's track that the computer has not driven yet. */
export const medalsOf = ({ key, medals }: Named) =>
  isCustomKey(key) ? timedMedals.get(originalKey(key) ?? key) : medals;

/** What a time trial's time wins. A result names its medal only on a built-in track. */
export function medalWon(plan: Named, time: number | null | undefined) {
  const medals = medalsOf(plan);
  return (medals && time && medalFor({ medals }, time)) || undefined;
}
