import { lerp } from '@sundown/core';
import { HEADROOM } from './bridges.ts';
import { gapAlong, sliceAt } from './course.ts';
import { distanceBetween } from './geometry.ts';
import type { ForkPlan, Span, TrackPlan } from './plan.ts';
import type { Course } from './track.ts';

const MIN_WIDTH = 10; // m: three karts abreast
const MIN_INNER_RADIUS = 3; // m, of the wall on the inside of a bend
const MAX_SLOPE = 0.25;
const SCENERY_ROOM = 8; // m between the walls of two stretches
/** Two slices further apart than this along the lap belong to different stretches. */
const STRETCH = 70; // m
const GRID_LENGTH = 30; // m
const MAX_SHORTCUT_STEP = 0.15; // m of height between the shortcut and the road around it

function demand(condition: boolean, complaint: string) {
  if (!condition) throw new RangeError(complaint);
}

/** What can be told from the numbers alone. */
export function checkPlan({ corners, width, shoulder, revision, medals }: TrackPlan) {
  demand(Number.isInteger(revision) && revision > 0, `the revision must be a whole number from 1, not ${revision}`);
  demand(corners.length >= 3, `it needs at least 3 corners, not ${corners.length}`);
  corners.forEach((corner, index) => {
    const name = `corner ${index + 1}`;
    demand(Object.values(corner).every(Number.isFinite), `${name} holds something that is not a finite number`);
    demand(corner.radius > 0, `${name} needs a radius above 0, not ${corner.radius}`);
    demand((corner.width ?? width) >= MIN_WIDTH, `the road at ${name} is narrower than ${MIN_WIDTH} m`);
    demand((corner.shoulder ?? shoulder) >= 0, `the shoulder at ${name} is negative`);
  });
  demand(
    medals.gold > 0 && medals.gold < medals.silver && medals.silver < medals.bronze,
    'medal times must rise from gold to bronze',
  );
}

function checkShape(plan: TrackPlan, course: Course) {
  const { slices, spacing } = course;
  slices.forEach((slice, index) => {
    const here = `at ${Math.round(slice.distance)} m`;
    demand(
      Math.abs(slice.curvature) * (slice.wall + MIN_INNER_RADIUS) < 1,
      `the bend ${here} is too tight for its width`,
    );
    const onRamp = plan.jumps.some(({ from, to }) => slice.distance > from && slice.distance < to + 4 * spacing);
    demand(
      onRamp || Math.abs(slice.y - slices.at(index - 1)!.y) <= MAX_SLOPE * spacing,
      `the hill ${here} is too steep`,
    );
    const neighbour = slices.find(
      (other) =>
        distanceBetween(slice, other) < slice.wall + other.wall + SCENERY_ROOM &&
        Math.abs(slice.y - other.y) < HEADROOM &&
        Math.abs(gapAlong(course, slice.distance, other.distance)) > STRETCH,
    );
    demand(!neighbour, `the road ${here} runs too close to the road at ${Math.round(neighbour?.distance ?? 0)} m`);
  });
  demand(Math.abs(sliceAt(course, -GRID_LENGTH).curvature) < 0.01, 'the starting grid needs a longer straight');
}

function checkShortcut({ from, to, width }: ForkPlan, course: Course) {
  const heights = course.slices.filter(({ distance }) => distance >= from && distance <= to).map(({ y }) => y);
  demand(Math.max(...heights) - Math.min(...heights) <= MAX_SHORTCUT_STEP, 'the road round the shortcut must be level');
  const [start, end] = [sliceAt(course, from), sliceAt(course, to)];
  const lane = heights.map((_, index) => ({
    x: lerp(start.x, end.x, index / heights.length),
    z: lerp(start.z, end.z, index / heights.length),
  }));
  const elsewhere = course.slices.filter(
    ({ distance }) => Math.abs(gapAlong(course, (from + to) / 2, distance)) > (to - from) / 2 + STRETCH,
  );
  const crossed = elsewhere.find((slice) => lane.some((point) => distanceBetween(point, slice) < slice.wall + width));
  demand(!crossed, `the shortcut runs too close to the road at ${Math.round(crossed?.distance ?? 0)} m`);
}

/** What shows only once the centre line is laid. */
export function checkCourse(plan: TrackPlan, course: Course) {
  checkShape(plan, course);
  const checkSpan = (name: string, { from, to }: Span) =>
    demand(
      from >= 0 && from < to && to <= course.length,
      `the ${name} from ${from} to ${to} m must run forwards within the lap of ${Math.floor(course.length)} m`,
    );
  for (const jump of plan.jumps) {
    checkSpan('jump', jump);
    demand(jump.height > 0, `the jump at ${jump.from} m needs a height above 0`);
  }
  for (const patch of plan.patches) {
    checkSpan('patch', patch);
    demand(patch.left < patch.right, `the patch at ${patch.from} m must have its left below its right`);
  }
  for (const distance of plan.crates) {
    demand(distance > 0 && distance < course.length, `the crates at ${distance} m lie outside the lap`);
  }
  for (const fork of plan.forks) {
    checkSpan('shortcut', fork);
    checkShortcut(fork, course);
  }
}
