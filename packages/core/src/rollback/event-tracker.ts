/** What a view needs to hear of a frame. Every fresh event is later either confirmed or withdrawn, once. */
export interface FrameEvents<Event> {
  /** New to the view, whether guessed or certain. Play these. */
  fresh: Event[];
  /** Now certain, as they truly happened. */
  confirmed: Event[];
  /** The very objects that were fresh, and did not happen, or whose step a snapshot has passed over. */
  withdrawn: Event[];
}

interface Entry<Event> {
  identity: unknown;
  step: number;
  event: Event;
  /** The event as the view was given it, once it has been. */
  shown?: { event: Event };
}

const TIMES = new Set(['age', 'at', 'step', 'time']);

/** Leaves out what a small correction changes: times, and numbers that are not whole. */
export const withoutMeasures = (event: unknown) =>
  JSON.stringify(event, (name, value: unknown) =>
    typeof value === 'number' && (TIMES.has(name) || !Number.isInteger(value)) ? undefined : value,
  );

/** Knows an event again when a rollback repeats it, or moves it a little. Its times are all in steps. */
export function createEventTracker<Event>(identify: (event: Event) => unknown) {
  /** The unconfirmed events of the game as it now stands, in order. */
  let standing: Entry<Event>[] = [];
  /** Shown, then rolled back. Each may yet happen again. */
  let undone: Entry<Event>[] = [];
  let confirmed: Entry<Event>[] = [];

  return {
    add(event: Event, step: number, tolerance: number) {
      const identity = identify(event);
      const within = (steps: number) =>
        undone.findIndex((entry) => entry.identity === identity && Math.abs(entry.step - step) <= steps);
      // Failing the same step, the earliest, so that a whole burst that has moved is matched shot for shot.
      const index = within(0) < 0 ? within(tolerance) : within(0);
      standing.push({ identity, step, event, shown: index < 0 ? undefined : undone.splice(index, 1)[0].shown });
    },

    undoFrom(step: number) {
      const shown = standing.filter((entry) => entry.step >= step && entry.shown);
      undone = [...undone, ...shown].sort((first, second) => first.step - second.step);
      standing = standing.filter((entry) => entry.step < step);
    },

    /** Confirms what stands before `steps`. What the view never saw is dropped if it is before `oldest`. */
    confirm(steps: number, oldest: number) {
      confirmed = [...confirmed, ...standing].filter(({ step, shown }) => step < steps && (shown || step >= oldest));
      standing = standing.filter(({ step }) => step >= steps);
    },

    /** Hands over the news. What was undone before `settled` can no longer happen again. */
    collect(settled: number, oldest: number): FrameEvents<Event> {
      const fresh = [...confirmed, ...standing].filter(({ step, shown }) => !shown && step >= oldest);
      for (const entry of fresh) entry.shown = { event: entry.event };
      const events = {
        fresh: fresh.map(({ event }) => event),
        confirmed: confirmed.filter(({ shown }) => shown).map(({ event }) => event),
        withdrawn: undone.filter(({ step }) => step < settled).map(({ shown }) => shown!.event),
      };
      confirmed = [];
      undone = undone.filter(({ step }) => step >= settled);
      return events;
    },
  };
}
