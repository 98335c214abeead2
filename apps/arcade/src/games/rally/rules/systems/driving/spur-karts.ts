import { STEP } from '../../../../contract.ts';
import { boost, hasControl } from '../../mechanics/kart.ts';
import { wasPressed } from '../../world/input.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { SLIPSTREAM } from '../../world/tuning.ts';

export function spurKarts(race: RaceWorld) {
  for (const kart of race.karts()) {
    if (wasPressed(race.Input[kart], 'spur') && hasControl(race, kart) && race.spurs.use(kart))
      boost(race, kart, 'spur');
    race.spurs.setSpeed(kart, race.Slipstream.depth[kart] === 1 ? SLIPSTREAM.spurSpeed : 1);
  }
  for (const { entity } of race.spurs.update(STEP)) race.emit(entity, { type: 'spur-ready' });
}
