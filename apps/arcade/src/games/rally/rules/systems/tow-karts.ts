import { STEP } from '../../../contract.ts';
import { approach } from '../../tracks/geometry.ts';
import type { Race } from '../race.ts';
import { SLIPSTREAM } from '../tuning.ts';

function isInWake({ Pose, Motion }: Race, kart: number, leader: number): boolean {
  const { forwardX, forwardZ, speed } = Motion[leader];
  const [towardsX, towardsZ] = [Pose.x[leader] - Pose.x[kart], Pose.z[leader] - Pose.z[kart]];
  const behind = towardsX * forwardX + towardsZ * forwardZ;
  if (behind <= 0 || behind > SLIPSTREAM.length || speed < SLIPSTREAM.minSpeed) return false;
  return Math.abs(towardsZ * forwardX - towardsX * forwardZ) < SLIPSTREAM.halfWidth;
}

/** A kart that follows another closely sinks into its slipstream. */
export function towKarts(race: Race) {
  for (const kart of race.karts) {
    const slipstream = race.Slipstream[kart];
    const isFast = race.Motion[kart].speed >= SLIPSTREAM.minSpeed;
    const isTowed = isFast && race.karts.some((leader) => isInWake(race, kart, leader));
    const before = slipstream.depth;
    slipstream.depth = approach(before, Number(isTowed), STEP / SLIPSTREAM.buildTime);
    if (slipstream.depth === 1 && before < 1) race.emit(kart, { type: 'slipstream' });
  }
}
