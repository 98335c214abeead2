import { finite, positive } from '../check.ts';

/** A token bucket. Gives a function that says whether one more, at `now`, is within `perSecond` after a first `burst`. */
export function createRateLimit(perSecond: number, burst: number): (now: number) => boolean {
  positive('perSecond', perSecond);
  positive('burst', burst);
  let tokens = 0;
  let last = -Infinity;
  return (now) => {
    // A clock that is set back takes no tokens away.
    tokens = Math.min(tokens + (Math.max(finite('now', now) - last, 0) * perSecond) / 1000, burst);
    last = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
