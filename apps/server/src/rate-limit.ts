/** A token bucket. Gives a function that says whether one more, at `now`, is within `perSecond` after a first `burst`. */
export function createRateLimit(perSecond: number, burst: number) {
  let tokens = burst;
  let last = -Infinity;
  return (now: number): boolean => {
    tokens = Math.min(tokens + ((now - last) * perSecond) / 1000, burst);
    last = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
