/** No event waits this long for its handler, in milliseconds. An older stamp is from some other clock. */
const LONGEST_WAIT = 5000;

/** When an event happened, on the clock of `performance.now()`. iOS stamps keys with 0, so an untrue stamp gives now. */
export function stampOf({ timeStamp }: Event): number {
  const now = performance.now();
  return timeStamp > Math.max(0, now - LONGEST_WAIT) && timeStamp <= now ? timeStamp : now;
}
