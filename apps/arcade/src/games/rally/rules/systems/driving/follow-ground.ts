import { locate } from '../../../tracks/locate.ts';
import { alignment, boost, endBoost, endDrift, hasControl } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { AIR, FALL, STEP_SECONDS } from '../../world/tuning.ts';

function beginFall(race: RaceWorld, kart: number) {
  Object.assign(race.Motion[kart], { flight: 'fall', tricked: false, scraping: false });
  endDrift(race, kart);
  endBoost(race, kart);
  race.emit(kart, { type: 'fall' });
}

/** The kart's `Ground` stays where it was lost, for the rescue. A cliff in its way stops it. */
function fall({ track, Pose, LastPose, Motion, Ground }: RaceWorld, kart: number) {
  const motion = Motion[kart];
  motion.climb -= AIR.hopGravity * STEP_SECONDS;
  Pose.y[kart] += motion.climb * STEP_SECONDS;
  const { surface, clearance } = locate(track, Pose.x[kart], Pose.z[kart], Ground[kart].distance);
  if (surface === 'drop' || clearance < 0) return;
  Pose.x[kart] = LastPose.x[kart];
  Pose.z[kart] = LastPose.z[kart];
  motion.speed = 0;
}

function fly(race: RaceWorld, kart: number, groundClimb: number) {
  const { Pose } = race;
  const motion = race.Motion[kart];
  motion.climb -= (motion.flight === 'hop' ? AIR.hopGravity : AIR.jumpGravity) * STEP_SECONDS;
  Pose.y[kart] += motion.climb * STEP_SECONDS;
  const { height, surface, clearance } = race.Ground[kart];
  const altitude = Pose.y[kart] - height;
  if (motion.flight === 'hop' && altitude > AIR.trickHeight) {
    motion.flight = 'jump';
    motion.tricked = true;
    race.emit(kart, { type: 'jump' });
    race.emit(kart, { type: 'trick' });
  }
  if (surface === 'drop' && (altitude < -FALL.below || clearance < -FALL.beyond)) beginFall(race, kart);
  if (altitude > 0 || surface === 'drop') return;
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
    const { height, slope, surface } = race.Ground[kart];
    const groundClimb = Math.min(slope * motion.speed * alignment(race, kart), AIR.maxLaunch);
    if (!motion.flight && motion.climb > 0 && motion.climb - groundClimb > AIR.launchAt && groundClimb < 0) {
      motion.flight = 'jump';
      motion.climb += AIR.rampKick;
      race.emit(kart, { type: 'jump' });
    }
    // Rolling over an edge is no jump, so it earns no trick.
    if (surface === 'drop') motion.flight ??= 'hop';
    if (motion.flight === 'fall') fall(race, kart);
    else if (motion.flight) fly(race, kart, groundClimb);
    if (motion.flight) continue;
    race.Pose.y[kart] = height;
    motion.climb = groundClimb;
  }
}
