import { runsOf, spanOf } from './course.ts';
import { distanceBetween } from './geometry.ts';
import type { Span } from './plan.ts';
import type { Course, Slice } from './track.ts';

/** From a road up to a bridge over it. */
export const HEADROOM = 6; // m
/** Two slices further apart than this along the lap belong to different stretches. */
export const STRETCH = 70; // m
const SCENERY_ROOM = 8; // m between the walls of two stretches

/** Calls `visit` with each pair of slices, of different stretches, that leave no room for scenery between them. */
export function forEachNeighbour({ slices, spacing }: Course, visit: (upper: Slice, lower: Slice) => void) {
  const widest = slices.reduce((most, { wall }) => Math.max(most, wall), 0);
  const apart = Math.floor(STRETCH / spacing) + 1;
  slices.forEach((slice, index) => {
    const last = Math.min(slices.length - 1, index + slices.length - apart);
    for (let otherIndex = index + apart; otherIndex <= last; otherIndex++) {
      const other = slices[otherIndex];
      const room = distanceBetween(slice, other) - slice.wall - SCENERY_ROOM;
      if (room >= other.wall) otherIndex += Math.max(0, Math.floor((room - widest) / spacing) - 1);
      else if (slice.y > other.y) visit(slice, other);
      else visit(other, slice);
    }
  });
}

export function findBridges(course: Course): Span[] {
  const raised = new Set<Slice>();
  forEachNeighbour(course, (upper, lower) => upper.y - lower.y >= HEADROOM && raised.add(upper));
  return runsOf(course.slices, (slice) => raised.has(slice)).map(spanOf);
}
