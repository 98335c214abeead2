import { STEP } from '../../contract.ts';
import type { TrackPlan } from '../tracks/plan.ts';
import type { Track } from '../tracks/track.ts';
import { startComputerRace } from './computer-race.ts';
import { TIME_LIMITS } from './world/lengths.ts';

/** The best of a few drives, since any one may have a blunder in it. */
const SEEDS = [1, 2, 3];
/** Times the computer's time, as the first four tracks' medals are on average. */
const MARGINS = { gold: 1.01, silver: 1.09, bronze: 1.21 };

const SLICE = 800; // steps

/**
 * Medal times, in whole seconds, from time trials of the best computer driver. The same for the same driving. It yields
 * the share that is done, between slices of the work.
 */
export function* driveForMedals(track: Track): Generator<number, TrackPlan['medals']> {
  // A pilot's luck is drawn from the track's key.
  const nameless = { ...track, plan: { ...track.plan, key: '' } };
  let best = TIME_LIMITS.rival;
  for (const seed of SEEDS) {
    const rally = startComputerRace(nameless, [{ character: 'sheriff', computer: 'hard' }], seed);
    for (let step = 1; !rally.result(); step++) {
      rally.step([], step * STEP);
      if (step % SLICE === 0) yield SEEDS.indexOf(seed) / SEEDS.length;
    }
    best = Math.min(best, rally.result()!.races[0].rows[0].time ?? best);
  }
  const within = (margin: number) => 1000 * Math.ceil((best * margin) / 1000);
  return { gold: within(MARGINS.gold), silver: within(MARGINS.silver), bronze: within(MARGINS.bronze) };
}

export function medalsFor(track: Track): TrackPlan['medals'] {
  const work = driveForMedals(track);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
