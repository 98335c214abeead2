import { lerp, smooth } from '@sundown/core';
import { STEP } from '../../../../contract.ts';
import { bankTurn, fullLockRate, setCourse, specOf, tightestDrift, widestDrift } from '../../mechanics/kart.ts';
import type { Motion } from '../../world/components.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { DRIFT, SLOW_SURFACES, STEERING, STEP_SECONDS } from '../../world/tuning.ts';

const SLIP_EASING = smooth(0, 1, STEERING.slipHalfLife, STEP);

function gripTurn({ steer, speed, throttle }: Motion) {
  return steer * fullLockRate(speed < 0 ? speed : Math.max(speed, throttle * STEERING.pivotSpeed));
}

/** The wheel bends the kart's path at once; the nose follows, and swings well inside it in a drift. */
export function steerKarts(race: RaceWorld) {
  for (const kart of race.karts()) {
    const motion = race.Motion[kart];
    const { direction } = race.Drift[kart];
    const tightness = (1 + motion.steer * direction) / 2;
    const { agility } = specOf(race, kart);
    const slide = lerp(widestDrift(agility), tightestDrift(agility), tightness);
    const turn = direction ? direction * slide : agility * gripTurn(motion);
    const slip = direction ? direction * lerp(DRIFT.wideSlip, DRIFT.tightSlip, tightness) : turn * STEERING.slip;
    const grip = motion.flight === 'jump' ? STEERING.inAir : (SLOW_SURFACES[race.Ground[kart].surface]?.grip ?? 1);
    motion.turnRate = turn * grip + bankTurn(race, kart);
    if (motion.turnRate !== 0) setCourse(motion, motion.course - motion.turnRate * STEP_SECONDS);
    motion.slip = lerp(motion.slip, -slip, SLIP_EASING);
  }
}
