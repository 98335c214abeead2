import { poseOf, setPose } from '../../world/pose.ts';
import type { RaceWorld } from '../../world/race-world.ts';

export function rememberPoses({ movers, Pose, LastPose }: RaceWorld) {
  for (const entity of movers()) setPose(LastPose, entity, poseOf(Pose, entity));
}
