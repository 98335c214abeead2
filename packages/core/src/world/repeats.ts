import { EPSILON } from '../time/precision.ts';
import type { RepeatedEvent } from './tool.ts';

/** Past this many repeats in one step they merge into one event, so that a huge step returns promptly. */
const MOST_SEPARATE = 1000;

/** How many repeats have come due, if the first did so `age` ago. */
export function repeatsDue(age: number, interval: number): number {
  return Math.floor((age + EPSILON) / interval) + 1;
}

/** Reports the repeats that an event stands for: one by one, unless they are too many. */
export function reportRepeats<Event extends RepeatedEvent>(repeats: Event, report: (event: Event) => void) {
  const { age, count, interval } = repeats;
  if (count === 1 || count > MOST_SEPARATE) report(repeats);
  else for (let index = 0; index < count; index++) report({ ...repeats, age: age - index * interval, count: 1 });
}
