import { releasedControls } from '../controls.ts';
import type { Race } from '../race.ts';

export function forgetPresses({ karts, Input }: Race) {
  for (const kart of karts) Input[kart].pressed = releasedControls();
}
