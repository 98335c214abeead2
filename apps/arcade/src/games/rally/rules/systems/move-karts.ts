import { smooth } from '@sundown/core';
import { STEP } from '../../../contract.ts';
import type { Race } from '../race.ts';
import { BUMP, STEP_SECONDS } from '../tuning.ts';

const SHOVE_KEPT = smooth(1, 0, BUMP.halfLife, STEP);

export function moveKarts({ karts, Motion, Pose }: Race) {
  for (const kart of karts) {
    const motion = Motion[kart];
    Pose.x[kart] += (motion.forwardX * motion.speed + motion.shoveX) * STEP_SECONDS;
    Pose.z[kart] += (motion.forwardZ * motion.speed + motion.shoveZ) * STEP_SECONDS;
    Pose.heading[kart] = motion.course + motion.slip;
    motion.shoveX *= SHOVE_KEPT;
    motion.shoveZ *= SHOVE_KEPT;
  }
}
