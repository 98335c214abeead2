import { layCourse } from '../course.ts';
import { layOut } from '../layout.ts';
import type { TrackPlan } from '../plan.ts';
import type { Course } from '../track.ts';
import type { Fault } from './fault.ts';
import { checkHazard, checkJump, checkLedge, checkOverlaps } from './features.ts';
import { checkFork } from './forks.ts';
import { checkNumbers } from './numbers.ts';
import { checkCorners, checkRoad } from './road.ts';
import { checkSpans } from './spans.ts';

function checkCourse(plan: TrackPlan, course = layCourse(plan)): Fault[] {
  const faults = [...checkRoad(plan, course), ...checkSpans(plan, course)];
  if (faults.length > 0) return faults;
  const layout = layOut(plan, course);
  return [
    ...plan.jumps.flatMap((_, index) => checkJump(layout, index)),
    ...plan.ledges.flatMap((_, index) => checkLedge(layout, index)),
    ...plan.forks.flatMap((_, index) => checkFork(layout, index)),
    ...plan.hazards.flatMap((_, index) => checkHazard(layout, index)),
    ...checkOverlaps(layout),
  ];
}

/**
 * What is wrong with a plan; nothing, if it can be built and raced. It takes any value and never throws. It goes in stages
 * (numbers, corners, the road and what lies along it, how those fit together) and gives the faults of the first that has any.
 * Pass the plan's `course` if it is laid already, to save laying it again.
 */
export function checkPlan(plan: unknown, course?: Course): Fault[] {
  const unreadable = checkNumbers(plan);
  if (unreadable.length > 0) return unreadable;
  const shapeless = checkCorners(plan as TrackPlan);
  return shapeless.length > 0 ? shapeless : checkCourse(plan as TrackPlan, course);
}
