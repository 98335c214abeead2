import { FULL_PRESS } from '../games/game.ts';
import { settings } from '../profile/settings.ts';
import type { Control } from './control.ts';
import { remapped } from './remap.ts';
import { switchboard } from './switchboard.ts';

export const connectedPads = (): Gamepad[] => (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);

/** How hard `pad` presses `control`, from 0 to `FULL_PRESS`. */
export function strengthOn(pad: Gamepad, { buttons = [], stick, continuous }: Control): number {
  const tilt = stick ? (pad.axes[stick.axis] ?? 0) * stick.sign : 0;
  const amount = Math.max(tilt, ...buttons.map((button) => pad.buttons[button]?.value ?? 0));
  if (!continuous) return amount > 0.5 ? FULL_PRESS : 0;
  const { deadZone, sensitivity } = settings.peek();
  const share = Math.max(0, Math.min(amount, 1) - deadZone) / (1 - deadZone);
  // A curve rather than a gain, so that full lock is always within reach.
  return Math.ceil(share ** (1 / sensitivity) * FULL_PRESS);
}

/** Returns the function that passes on what changed on the pads since its last call. */
export function createPadReader() {
  const strengths = new Map<string, number>();
  let lastRead = 0;

  return function readPads(controls: readonly Control[], now: number) {
    const isSolo = controls.every(({ player }) => player === 0);
    connectedPads().forEach((pad, seat) => {
      // A pad's own stamp is finer than the frame, where it is plausible.
      const stamp = pad.timestamp > lastRead && pad.timestamp < now ? pad.timestamp : now;
      for (const control of controls) {
        if (!isSolo && control.player !== seat) continue;
        const source = `pad ${pad.index} ${control.type}`;
        const strength = strengthOn(pad, remapped(control));
        if (strength === (strengths.get(source) ?? 0)) continue;
        strengths.set(source, strength);
        if (strength > 0) switchboard.press(source, control, strength, stamp);
        else switchboard.release(source, stamp);
      }
    });
    lastRead = now;
  };
}
