import { poseOf, setPose } from '../pose.ts';
import type { Race } from '../race.ts';

export function rememberPoses({ karts, sticks, ropes, Pose, LastPose }: Race) {
  for (const movers of [karts, sticks, ropes]) {
    for (const entity of movers) setPose(LastPose, entity, poseOf(Pose, entity));
  }
}
