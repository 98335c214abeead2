import { gapAlong } from '../../tracks/course.ts';
import type { Warning } from '../components.ts';
import { alignment, nextGateTravel } from '../kart.ts';
import type { Race } from '../race.ts';

/** The warning comes on once a kart points this far backwards, and goes off when it points forwards at all. */
const WRONG_WAY = -0.35;
/** How far past a gate that did not count a kart has certainly missed it. */
const OVERSHOOT = 4; // m

function warningFor(race: Race, kart: number): Warning | undefined {
  const { status, travelled, warning } = race.Progress[kart];
  if (status !== 'racing') return undefined;
  if (travelled > nextGateTravel(race, kart) + OVERSHOOT) return 'missed-checkpoint';
  return alignment(race, kart) < (warning === 'wrong-way' ? 0 : WRONG_WAY) ? 'wrong-way' : undefined;
}

export function watchProgress(race: Race) {
  for (const kart of race.karts) {
    const progress = race.Progress[kart];
    progress.travelled += gapAlong(race.track, progress.travelled, race.Ground[kart].distance);
    const warning = warningFor(race, kart);
    if (warning && warning !== progress.warning) race.emit(kart, { type: 'warning', warning });
    progress.warning = warning;
  }
}
