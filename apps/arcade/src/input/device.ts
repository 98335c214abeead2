import { signal } from '@preact/signals';

export type Device = 'keyboard' | 'touch' | 'pad';

/** What the player last used, which prompts follow. A mouse counts as the keyboard beside it. */
export const lastDevice = signal<Device>(globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard');

/** Whether the last press was of a mouse or a finger, which needs no focus ring. */
export let isPointing = false;

export function watchDevices() {
  for (const type of ['keydown', 'pointerdown', 'padpress']) {
    addEventListener(type, () => (isPointing = type === 'pointerdown'), true);
  }
  addEventListener('keydown', () => (lastDevice.value = 'keyboard'), true);
  addEventListener(
    'pointerdown',
    (event) => (lastDevice.value = event.pointerType === 'mouse' ? 'keyboard' : 'touch'),
    true,
  );
}
