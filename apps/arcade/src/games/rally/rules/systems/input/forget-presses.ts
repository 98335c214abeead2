import type { RaceWorld } from '../../world/race-world.ts';

export function forgetPresses({ karts, Input }: RaceWorld) {
  for (const kart of karts()) Input[kart].pressed = 0;
}
