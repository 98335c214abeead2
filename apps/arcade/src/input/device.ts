import { signal } from '@preact/signals';

export type Device = 'keyboard' | 'touch' | 'pad';

/** What the player last used, which prompts follow. A mouse counts as the keyboard beside it. */
export const lastDevice = signal<Device>(globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard');

export function watchDevices() {
  addEventListener('keydown', () => (lastDevice.value = 'keyboard'), true);
  addEventListener(
    'pointerdown',
    (event) => (lastDevice.value = event.pointerType === 'mouse' ? 'keyboard' : 'touch'),
    true,
  );
}
