/** Browsers round their clocks to at most this many milliseconds, unless they are told to resist fingerprinting. */
const FINE = 2;
/** Enough readings in a row to see a fine clock tick within a few frames, and too few to cost a frame. */
const READINGS = 400;

/** Finds the smallest step by which a clock moves. */
export function watchClock(read: () => number) {
  let step = Infinity;
  let last: number | undefined;
  return {
    sample() {
      for (let reading = 0; reading < READINGS && step > FINE; reading++) {
        const now = read();
        if (last !== undefined && now > last) step = Math.min(step, now - last);
        last = now;
      }
    },
    /** In whole milliseconds, or undefined for a clock that is fine enough to time reactions by. */
    coarseStep: () => (step > FINE && step < Infinity ? Math.round(step) : undefined),
  };
}

export const clockWatch = watchClock(() => performance.now());
