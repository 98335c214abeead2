import { STEP } from '../../../../contract.ts';
import { locate } from '../../../tracks/locate.ts';
import { poseOf, setPose } from '../../world/pose.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { DYNAMITE, STEP_SECONDS } from '../../world/tuning.ts';

function carry({ Pose, Ground, Stick }: RaceWorld, stick: number) {
  const { owner } = Stick[stick];
  setPose(Pose, stick, { ...poseOf(Pose, owner), y: Pose.y[owner] + DYNAMITE.handHeight });
  Ground[stick] = { ...Ground[owner] };
}

function fly({ track, Pose, Ground, Stick }: RaceWorld, stick: number) {
  const fall = DYNAMITE.gravity * STEP_SECONDS;
  Pose.x[stick] += Stick[stick].velocityX * STEP_SECONDS;
  Pose.y[stick] += (Stick[stick].velocityY - fall / 2) * STEP_SECONDS;
  Pose.z[stick] += Stick[stick].velocityZ * STEP_SECONDS;
  Stick[stick].velocityY -= fall;
  Ground[stick] = locate(track, Pose.x[stick], Pose.z[stick], Ground[stick].distance);
}

export function moveSticks(race: RaceWorld) {
  for (const stick of race.sticks()) {
    if (race.Stick[stick].state === 'held') carry(race, stick);
    else if (race.Stick[stick].state === 'flying') fly(race, stick);
  }
  for (const { entity } of race.timers.flight.update(STEP)) {
    // One that comes down in a gorge drops on into it.
    if (race.Ground[entity].surface === 'drop') Object.assign(race.Stick[entity], { velocityX: 0, velocityZ: 0 });
    else race.Stick[entity].state = 'lying';
  }
}
