import { removeEntity } from 'bitecs';
import { STEP } from '../../../../contract.ts';
import { headingOf } from '../../../tracks/geometry.ts';
import { block } from '../../mechanics/hit.ts';
import { boost, endDrift, hasControl, isFalling } from '../../mechanics/kart.ts';
import { isInSight } from '../../mechanics/lasso.ts';
import { setPose } from '../../world/pose.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { ropeOf, isBeingRescued } from '../../world/readouts.ts';
import { LASSO } from '../../world/tuning.ts';

function takeHold(race: RaceWorld, rope: number, target: number) {
  const { owner } = race.Rope[rope];
  if (race.shields.has(target)) {
    block(race, target, owner, 'lasso');
    race.grapples.release(owner);
    return;
  }
  race.Rope[rope].state = 'pulling';
  race.Motion[target].speed *= LASSO.tug;
  endDrift(race, owner);
  race.emit(target, { type: 'hit', by: owner, cause: 'lasso', isBlocked: false });
  race.emit(owner, { type: 'lasso-hit', target });
}

/** A spin, the brake, a fall or a rescue at either end or a wall between them makes the rope slip. */
function mustLetGo(race: RaceWorld, rope: number): boolean {
  const { owner, target, state } = race.Rope[rope];
  if (target === undefined) return false;
  if (!hasControl(race, owner) || isBeingRescued(race, target) || isFalling(race, target)) return true;
  return state === 'pulling' && (race.Input[owner].held.brake > 0 || !isInSight(race, owner, target));
}

export function swingRopes(race: RaceWorld) {
  const { grapples, Rope } = race;
  if (race.ropes().length === 0) return;
  for (const rope of race.ropes()) if (mustLetGo(race, rope)) grapples.release(Rope[rope].owner);

  for (const event of grapples.update(STEP)) {
    const { type, entity: kart } = event;
    const rope = ropeOf(race, kart)!;
    if (type === 'hit') {
      takeHold(race, rope, event.target);
    } else if (type === 'missed' || type === 'released') {
      if (Rope[rope].state === 'flying') race.emit(kart, { type: 'lasso-miss' });
      Rope[rope] = { state: 'returning', owner: kart, target: undefined };
    } else {
      if (Rope[rope].state === 'pulling') boost(race, kart, 'lasso');
      grapples.remove(kart);
      removeEntity(race.world, rope);
    }
  }

  for (const rope of race.ropes()) {
    const { owner, target } = Rope[rope];
    const { x, y: z } = grapples.Grapple.hook[owner];
    const direction = grapples.Grapple.direction[owner];
    const y = race.Pose.y[target ?? owner] + LASSO.height;
    setPose(race.Pose, rope, { x, y, z, heading: headingOf(direction.x, direction.y) });
  }
}
