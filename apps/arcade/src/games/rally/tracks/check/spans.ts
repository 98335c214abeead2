import { spotAt } from '../course.ts';
import { GRID_ROOM, RUN } from '../lay-hazards.ts';
import type { Span, TrackPlan } from '../plan.ts';
import type { Course } from '../track.ts';
import type { Fault, FaultId, List } from './fault.ts';
import { flat } from './road.ts';

/** In metres: each list's least and greatest length, and how far it keeps from the start line. */
export const SPANS = {
  patches: { least: 3, most: 60, fromStart: 0 },
  jumps: { least: 6, most: 30, fromStart: GRID_ROOM },
  ledges: { least: 20, most: 400, fromStart: GRID_ROOM },
  forks: { least: 60, most: 400, fromStart: GRID_ROOM },
  tunnels: { least: 10, most: Infinity, fromStart: 0 },
  towns: { least: 10, most: Infinity, fromStart: 0 },
};

/** A fault of a list's entry, shown at a distance along the lap. */
export const faultAt = (course: Course, id: FaultId, list: List, index: number, distance: number): Fault => ({
  id,
  list,
  index,
  at: flat(spotAt(course, Math.min(distance, course.length))),
});

/** Whether everything lies on the lap, and is of a fair length. The layout can be derived only if so. */
export function checkSpans(plan: TrackPlan, course: Course): Fault[] {
  const faults: Fault[] = [];
  function checkPlace(list: List, index: number, { from, to }: Span, fromStart: number) {
    if (Math.max(from, to) > course.length) faults.push(faultAt(course, 'outside-lap', list, index, from));
    else if (from < fromStart || to > course.length - fromStart) {
      faults.push(faultAt(course, 'too-near-start', list, index, from < fromStart ? to : from));
    }
  }
  const lists = { ...plan, tunnels: plan.look.tunnels, towns: plan.look.towns };
  for (const list of Object.keys(SPANS) as (keyof typeof SPANS)[]) {
    const { least, most, fromStart } = SPANS[list];
    lists[list].forEach(({ from, to, gap = 0 }: Span & { gap?: number }, index) => {
      checkPlace(list, index, { from, to: to + gap }, fromStart);
      if (to - from < least) faults.push(faultAt(course, 'too-short', list, index, from));
      if (to - from > most) faults.push(faultAt(course, 'too-long', list, index, to));
    });
  }
  plan.patches.forEach(({ from, left, right }, index) => {
    if (left >= right) faults.push({ ...faultAt(course, 'too-short', 'patches', index, from), field: 'right' });
  });
  plan.hazards.forEach(({ kind, distance }, index) => {
    const run = kind === 'carts' || kind === 'boulders' ? RUN.length : 0;
    checkPlace('hazards', index, { from: distance - run, to: distance }, GRID_ROOM);
  });
  plan.crates.forEach((distance, index) => checkPlace('crates', index, { from: distance, to: distance }, 0));
  plan.look.landmarks.forEach(({ distance }, index) =>
    checkPlace('landmarks', index, { from: distance, to: distance }, 0),
  );
  return faults;
}
