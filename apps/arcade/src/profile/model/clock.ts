// A device's clock can be wrong, and be put right later. Stamps from that time must not count as later than newer ones.
import type { Entry } from './schema.ts';

/** Two clocks that are both roughly right differ by less than this, in milliseconds. */
const TOLERANCE = 86_400_000;

/** The instant, or 0 for one in the future, whose true age is unknown. */
export const unlessFuture = (instant = 0) => (instant <= Date.now() + TOLERANCE ? instant : 0);

/** Of two changes to one thing, the later, or else the first. */
export const laterOf = <Change extends { at: number }>(a: Change, b: Change) =>
  unlessFuture(b.at) > unlessFuture(a.at) ? b : a;

/** Now, or just after `previous` if the clock was put back, so that changes keep their order. */
export const instantAfter = (previous = 0) => Math.max(Date.now(), previous + 1);

/** The same games in the same sequence, with each `order` that ran ahead of the calendar taken back to its date. */
export function withRepairedOrder(history: readonly Entry[]): Entry[] {
  let previous = 0;
  return history.map((entry) => {
    const { order, date } = entry;
    const hasRunAhead = order > Math.min(date, Date.now()) + TOLERANCE;
    previous = hasRunAhead ? Math.max(unlessFuture(date), previous + 1) : Math.max(order, previous);
    return { ...entry, order: previous };
  });
}
