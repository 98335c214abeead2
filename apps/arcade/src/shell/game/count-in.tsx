import type { ReadonlySignal } from '@preact/signals';

/** Shows 3, 2, 1 and the word that ends them. Each is a new element, so that it pops. */
export function CountIn({ word }: { word: ReadonlySignal<string> }) {
  if (!word.value) return null;
  return (
    <b key={word.value} class="count-in outlined" aria-hidden="true">
      {word.value}
    </b>
  );
}
