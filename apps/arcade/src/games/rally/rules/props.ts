import { addComponents, addEntity, removeEntity } from 'bitecs';
import { poseOf, setPose } from './pose.ts';
import type { Race } from './race.ts';

/** Makes a stick or a rope, above a kart. The caller fills in its own component. */
export function addProp(race: Race, list: number[], component: object, kart: number, height: number): number {
  const { Pose, LastPose, Ground } = race;
  const prop = addEntity(race.world);
  const spot = { ...poseOf(Pose, kart), y: Pose.y[kart] + height };
  addComponents(race.world, prop, [Pose, LastPose, Ground, component]);
  setPose(Pose, prop, spot);
  setPose(LastPose, prop, spot);
  Ground[prop] = Ground[kart];
  list.push(prop);
  return prop;
}

export function removeProp(race: Race, list: number[], prop: number) {
  list.splice(list.indexOf(prop), 1);
  removeEntity(race.world, prop);
}
