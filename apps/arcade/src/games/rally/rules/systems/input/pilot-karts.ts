import { nextControls } from '../../pilot/pilot.ts';
import { CONTROLS, packControls, unpackControl } from '../../world/controls.ts';
import { setControl } from '../../world/input.ts';
import type { RaceWorld } from '../../world/race-world.ts';

/** Computer drivers work the same controls as a person. */
export function pilotKarts(race: RaceWorld) {
  for (const kart of race.piloted()) {
    const controls = nextControls(race, kart, race.Pilot[kart]);
    if (controls === undefined || controls === packControls(race.Input[kart].held)) continue;
    for (const control of CONTROLS)
      setControl(race.Input[kart], control, unpackControl(controls, control), race.state.time);
  }
}
