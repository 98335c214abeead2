import { EPSILON } from '../time/precision.ts';

/** Past this many repeats in one step they merge into one event, so that a huge step returns promptly. */
const MOST_SEPARATE = 1000;

/** How many repeats have come due, if the first did so `age` ago. */
export function repeatsDue(age: number, interval: number): number {
  return Math.floor((age + EPSILON) / interval) + 1;
}

/** Reports `count` repeats, of which the first happened `age` ago. */
export function reportRepeats(
  age: number,
  interval: number,
  count: number,
  report: (age: number, count: number) => void,
) {
  if (count > MOST_SEPARATE) report(age, count);
  else for (let index = 0; index < count; index++) report(age - index * interval, 1);
}
