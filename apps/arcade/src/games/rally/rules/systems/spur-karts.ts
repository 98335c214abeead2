import { STEP } from '../../../game.ts';
import { boost, hasControl } from '../kart.ts';
import type { Race } from '../race.ts';

export function spurKarts(race: Race) {
  for (const kart of race.karts) {
    if (race.Input[kart].pressed.spur && hasControl(race, kart) && race.spurs.use(kart)) boost(race, kart, 'spur');
    race.spurs.setSpeed(kart, race.Slipstream[kart].depth === 1 ? 2 : 1);
  }
  for (const { type, entity } of race.spurs.update(STEP)) {
    if (type === 'ready') race.emit(entity, { type: 'spur-ready' });
  }
}
