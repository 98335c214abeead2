import { hasControl } from '../kart.ts';
import { apart } from '../pose.ts';
import type { Race } from '../race.ts';
import { stickHeldBy } from '../readouts.ts';
import { DYNAMITE } from '../tuning.ts';

function canCatch(race: Race, kart: number, stick: number): boolean {
  if (kart === race.Stick[stick].owner || apart(race.Pose, kart, stick) > DYNAMITE.catchReach) return false;
  return hasControl(race, kart) && race.Motion[kart].flight !== 'jump' && stickHeldBy(race, kart) === undefined;
}

/** Driving over another's lit stick picks it up, which stops its fuse for a moment. */
export function catchSticks(race: Race) {
  for (const stick of race.sticks) {
    const { state, owner } = race.Stick[stick];
    const catcher = state === 'lying' ? race.karts.find((kart) => canCatch(race, kart, stick)) : undefined;
    if (catcher === undefined) continue;
    Object.assign(race.Stick[stick], { state: 'held', owner: catcher, sender: owner });
    race.fuses.catch(stick);
    race.emit(catcher, { type: 'stick-caught' });
  }
}
