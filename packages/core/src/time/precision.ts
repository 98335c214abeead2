import { nonNegative } from '../check.ts';

/** Moments this close, in milliseconds, are the same moment. It keeps 60 steps of 1000/60 from missing 1000. */
export const EPSILON = 1e-6;

/** Multiples of 1/2²⁶ ms add and subtract without rounding, for spans of up to 37 hours. */
const GRID = 0x400_0000;

/** Checks a step and rounds it to the grid. The rest is carried to the next step, so long sums never drift. */
export function exactStep(clock: { carry: number }, dt: number): number {
  if (nonNegative('dt', dt) === 0) return 0;
  const wanted = dt + clock.carry;
  const step = wanted > GRID ? dt : Math.max(Math.round(wanted * GRID) / GRID, 0);
  clock.carry = wanted - step;
  return step;
}
