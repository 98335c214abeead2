import { LATEST_DELIVERY, STEP } from '../../../../contract.ts';
import { boost, endBoost, hasControl } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { START } from '../../world/tuning.ts';

/** Ends the boosts that are spent, and gives those of a timed start and of dash plates. */
export function boostKarts(race: RaceWorld) {
  for (const { entity } of race.timers.boost.update(STEP)) endBoost(race, entity);
  // A room can't wait for a page that stalls, so its press may come as late as any can.
  const lastStart = race.isOnline ? START.to + LATEST_DELIVERY + 2 * STEP : START.calm;
  for (const kart of race.karts()) {
    const input = race.Input[kart];
    if (input.timedStart && race.state.time < lastStart) boost(race, kart, 'start');
    input.timedStart = false;
    const isOnPlate = race.Ground[kart].surface === 'dash' && race.Motion[kart].flight !== 'jump';
    if (isOnPlate && !race.Boost[kart].onPlate && hasControl(race, kart)) boost(race, kart, 'dash');
    race.Boost[kart].onPlate = isOnPlate;
  }
}
