import { effect } from '@preact/signals';
import { setMix } from '../audio/audio.ts';
import { settings } from '../profile/settings.ts';

/** Keeps the page in step with the settings. */
export function applySettings() {
  effect(() => {
    const { muted, music, effects } = settings.value;
    setMix({ muted, music, effects });
  });
}
