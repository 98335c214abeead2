import { FULL_PRESS } from '../../../../contract.ts';
import { approach } from '../../../tracks/geometry.ts';
import { alignment, isSpinning, leanOf, specOf } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isBeingRescued } from '../../world/readouts.ts';
import { BANK, BOOST, ENGINE, FALL, SLIPSTREAM, SLOW_SURFACES, SPIN, STEP_SECONDS, WALL } from '../../world/tuning.ts';

const towards = (speed: number, goal: number, rate: number) => approach(speed, goal, rate * STEP_SECONDS);

/** The speed that full throttle holds here and now. */
function cruisingSpeed(race: RaceWorld, kart: number): number {
  const { topSpeed, scrub } = specOf(race, kart);
  const { steer, scraping, turnRate } = race.Motion[kart];
  const hill = 1 - ENGINE.hillDrag * race.Ground[kart].slope * alignment(race, kart);
  const cornering = race.Drift[kart].direction === 0 ? 1 - scrub * Math.abs(steer) : 1;
  const slipstream = race.Slipstream.depth[kart] === 1 ? SLIPSTREAM.speed : 1;
  const bank = 1 + BANK.speed * Math.max(0, leanOf(race, kart) * Math.sign(turnRate));
  return topSpeed * hill * cornering * slipstream * bank * (scraping ? WALL.scrapeSpeed : 1);
}

function unbrakedSpeed(race: RaceWorld, kart: number): number {
  const { topSpeed, acceleration } = specOf(race, kart);
  const { speed, throttle } = race.Motion[kart];
  if (race.Boost[kart].source) return towards(speed, BOOST.speed * topSpeed, BOOST.acceleration);

  const slow = SLOW_SURFACES[race.Ground[kart].surface];
  const limit = cruisingSpeed(race, kart) * (slow?.speed ?? 1);
  const goal = limit * throttle;
  if (speed > goal) return towards(speed, goal, slow && speed > limit ? slow.drag : ENGINE.coasting);
  if (speed < 0) return towards(speed, 0, throttle > 0 ? ENGINE.braking : ENGINE.coasting);
  return towards(speed, goal, acceleration * (1 - ENGINE.fade * Math.min(speed / topSpeed, 1)));
}

function nextSpeed(race: RaceWorld, kart: number): number {
  const { topSpeed, acceleration } = specOf(race, kart);
  const { speed, flight } = race.Motion[kart];
  if (flight === 'fall') return towards(speed, 0, FALL.drag);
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
