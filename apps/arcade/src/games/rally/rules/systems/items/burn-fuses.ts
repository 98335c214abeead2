import { lerp } from '@sundown/core';
import { removeEntity } from 'bitecs';
import { STEP } from '../../../../contract.ts';
import { distanceBetween } from '../../../tracks/geometry.ts';
import { hit } from '../../mechanics/hit.ts';
import { areOnTwoLevels } from '../../mechanics/kart.ts';
import { poseOf } from '../../world/pose.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { DYNAMITE } from '../../world/tuning.ts';

/** A blast catches every kart near it, the thrower's too. */
export function burnFuses(race: RaceWorld) {
  const { Pose, LastPose } = race;
  for (const { entity: stick, age, held } of race.fuses.update(STEP)) {
    const then = (axis: 'x' | 'y' | 'z') => lerp(Pose[axis][stick], LastPose[axis][stick], age / STEP);
    const at = { x: then('x'), y: then('y'), z: then('z') };
    const { owner, sender } = race.Stick[stick];
    race.emit(owner, { type: 'blast', at, radius: DYNAMITE.blastRadius });
    const { surface, height } = race.Ground[stick];
    const isTooDeep = surface === 'drop' && at.y < height - DYNAMITE.blastRadius;
    for (const kart of isTooDeep ? [] : race.karts()) {
      if (distanceBetween(poseOf(Pose, kart), at) <= DYNAMITE.blastRadius && !areOnTwoLevels(race, kart, stick))
        hit(race, kart, (held ? sender : owner) ?? owner, 'dynamite');
    }
    removeEntity(race.world, stick);
  }
}
