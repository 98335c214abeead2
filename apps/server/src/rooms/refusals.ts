import type { Denial, Exclusion } from '@sundown/arcade/headless';

/** Keeps a page out of a room. Its message is the reason, as Colyseus passes only that on. */
export class Excluded extends Error {
  readonly reason: Exclusion;

  constructor(reason: Exclusion) {
    super(reason);
    this.reason = reason;
  }
}

/** Turns one request down. */
export class Denied extends Error {
  readonly reason: Denial;

  constructor(reason: Denial) {
    super(reason);
    this.reason = reason;
  }
}

export function denyUnless(isFine: unknown, reason: Denial): asserts isFine {
  if (!isFine) throw new Denied(reason);
}
