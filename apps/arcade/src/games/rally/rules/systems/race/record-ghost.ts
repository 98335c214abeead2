import { STEP } from '../../../../contract.ts';
import { ghostToText } from '../../world/ghost.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { hasFinished } from '../../world/readouts.ts';

/** Records a time trial's only kart from GO to the line. */
export function recordGhost(race: RaceWorld) {
  const { recorders, timing } = race;
  const [kart] = race.karts();
  if (race.isTrial && race.state.time === 0) recorders.add(kart);
  else recorders.update(STEP);
  if (!recorders.has(kart) || !hasFinished(race, kart)) return;
  race.state.ghost = ghostToText(recorders.finish(kart, timing.Racer.time[kart]));
}
