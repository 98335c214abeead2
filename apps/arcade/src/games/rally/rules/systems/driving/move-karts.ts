import { smooth } from '@sundown/core';
import { STEP } from '../../../../contract.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { BUMP, STEP_SECONDS } from '../../world/tuning.ts';

const SHOVE_KEPT = smooth(1, 0, BUMP.halfLife, STEP);

export function moveKarts({ karts, Motion, Pose }: RaceWorld) {
  for (const kart of karts()) {
    const motion = Motion[kart];
    Pose.x[kart] += (motion.forwardX * motion.speed + motion.shoveX) * STEP_SECONDS;
    Pose.z[kart] += (motion.forwardZ * motion.speed + motion.shoveZ) * STEP_SECONDS;
    Pose.heading[kart] = motion.course + motion.slip;
    motion.shoveX *= SHOVE_KEPT;
    motion.shoveZ *= SHOVE_KEPT;
  }
}
