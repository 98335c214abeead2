import { lerp } from '@sundown/core';
import { isWithin, sliceAt } from './course.ts';
import { distanceBetween, headingOf, type Flat } from './geometry.ts';
import type { ForkPlan } from './plan.ts';
import type { Course, Fork, Spot } from './track.ts';

/** The point on a fork's ground, some metres from its start and to the right of its middle. */
export function forkSpot({ start, end, forwardX, forwardZ, length, heading }: Fork, along: number, offset = 0): Spot {
  return {
    x: start.x + forwardX * along - forwardZ * offset,
    y: lerp(start.y, end.y, along / length),
    z: start.z + forwardZ * along + forwardX * offset,
    heading,
  };
}

export function layFork(course: Course, plan: ForkPlan): Fork {
  const [start, end] = [sliceAt(course, plan.from), sliceAt(course, plan.to)];
  const length = distanceBetween(start, end);
  const [forwardX, forwardZ] = [(end.x - start.x) / length, (end.z - start.z) / length];
  const apart = { from: 0, to: length };
  let bulge = 0;
  for (const { x, z, distance, wall } of course.slices) {
    if (!isWithin(plan, distance)) continue;
    const along = (x - start.x) * forwardX + (z - start.z) * forwardZ;
    const offset = (z - start.z) * forwardX - (x - start.x) * forwardZ;
    bulge += offset;
    if (Math.abs(offset) >= wall) continue;
    const reach = Math.sqrt(wall * wall - offset * offset);
    if (2 * distance < plan.from + plan.to) apart.from = Math.max(apart.from, along + reach);
    else apart.to = Math.min(apart.to, along - reach);
  }
  return {
    risk: plan.risk,
    start,
    end,
    heading: headingOf(forwardX, forwardZ),
    forwardX,
    forwardZ,
    length,
    halfWidth: plan.width / 2,
    // In whole percent, so that a lane that is all but level drives as a level one.
    slope: Math.round((100 * (end.y - start.y)) / length) / 100,
    apart,
    roadSide: bulge < 0 ? -1 : 1,
  };
}

/** The fork that a distance lies beside, or else the next one on this lap. */
export function comingFork(forks: readonly Fork[], distance: number): Fork | undefined {
  let coming: Fork | undefined;
  for (const fork of forks) {
    if (fork.end.distance >= distance && fork.end.distance < (coming?.end.distance ?? Infinity)) coming = fork;
  }
  return coming;
}

/** How far a point is from a fork's start, along its lane. */
export const alongFork = ({ start, forwardX, forwardZ }: Fork, { x, z }: Flat) =>
  (x - start.x) * forwardX + (z - start.z) * forwardZ;
