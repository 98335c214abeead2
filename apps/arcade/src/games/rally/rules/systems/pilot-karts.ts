import { CONTROLS } from '../controls.ts';
import { setControl } from '../input.ts';
import { nextControls } from '../pilot/pilot.ts';
import type { Race } from '../race.ts';

/** Computer drivers work the same controls as a person. */
export function pilotKarts(race: Race) {
  for (const kart of race.karts) {
    const controls = race.Pilot[kart] && nextControls(race, kart, race.Pilot[kart]);
    if (!controls) continue;
    for (const control of CONTROLS) setControl(race.Input[kart], control, controls[control], race.time);
  }
}
