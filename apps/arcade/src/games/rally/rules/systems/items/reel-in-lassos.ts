import { angleDifference, clamp } from '@sundown/core';
import { approach, headingOf } from '../../../tracks/geometry.ts';
import { setCourse } from '../../mechanics/kart.ts';
import { oldestFirst } from '../../mechanics/props.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { LASSO, STEP_SECONDS } from '../../world/tuning.ts';

/** A taut lasso hauls its owner up beside the kart that it holds, on the side that it comes from. */
export function reelInLassos(race: RaceWorld) {
  const { Rope, Pose, Motion, grapples } = race;
  for (const rope of oldestFirst(race, race.ropes())) {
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
