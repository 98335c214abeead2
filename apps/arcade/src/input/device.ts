import { signal } from '@preact/signals';
import { controllerOf } from './controls-in-use.ts';
import { inputRouter } from './router.ts';

export type Device = 'keyboard' | 'touch' | 'pad';

/** What the player last used, which prompts follow. A mouse counts as the keyboard beside it. */
export const lastDevice = signal<Device>(globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard');

const DEVICES = { keys: 'keyboard', pad: 'pad', touch: 'touch', usual: undefined } as const;

/** What a player of the open game plays on: what they joined with, or else what was last used. `player` is a `Control`'s. */
export const deviceOf = (player: number): Device => DEVICES[controllerOf(player)?.kind ?? 'usual'] ?? lastDevice.value;

/** Whether the last press was of a mouse or a finger, which needs no focus ring. */
export let isPointing = false;

export function watchDevices() {
  let pointer: Device = 'keyboard';
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, true);

  for (const type of ['keydown', 'pointerdown', 'padpress']) {
    addEventListener(type, () => (isPointing = type === 'pointerdown'), true);
  }
  on('keydown', ({ target }) => {
    // A touch screen's own keyboard types too.
    if (!(target instanceof HTMLInputElement && target.type === 'text')) lastDevice.value = 'keyboard';
  });
  on('pointerdown', ({ pointerType }) => {
    pointer = pointerType === 'mouse' ? 'keyboard' : 'touch';
    if (inputRouter.connected) lastDevice.value = pointer;
  });
  // New prompts reshape a menu, which must not move a button from under the finger that is pressing it.
  on('click', () => isPointing && (lastDevice.value = pointer));
}
