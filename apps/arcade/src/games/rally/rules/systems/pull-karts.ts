import { angleDifference, clamp } from '@sundown/core';
import { approach, headingOf } from '../../tracks/geometry.ts';
import { setCourse } from '../kart.ts';
import type { Race } from '../race.ts';
import { LASSO, STEP_SECONDS } from '../tuning.ts';

/** A taut lasso hauls its owner up beside the kart that it holds, on the side that it comes from. */
export function pullKarts({ ropes, Rope, Pose, Motion, grapples }: Race) {
  for (const rope of ropes) {
    const { state, owner } = Rope[rope];
    // The grapple forgets a target the moment that it leaves the world.
    const target = grapples.Grapple.target[owner];
    if (state !== 'pulling' || !target) continue;
    const motion = Motion[owner];
    const { forwardX, forwardZ, speed } = Motion[target];
    const [towardsX, towardsZ] = [Pose.x[target] - Pose.x[owner], Pose.z[target] - Pose.z[owner]];
    const side = towardsZ * forwardX - towardsX * forwardZ > 0 ? -LASSO.berth : LASSO.berth;
    const turn = angleDifference(motion.course, headingOf(towardsX - forwardZ * side, towardsZ + forwardX * side));
    const reach = LASSO.turn * STEP_SECONDS;
    setCourse(motion, motion.course + clamp(turn, -reach, reach));
    motion.speed = approach(motion.speed, Math.max(speed, 0) + LASSO.pullSpeed, LASSO.haul * STEP_SECONDS);
  }
}
