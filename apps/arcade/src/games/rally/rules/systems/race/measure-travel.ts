import { gapAlong } from '../../../tracks/course.ts';
import { alignment, nextGateTravel } from '../../mechanics/kart.ts';
import type { Warning } from '../../world/components.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isRacing } from '../../world/readouts.ts';

/** The warning comes on once a kart points this far backwards, and goes off when it points forwards at all. */
const WRONG_WAY = -0.35;
/** How far past a gate that did not count a kart has certainly missed it. */
const OVERSHOOT = 4; // m

function warningFor(race: RaceWorld, kart: number): Warning | undefined {
  const { travelled, warning } = race.Travel[kart];
  if (!isRacing(race, kart)) return undefined;
  if (travelled > nextGateTravel(race, kart) + OVERSHOOT) return 'missed-checkpoint';
  return alignment(race, kart) < (warning === 'wrong-way' ? 0 : WRONG_WAY) ? 'wrong-way' : undefined;
}

export function measureTravel(race: RaceWorld) {
  for (const kart of race.karts()) {
    const travel = race.Travel[kart];
    travel.travelled += gapAlong(race.track, travel.travelled, race.Ground[kart].distance);
    const warning = warningFor(race, kart);
    if (warning && warning !== travel.warning) race.emit(kart, { type: 'warning', warning });
    travel.warning = warning;
  }
}
