import { addComponents, addEntity } from 'bitecs';
import { setPose, poseOf } from '../world/pose.ts';
import type { RaceWorld } from '../world/race-world.ts';

/** Makes a stick or a rope, above a kart. The caller fills in its own component. */
export function addProp(race: RaceWorld, component: object, kart: number, height: number): number {
  const { Pose, LastPose, Ground, Prop } = race;
  const prop = addEntity(race.world);
  const spot = { ...poseOf(Pose, kart), y: Pose.y[kart] + height };
  addComponents(race.world, prop, [Pose, LastPose, Ground, Prop, component]);
  setPose(Pose, prop, spot);
  setPose(LastPose, prop, spot);
  Ground[prop] = { ...Ground[kart] };
  Prop.serial[prop] = race.state.propsMade++;
  return prop;
}

/** For a system in which one prop can change what happens to the next. */
export const oldestFirst = ({ Prop: { serial } }: RaceWorld, props: readonly number[]) =>
  props.length < 2 ? props : props.toSorted((first, second) => serial[first] - serial[second]);
