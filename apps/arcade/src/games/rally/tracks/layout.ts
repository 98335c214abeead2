import { findBridges } from './bridges.ts';
import { gorgesOf, layCourse } from './course.ts';
import { layFork } from './forks.ts';
import { layForkCarts, layHazard } from './lay-hazards.ts';
import type { TrackPlan } from './plan.ts';
import type { Layout } from './track.ts';

/** The quick part of building a track. It throws if two corners' arcs overlap. */
export function layOut(plan: TrackPlan, course = layCourse(plan)): Layout {
  const forks = plan.forks.map((fork) => layFork(course, fork));
  return {
    plan,
    ...course,
    forks,
    gorges: gorgesOf(plan.jumps, course.spacing),
    bridges: findBridges(course),
    hazards: [
      ...plan.hazards.map((hazard) => layHazard(course, plan, hazard)),
      ...forks.flatMap((fork, index) => (fork.risk === 'carts' ? [layForkCarts(fork, index)] : [])),
    ],
  };
}
