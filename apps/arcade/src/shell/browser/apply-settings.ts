import { effect } from '@preact/signals';
import { setMix } from '../../audio/audio.ts';
import { settings } from '../../profile/settings.ts';
import { askForReducedMotion } from '../../stage/motion.ts';

/** Keeps the page in step with the settings. */
export function applySettings() {
  effect(() => {
    const { muted, music, effects, reduceMotion, largeText } = settings.value;
    setMix({ muted, music, effects });
    askForReducedMotion(reduceMotion);
    document.documentElement.classList.toggle('reduced-motion', reduceMotion);
    document.documentElement.classList.toggle('large-text', largeText);
  });
}
