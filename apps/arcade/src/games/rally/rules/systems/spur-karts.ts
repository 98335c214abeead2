import { STEP } from '../../../contract.ts';
import { boost, hasControl } from '../kart.ts';
import type { Race } from '../race.ts';
import { SLIPSTREAM } from '../tuning.ts';

export function spurKarts(race: Race) {
  for (const kart of race.karts) {
    if (race.Input[kart].pressed.spur && hasControl(race, kart) && race.spurs.use(kart)) boost(race, kart, 'spur');
    race.spurs.setSpeed(kart, race.Slipstream[kart].depth === 1 ? SLIPSTREAM.spurSpeed : 1);
  }
  for (const { entity } of race.spurs.update(STEP)) race.emit(entity, { type: 'spur-ready' });
}
