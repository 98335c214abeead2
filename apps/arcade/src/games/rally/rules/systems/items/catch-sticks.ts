import { areOnTwoLevels, hasControl } from '../../mechanics/kart.ts';
import { oldestFirst } from '../../mechanics/props.ts';
import { apart } from '../../world/pose.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { stickHeldBy } from '../../world/readouts.ts';
import { DYNAMITE } from '../../world/tuning.ts';

function canCatch(race: RaceWorld, kart: number, stick: number): boolean {
  if (kart === race.Stick[stick].owner || apart(race.Pose, kart, stick) > DYNAMITE.catchReach) return false;
  if (areOnTwoLevels(race, kart, stick)) return false;
  return hasControl(race, kart) && race.Motion[kart].flight !== 'jump' && stickHeldBy(race, kart) === undefined;
}

/** Driving over another's lit stick picks it up, which stops its fuse for a moment. */
export function catchSticks(race: RaceWorld) {
  for (const stick of oldestFirst(race, race.sticks())) {
    const { state, owner } = race.Stick[stick];
    const catcher = state === 'lying' ? race.karts().find((kart) => canCatch(race, kart, stick)) : undefined;
    if (catcher === undefined) continue;
    Object.assign(race.Stick[stick], { state: 'held', owner: catcher, sender: owner });
    race.fuses.catch(stick);
    race.emit(catcher, { type: 'stick-caught' });
  }
}
