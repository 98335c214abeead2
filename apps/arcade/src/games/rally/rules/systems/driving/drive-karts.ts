import { FULL_PRESS } from '../../../../contract.ts';
import { approach } from '../../../tracks/geometry.ts';
import { alignment, isSpinning, specOf } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isBeingRescued } from '../../world/readouts.ts';
import { BOOST, ENGINE, SAND, SLIPSTREAM, SPIN, STEP_SECONDS, WALL } from '../../world/tuning.ts';

const towards = (speed: number, goal: number, rate: number) => approach(speed, goal, rate * STEP_SECONDS);

/** The speed that full throttle holds here and now. */
function cruisingSpeed(race: RaceWorld, kart: number): number {
  const { topSpeed, scrub } = specOf(race, kart);
  const { steer, scraping } = race.Motion[kart];
  const hill = 1 - ENGINE.hillDrag * race.Ground[kart].slope * alignment(race, kart);
  const cornering = race.Drift[kart].direction === 0 ? 1 - scrub * Math.abs(steer) : 1;
  const slipstream = race.Slipstream.depth[kart] === 1 ? SLIPSTREAM.speed : 1;
  return topSpeed * hill * cornering * slipstream * (scraping ? WALL.scrapeSpeed : 1);
}

function unbrakedSpeed(race: RaceWorld, kart: number): number {
  const { topSpeed, acceleration } = specOf(race, kart);
  const { speed, throttle } = race.Motion[kart];
  if (race.Boost[kart].source) return towards(speed, BOOST.speed * topSpeed, BOOST.acceleration);

  const isInSand = race.Ground[kart].surface === 'sand';
  const limit = cruisingSpeed(race, kart) * (isInSand ? SAND.speed : 1);
  const goal = limit * throttle;
  if (speed > goal) return towards(speed, goal, isInSand && speed > limit ? SAND.drag : ENGINE.coasting);
  if (speed < 0) return towards(speed, 0, throttle > 0 ? ENGINE.braking : ENGINE.coasting);
  return towards(speed, goal, acceleration * (1 - ENGINE.fade * Math.min(speed / topSpeed, 1)));
}

function nextSpeed(race: RaceWorld, kart: number): number {
  const { topSpeed, acceleration } = specOf(race, kart);
  const { speed } = race.Motion[kart];
  if (isSpinning(race, kart)) return towards(speed, Math.min(speed, SPIN.speed * topSpeed), SPIN.drag);
  const brake = race.Input[kart].held.brake / FULL_PRESS;
  if (brake === 0) return unbrakedSpeed(race, kart);
  const braked = towards(speed, -ENGINE.reverseSpeed * brake, speed > 0 ? ENGINE.braking * brake : acceleration);
  return speed > 0 && !race.switches.brakeReplacesDrag ? Math.min(braked, unbrakedSpeed(race, kart)) : braked;
}

/** Engine, brakes and drag. A kart in a jump keeps its speed. */
export function driveKarts(race: RaceWorld) {
  for (const kart of race.karts()) {
    const motion = race.Motion[kart];
    if (motion.flight !== 'jump' && !isBeingRescued(race, kart)) motion.speed = nextSpeed(race, kart);
  }
}
