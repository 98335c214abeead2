import { forEachNeighbour, HEADROOM } from '../bridges.ts';
import { isWithin, runsOf } from '../course.ts';
import { distanceBetween, type Flat } from '../geometry.ts';
import { LAP_LENGTH } from '../limits.ts';
import { measureLegs } from '../outline.ts';
import type { TrackPlan } from '../plan.ts';
import type { Course, Slice } from '../track.ts';
import type { Fault, FaultId } from './fault.ts';

export const MIN_SIDE = 10; // m between corners
const MIN_INNER_RADIUS = 3; // m, of the wall on the inside of a bend
const MAX_SLOPE = 0.25;
const GRID = { length: 30, curvature: 0.01 }; // m; 1/m

export const flat = ({ x, z }: Flat): Flat => ({ x, z });

/** What keeps a centre line from being laid. */
export function checkCorners(plan: TrackPlan): Fault[] {
  const { corners } = plan;
  const after = (index: number) => corners[(index + 1) % corners.length];
  const onSides = (id: FaultId, isFaulty: (index: number) => boolean) =>
    corners.flatMap(({ x, z }, index): Fault[] => {
      const at = { x: (x + after(index).x) / 2, z: (z + after(index).z) / 2 };
      return isFaulty(index) ? [{ id, list: 'corners', index, at }] : [];
    });
  const doubled = onSides('corners-too-close', (index) => distanceBetween(corners[index], after(index)) < MIN_SIDE);
  if (doubled.length > 0) return doubled;
  const legs = measureLegs(plan);
  const overlapping = onSides('arcs-overlap', (index) => !(legs[index].straight >= 0));
  if (overlapping.length > 0) return overlapping;
  const length = legs.reduce((sum, { arc, straight }) => sum + arc + straight, 0);
  if (length < LAP_LENGTH.min) return [{ id: 'lap-too-short' }];
  return length > LAP_LENGTH.max ? [{ id: 'lap-too-long' }] : [];
}

/** One fault for each faulty stretch of the road, at its middle. */
export function checkRoad({ jumps }: TrackPlan, course: Course): Fault[] {
  const { slices, spacing, length } = course;
  const crowded = new Set<Slice>();
  forEachNeighbour(course, (upper, lower) => upper.y - lower.y < HEADROOM && crowded.add(upper).add(lower));
  const isOnRamp = ({ distance }: Slice) =>
    jumps.some(({ from, to }) => isWithin({ from, to: to + 4 * spacing }, distance));
  const where = (id: FaultId, isFaulty: (slice: Slice, index: number) => boolean) =>
    runsOf(slices, isFaulty).map((run): Fault => ({ id, at: flat(run[run.length >> 1]) }));
  return [
    ...where('bend-too-tight', ({ curvature, wall }) => Math.abs(curvature) * (wall + MIN_INNER_RADIUS) >= 1),
    ...where(
      'hill-too-steep',
      (slice, index) => Math.abs(slice.y - slices.at(index - 1)!.y) > MAX_SLOPE * spacing && !isOnRamp(slice),
    ),
    ...where('roads-too-close', (slice) => crowded.has(slice)),
    ...where(
      'grid-in-bend',
      ({ distance, curvature }) => distance >= length - GRID.length && Math.abs(curvature) >= GRID.curvature,
    ),
  ];
}
