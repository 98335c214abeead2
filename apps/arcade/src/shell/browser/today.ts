import { signal } from '@preact/signals';
import { formatCountdown, localDate, timeToMidnight } from '@sundown/core';

export const today = signal('');
/** `07:42:18` */
export const untilMidnight = signal('');

/** Reads the calendar afresh each time, so that neither sleep nor travel leaves it stale. */
export function watchCalendar() {
  function read() {
    const now = Date.now();
    const left = timeToMidnight(now);
    today.value = localDate(now);
    untilMidnight.value = formatCountdown(left);
    return left;
  }
  (function tick() {
    setTimeout(tick, read() % 1000 || 1000);
  })();
  addEventListener('visibilitychange', read);
}
