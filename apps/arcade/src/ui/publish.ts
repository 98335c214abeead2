import type { Signal } from '@preact/signals';

/** Sets a signal only when the data has really changed, so that nothing renders needlessly. */
export function publish<Data>(target: Signal<Data>, data: Data) {
  if (JSON.stringify(data) !== JSON.stringify(target.peek())) target.value = data;
}
