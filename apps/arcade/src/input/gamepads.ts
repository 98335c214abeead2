import { signal } from '@preact/signals';
import { FULL_PRESS } from '../games/contract.ts';
import type { Control } from './control.ts';
import { isSameController } from './controller.ts';
import { lastDevice } from './device.ts';
import { connectedPads, type PadState } from './pads.ts';
import { preferences } from './preferences.ts';
import { isAvailable } from './pressable.ts';
import { controllerOf } from './controls-in-use.ts';
import { remapped } from './remap.ts';
import { inputRouter } from './router.ts';

/** For each player of the open game, their pad's index. */
const padIndices = signal<readonly (number | undefined)[]>([]);

/**
 * For players who have joined with no controller of their own. Each keeps their pad while it is plugged in. A spare one
 * goes to the first player without one, those with no keys first.
 */
function assignPads(pads: readonly PadState[], controls: readonly Control[], players: number) {
  const before = padIndices.peek();
  const isSpare = (pad: PadState) => !controls.some(({ controller }) => isSameController(controller, pad.controller));
  const present = pads.filter(isSpare).map(({ index }) => index);
  const kept = Array.from({ length: players }, (_, player) => present.find((index) => index === before[player]));
  const waiting = present.filter((index) => !kept.includes(index));
  const hasKeys = (player: number) => controls.some((control) => control.player === player && control.keys.length > 0);
  const take = (player: number) => (controllerOf(player) ? undefined : waiting.shift());
  const next = kept
    .map((index, player) => index ?? (hasKeys(player) ? undefined : take(player)))
    .map((index, player) => index ?? take(player));
  if (next.length !== before.length || next.some((index, player) => index !== before[player])) padIndices.value = next;
}

const sourceOf = (pad: PadState) => `pad ${pad.index} `;

/** How hard `pad` presses `control`, from 0 to `FULL_PRESS`. */
export function strengthOn(pad: PadState, { buttons = [], stick, continuous }: Control): number {
  const tilt = stick ? (pad.axes[stick.axis] ?? 0) * stick.sign : 0;
  const amount = Math.max(tilt, ...buttons.map((button) => pad.buttons[button]?.value ?? 0));
  if (!continuous) return amount > 0.5 ? FULL_PRESS : 0;
  const { deadZone, sensitivity } = preferences.peek();
  const share = Math.max(0, Math.min(amount, 1) - deadZone) / (1 - deadZone);
  // A curve rather than a gain, so that full lock is always within reach.
  return Math.ceil(share ** (1 / sensitivity) * FULL_PRESS);
}

/** The pad that this player is using, if any. One may be on a pad while another is on the keyboard. */
export function padOf(player: number): PadState | undefined {
  const pads = connectedPads();
  const own = controllerOf(player);
  if (own) return pads.find(({ controller }) => isSameController(controller, own));
  const isShared = inputRouter.isShared;
  if (lastDevice.value !== 'pad' && !isShared) return undefined;
  const source = inputRouter.lastSource(player);
  const used = pads.find((pad) => source?.startsWith(sourceOf(pad)));
  return used ?? (isShared && source ? undefined : pads.find(({ index }) => index === padIndices.value[player]));
}

/** Returns the function that passes on what changed on the pads since its last call. */
export function createPadReader() {
  /** For each source that is down, its pad's index. */
  let wasDown = new Map<string, number>();
  let wasPlaying = false;
  let lastRead = 0;
  padIndices.value = [];

  /** A pad's own stamp is finer than the frame, where it is plausible. */
  const stampOf = (pad: PadState | undefined, now: number) =>
    pad && pad.timestamp > lastRead && pad.timestamp < now ? pad.timestamp : now;

  function reportChanges(pads: readonly PadState[], controls: readonly Control[], now: number) {
    const players = Math.max(0, ...controls.map(({ player }) => player)) + 1;
    assignPads(pads, controls, players);
    const down = new Map<string, number>();
    for (const pad of pads) {
      for (const control of controls) {
        const isOwn = control.controller
          ? isSameController(control.controller, pad.controller)
          : players === 1 || padIndices.peek()[control.player] === pad.index;
        const strength = isOwn ? strengthOn(pad, remapped(control)) : 0;
        if (strength === 0) continue;
        const source = `${sourceOf(pad)}${control.id}`;
        down.set(source, pad.index);
        // The press that chose Play or Resume belongs to the menu, and must not fire as well.
        const isFresh = wasPlaying && !wasDown.has(source) && isAvailable(control);
        if (isFresh || control.continuous) inputRouter.press(source, control, strength, stampOf(pad, now));
      }
    }
    // This also lets go of whatever an unplugged pad was holding.
    for (const [source, index] of wasDown) {
      const pad = pads.find((other) => other.index === index);
      if (!down.has(source)) inputRouter.release(source, stampOf(pad, now));
    }
    wasDown = down;
  }

  return function readPads(controls: readonly Control[], now: number) {
    const pads = connectedPads();
    if (pads.length > 0 || padIndices.peek().length > 0) reportChanges(pads, controls, now);
    wasPlaying = inputRouter.connected;
    lastRead = now;
  };
}
