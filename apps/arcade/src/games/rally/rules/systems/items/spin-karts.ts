import { STEP } from '../../../../contract.ts';
import type { RaceWorld } from '../../world/race-world.ts';

/** A spin that is cut short still winds down, over this long. */
const UNWIND = 120; // ms

export function spinKarts(race: RaceWorld) {
  race.stuns.update(STEP);
  for (const kart of race.karts()) {
    const motion = race.Motion[kart];
    const left = Math.max(race.stuns.Stun.remaining[kart], UNWIND);
    // Twice the mean rate at first, and slowing.
    motion.spin = motion.spin < 0.001 ? 0 : motion.spin * (1 - (2 * STEP) / left);
  }
}
