import type { TrackPlan } from '../tracks/plan.ts';
import type { Track } from '../tracks/track.ts';
import { runToEnd, startComputerRace } from './computer-race.ts';
import { TIME_LIMITS } from './world/lengths.ts';

/** The best of a few drives, since any one may have a blunder in it. */
const SEEDS = [1, 2, 3];
/** Times the computer's time, as the first four tracks' medals are on average. */
const MARGINS = { gold: 1.01, silver: 1.09, bronze: 1.21 };

/** Medal times, in whole seconds, from time trials of the best computer driver. The same for the same driving. */
export function medalsFor(track: Track): TrackPlan['medals'] {
  // A pilot's luck is drawn from the track's key.
  const nameless = { ...track, plan: { ...track.plan, key: '' } };
  const timeOf = (seed: number) =>
    runToEnd(startComputerRace(nameless, [{ character: 'sheriff', computer: 'hard' }], seed)).rows[0].time;
  const best = Math.min(...SEEDS.map((seed) => timeOf(seed) ?? TIME_LIMITS.rival));
  const within = (margin: number) => 1000 * Math.ceil((best * margin) / 1000);
  return { gold: within(MARGINS.gold), silver: within(MARGINS.silver), bronze: within(MARGINS.bronze) };
}
