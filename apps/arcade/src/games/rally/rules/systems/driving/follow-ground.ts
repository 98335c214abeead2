import { alignment, boost, hasControl } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { AIR, STEP_SECONDS } from '../../world/tuning.ts';

function fly(race: RaceWorld, kart: number, groundClimb: number) {
  const { Pose } = race;
  const motion = race.Motion[kart];
  motion.climb -= (motion.flight === 'hop' ? AIR.hopGravity : AIR.jumpGravity) * STEP_SECONDS;
  Pose.y[kart] += motion.climb * STEP_SECONDS;
  const altitude = Pose.y[kart] - race.Ground[kart].height;
  if (motion.flight === 'hop' && altitude > AIR.trickHeight) {
    motion.flight = 'jump';
    motion.tricked = true;
    race.emit(kart, { type: 'jump' });
    race.emit(kart, { type: 'trick' });
  }
  if (altitude > 0) return;
  if (motion.flight === 'jump') {
    race.emit(kart, { type: 'land', force: Math.min(Math.abs(groundClimb - motion.climb) / AIR.hardLanding, 1) });
  }
  if (motion.tricked && hasControl(race, kart)) boost(race, kart, 'trick');
  motion.flight = undefined;
  motion.tricked = false;
}

/** Karts hug the hills, leave the ground where it drops away, and come down again. */
export function followGround(race: RaceWorld) {
  for (const kart of race.karts()) {
    const motion = race.Motion[kart];
    const { height, slope } = race.Ground[kart];
    const groundClimb = Math.min(slope * motion.speed * alignment(race, kart), AIR.maxLaunch);
    if (!motion.flight && motion.climb > 0 && motion.climb - groundClimb > AIR.launchAt && groundClimb < 0) {
      motion.flight = 'jump';
      motion.climb += AIR.rampKick;
      race.emit(kart, { type: 'jump' });
    }
    if (motion.flight) fly(race, kart, groundClimb);
    if (motion.flight) continue;
    race.Pose.y[kart] = height;
    motion.climb = groundClimb;
  }
}
