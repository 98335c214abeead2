import { settings } from '../profile/settings.ts';
import { lastDevice } from './device.ts';
import { connectedPads, padInUse } from './gamepads.ts';

/** Shakes a player's pad, with a `strength` from 0 to 1, if it is in use and can. */
export function rumble(player: number, strength: number, duration: number) {
  if (!settings.value.rumble) return;
  const pad = padInUse(player) ?? (lastDevice.value === 'pad' ? connectedPads()[player] : undefined);
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  // Some pads claim an actuator and then refuse to use it.
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
}
