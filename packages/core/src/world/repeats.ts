import { EPSILON } from '../time/precision.ts';
import { byTimeThenEntity } from './store.ts';
import type { RepeatedEvent, Tool } from './tool.ts';

/** Past this many repeats in one step they stay merged, so that a huge step returns promptly. */
const MOST_OF_ONE = 1000;
const MOST_OF_ALL = 100_000;

/** How many repeats have come due, if the first did so `age` ago. */
export function repeatsDue(age: number, interval: number): number {
  return Math.floor((age + EPSILON) / interval) + 1;
}

const isFew = (count: number) => count > 1 && count <= MOST_OF_ONE;

function separate<Event extends RepeatedEvent>(event: Event): Event | Event[] {
  const { age, count, interval } = event;
  if (!isFew(count)) return event;
  return Array.from({ length: count }, (_, index) => ({
    ...event,
    age: Math.max(age - index * interval, 0),
    count: 1,
  }));
}

/** Makes a tool that merges each entity's repeats report them one by one, unless they are too many. */
export const separatingRepeats = <Event extends RepeatedEvent>(tool: Tool<Event>): Tool<Event> => ({
  ...tool,
  update(dt) {
    const events = tool.update(dt);
    if (events.length === 0) return events;
    const total = events.reduce((sum, { count }) => sum + (isFew(count) ? count : 0), 0);
    return total > 0 && total <= MOST_OF_ALL ? events.flatMap(separate).sort(byTimeThenEntity) : events;
  },
});

/** Says whether so many more repeats, of `size` events each, may be reported one by one, and counts them if so. */
export type RepeatBudget = (count: number, size?: number) => boolean;

/** For one update or command. */
export function repeatBudget(): RepeatBudget {
  let left = MOST_OF_ALL;
  return (count, size = 1) => count <= MOST_OF_ONE && count * size <= left && (left -= count * size) >= 0;
}

/**
 * Separates repeats as they are reported. A tool with several series on an entity needs this in place of
 * `separatingRepeats`, which would order their ties by where the step began.
 */
export function reportRepeats<Event extends RepeatedEvent>(
  event: Event,
  budget: RepeatBudget,
  report: (event: Event) => void,
) {
  if (event.count > 1 && budget(event.count)) for (const one of separate(event) as Event[]) report(one);
  else report(event);
}
