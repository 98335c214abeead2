// The road of a design that may have faults.
import { clamp } from '@sundown/core';
import type { Design } from '../../custom/fields.ts';
import { MIN_SIDE } from '../../tracks/check/road.ts';
import { layCourse, sliceAt } from '../../tracks/course.ts';
import { distanceBetween, type Flat, wrap } from '../../tracks/geometry.ts';
import { RANGES } from '../../tracks/limits.ts';
import { measureLegs } from '../../tracks/outline.ts';
import type { Corner, Span, TrackPlan } from '../../tracks/plan.ts';
import type { Course } from '../../tracks/track.ts';

export interface Road extends Course {
  /** For each corner: how far along the lap the middle of its bend is, and the straight after it. */
  legs: readonly { apex: number; straight: Span }[];
}

const RADIUS = RANGES.corners.radius;
/** Any sharper, and the road would run back along itself. */
const SHARPEST_TURN = 3.13; // rad
/** Keeps two arcs that just meet from overlapping by a rounding error. */
const SLACK = 0.999;

export const between = (one: Flat, other: Flat) => ({ x: (one.x + other.x) / 2, z: (one.z + other.z) / 2 });

/** Its key and its medals play no part in its shape. */
export const planOf = (design: Design): TrackPlan => ({
  ...design,
  key: 'draft',
  revision: 1,
  medals: { gold: 1, silver: 2, bronze: 3 },
});

/** Whether a road can be drawn round these corners at all. No edit leads to any others. */
export const hasShape = (corners: readonly Corner[]) =>
  corners.length >= 3 &&
  corners.every((corner, index) => distanceBetween(corner, corners.at(index - 1)!) >= MIN_SIDE) &&
  measureLegs({ corners }).every(({ turn }) => Math.abs(turn) < SHARPEST_TURN);

/** Shrinks the bends that run into each other, by as little as will do. */
function shrinkBends(corners: readonly Corner[], round = (radius: number) => radius): Corner[] {
  const legs = measureLegs({ corners });
  const shares = legs.map(({ lead, straight }, index) =>
    straight >= 0 ? 1 : SLACK * (1 + straight / (lead + legs[(index + 1) % legs.length].lead)),
  );
  return corners.map((corner, index) => ({
    ...corner,
    radius: round(corner.radius * Math.min(shares[index], shares.at(index - 1)!)),
  }));
}

/** The same, but to radii that a track may have, so some may still overlap. */
export const fitBends = (corners: readonly Corner[]) =>
  shrinkBends(corners, (radius) => Math.max(RADIUS.min, Math.floor(radius)));

/** The widest bend that fits between a corner's neighbours. */
export function largestRadius(corners: readonly Corner[], index: number): number {
  const legs = measureLegs({ corners });
  const { lead, straight, corner } = legs[index];
  const room = Math.min(straight, legs.at(index - 1)!.straight) * SLACK;
  return lead > 0 ? clamp(Math.floor(corner.radius * (1 + room / lead)), RADIUS.min, RADIUS.max) : RADIUS.max;
}

function layRoad(design: Design): Road {
  const corners = shrinkBends(design.corners);
  const legs = measureLegs({ corners });
  const lead = legs.at(-1)!.straight / 2;
  return {
    ...layCourse(planOf({ ...design, corners })),
    legs: legs.map(({ start, arc, straight }) => ({
      apex: lead + start + arc / 2,
      straight: { from: lead + start + arc, to: lead + start + arc + straight },
    })),
  };
}

const laid = new WeakMap<Design, Road>();

export function roadOf(design: Design): Road {
  if (!laid.has(design)) laid.set(design, layRoad(design));
  return laid.get(design)!;
}

/** The place on the road that is nearest to a point, looking only along a stretch, which may span the start line. */
export function nearestPlace(road: Course, point: Flat, { from, to }: Span = { from: 0, to: road.length }) {
  let nearest = sliceAt(road, from);
  for (let distance = from; distance <= to; distance += road.spacing) {
    const slice = sliceAt(road, distance);
    if (distanceBetween(slice, point) < distanceBetween(nearest, point)) nearest = slice;
  }
  const [x, z] = [point.x - nearest.x, point.z - nearest.z];
  const ahead = clamp(x * nearest.forwardX + z * nearest.forwardZ, -road.spacing, road.spacing);
  return { distance: wrap(nearest.distance + ahead, road.length), offset: z * nearest.forwardX - x * nearest.forwardZ };
}
