import { FULL_PRESS, STEP } from '../../../../contract.ts';
import { approach } from '../../../tracks/geometry.ts';
import { hasControl } from '../../mechanics/kart.ts';
import { steeringOf } from '../../world/input.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { STEERING } from '../../world/tuning.ts';

/** Turns the wheel and opens the throttle. The wheel takes a moment, so that a tap of a key is a small correction. */
export function workControls(race: RaceWorld) {
  for (const kart of race.karts()) {
    const input = race.Input[kart];
    const motion = race.Motion[kart];
    const inControl = hasControl(race, kart);
    const wanted = inControl ? steeringOf(input) : 0;
    const isCentring = (wanted - motion.steer) * motion.steer < 0;
    motion.steer = approach(motion.steer, wanted, STEP / (isCentring ? STEERING.centreTime : STEERING.lockTime));
    const pedal = input.autoAccelerate && race.state.time > 0 ? 1 : input.held.accelerate / FULL_PRESS;
    motion.throttle = inControl && input.held.brake === 0 ? pedal : 0;
  }
}
