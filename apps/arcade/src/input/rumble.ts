import { padOf } from './gamepads.ts';
import { preferences } from './preferences.ts';

/** Shakes a player's pad, with a `strength` from 0 to 1, if it is in use and can. */
export function rumble(player: number, strength: number, duration: number) {
  if (!preferences.value.rumble) return;
  const pad = padOf(player);
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  // Some pads claim an actuator and then refuse to use it.
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
}
