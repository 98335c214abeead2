import type { RaceWorld } from '../../world/race-world.ts';

export function rememberPoses({ movers, Pose, LastPose }: RaceWorld) {
  for (const entity of movers()) {
    LastPose.x[entity] = Pose.x[entity];
    LastPose.y[entity] = Pose.y[entity];
    LastPose.z[entity] = Pose.z[entity];
    LastPose.heading[entity] = Pose.heading[entity];
  }
}
