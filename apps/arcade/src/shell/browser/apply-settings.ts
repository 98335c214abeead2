import { effect } from '@preact/signals';
import { setMix } from '../../audio/audio.ts';
import { preferences } from '../../input/preferences.ts';
import { settings } from '../../profile/settings.ts';
import { profile } from '../../profile/storage/store.ts';
import { askForReducedMotion } from '../../stage/motion.ts';

/** Keeps the page in step with the settings. */
export function applySettings() {
  effect(() => {
    const { muted, music, effects, reduceMotion, largeText } = settings.value;
    setMix({ muted, music, effects });
    preferences.value = { ...settings.value, inputs: profile.value.settings };
    askForReducedMotion(reduceMotion);
    document.documentElement.classList.toggle('reduced-motion', reduceMotion);
    document.documentElement.classList.toggle('large-text', largeText);
  });
}
