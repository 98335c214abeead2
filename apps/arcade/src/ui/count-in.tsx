import { signal, type ReadonlySignal } from '@preact/signals';
import { playSound } from '../audio/audio.ts';
import { formatNumber } from '../messages/format.ts';
import { t } from '../messages/ui.ts';
import { announce } from './announce.ts';

const GO_DURATION = 700;

export function createCountIn() {
  const word = signal('');
  return {
    word,
    /** `left` is the play time to go, and negative afterwards. */
    update(left: number) {
      const next = left > 0 ? formatNumber(Math.ceil(left / 1000)) : left > -GO_DURATION ? t('countIn.go') : '';
      if (next === word.value) return;
      word.value = next;
      if (!next) return;
      playSound(left > 0 ? 'countdown' : 'go');
      announce(next, true);
    },
  };
}

/** Shows 3, 2, 1 and the word that ends them. Each is a new element, so that it pops. */
export function CountIn({ word }: { word: ReadonlySignal<string> }) {
  if (!word.value) return null;
  return (
    <b key={word.value} class="count-in outlined" aria-hidden="true" translate={false}>
      {word.value}
    </b>
  );
}
