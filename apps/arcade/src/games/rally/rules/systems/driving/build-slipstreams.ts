import { STEP } from '../../../../contract.ts';
import { approach } from '../../../tracks/geometry.ts';
import { areOnTwoLevels } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { SLIPSTREAM } from '../../world/tuning.ts';

function isInWake({ Pose, Motion }: RaceWorld, kart: number, leader: number): boolean {
  const { forwardX, forwardZ, speed } = Motion[leader];
  const towardsX = Pose.x[leader] - Pose.x[kart];
  const towardsZ = Pose.z[leader] - Pose.z[kart];
  const behind = towardsX * forwardX + towardsZ * forwardZ;
  if (behind <= 0 || behind > SLIPSTREAM.length || speed < SLIPSTREAM.minSpeed) return false;
  return Math.abs(towardsZ * forwardX - towardsX * forwardZ) < SLIPSTREAM.halfWidth;
}

function isInAnyWake(race: RaceWorld, kart: number): boolean {
  for (const leader of race.karts()) {
    if (leader !== kart && isInWake(race, kart, leader) && !areOnTwoLevels(race, kart, leader)) return true;
  }
  return false;
}

/** A kart that follows another closely sinks into its slipstream. */
export function buildSlipstreams(race: RaceWorld) {
  const { depth } = race.Slipstream;
  for (const kart of race.karts()) {
    const isFast = race.Motion[kart].speed >= SLIPSTREAM.minSpeed;
    const isFollowing = isFast && isInAnyWake(race, kart);
    const before = depth[kart];
    depth[kart] = approach(before, Number(isFollowing), STEP / SLIPSTREAM.buildTime);
    if (depth[kart] === 1 && before < 1) race.emit(kart, { type: 'slipstream' });
  }
}
