import { lerp } from '@sundown/core';
import { sliceIndex } from './course.ts';
import { type Flat, wrap } from './geometry.ts';
import type { Surface } from './plan.ts';
import type { Course, Fork, Layout, Slice } from './track.ts';

/** Kerbs count as road. */
export const KERB = 0.9; // m

/** Where a point lies on a track. */
export interface Location {
  /** On a fork, the distance that its part of the way stands for. */
  distance: number;
  offset: number;
  /** Of the ground; over a drop, of where it would be. */
  height: number;
  /** Metres of rise for a metre along the track. */
  slope: number;
  /** The same for a metre to the right. */
  tilt: number;
  surface: Surface;
  /** The index of the fork that it is on, if any. */
  fork: number | undefined;
  /** To the nearest wall; negative beyond it. */
  clearance: number;
  /** False where that wall is only an edge, with a drop beyond it. */
  fenced: boolean;
  /** The unit vector from that wall into the track. */
  inwardX: number;
  inwardZ: number;
  /** The unit vector along which the race runs here. */
  forwardX: number;
  forwardZ: number;
}

const ahead = ({ x, z, forwardX, forwardZ }: Slice, pointX: number, pointZ: number) =>
  (pointX - x) * forwardX + (pointZ - z) * forwardZ;

function surfaceAt({ plan }: Layout, { halfWidth }: Slice, distance: number, offset: number): Surface {
  if (Math.abs(offset) > halfWidth + KERB) return 'sand';
  for (const { from, to, left, right, surface } of plan.patches) {
    if (distance >= from && distance <= to && offset >= left && offset <= right) return surface;
  }
  return 'road';
}

/** Walks from `near` to the last slice that the point has passed. */
function findSlice(course: Course, x: number, z: number, near: number): number {
  const { slices } = course;
  const count = slices.length;
  let index = sliceIndex(course, near);
  while (ahead(slices[index], x, z) < 0) index = (index + count - 1) % count;
  while (ahead(slices[(index + 1) % count], x, z) >= 0) index = (index + 1) % count;
  return index;
}

function locateOnRoad(track: Layout, x: number, z: number, near: number, found: Location): Location {
  const index = findSlice(track, x, z, near);
  const from = track.slices[index];
  const to = track.slices[(index + 1) % track.slices.length];
  const past = ahead(from, x, z);
  const part = past / (past - ahead(to, x, z));
  const rightX = -lerp(from.forwardZ, to.forwardZ, part);
  const rightZ = lerp(from.forwardX, to.forwardX, part);
  const offset = (x - lerp(from.x, to.x, part)) * rightX + (z - lerp(from.z, to.z, part)) * rightZ;
  const distance = wrap(from.distance + part * track.spacing, track.length);
  const inward = offset > 0 ? -1 : 1;
  const tilt = lerp(from.tilt, to.tilt, part);
  const clearance = lerp(from.wall, to.wall, part) - Math.abs(offset);
  const fenced = !(offset > 0 ? from.openRight : from.openLeft);
  found.distance = distance;
  found.offset = offset;
  found.height = lerp(from.y, to.y, part) + tilt * offset;
  found.slope = (to.y - from.y) / track.spacing;
  found.tilt = tilt;
  found.surface = from.gorge || (clearance < 0 && !fenced) ? 'drop' : surfaceAt(track, from, distance, offset);
  found.fork = undefined;
  found.clearance = clearance;
  found.fenced = fenced;
  found.inwardX = inward * rightX;
  found.inwardZ = inward * rightZ;
  found.forwardX = rightZ;
  found.forwardZ = -rightX;
  return found;
}

/** Undefined beyond either end of the fork, and more than half its width outside it. */
export function locateOnFork(forks: readonly Fork[], index: number, x: number, z: number): Location | undefined {
  const { risk, start, end, forwardX, forwardZ, length, halfWidth, slope } = forks[index];
  const part = ((x - start.x) * forwardX + (z - start.z) * forwardZ) / length;
  const offset = (z - start.z) * forwardX - (x - start.x) * forwardZ;
  const clearance = halfWidth - Math.abs(offset);
  if (part < 0 || part > 1 || clearance < -halfWidth) return undefined;
  const inward = offset > 0 ? -1 : 1;
  const fenced = risk !== 'drop';
  return {
    distance: lerp(start.distance, end.distance, part),
    offset,
    height: lerp(start.y, end.y, part),
    slope,
    tilt: 0,
    surface: risk === 'sand' ? 'sand' : clearance < 0 && !fenced ? 'drop' : 'road',
    fork: index,
    clearance,
    fenced,
    inwardX: -inward * forwardZ,
    inwardZ: inward * forwardX,
    forwardX,
    forwardZ,
  };
}

/** Whether a point is on a fork's lane, or within half the lane's width of it. */
export const isNearFork = (forks: readonly Fork[], { x, z }: Flat) =>
  forks.some((_, index) => locateOnFork(forks, index, x, z));

/**
 * Finds a point on the track, and fills `found`. `near` is a distance close to it, such as its own a step ago. That is
 * what tells a bridge from the road beneath it.
 */
export function locate(track: Layout, x: number, z: number, near: number, found = {} as Location): Location {
  for (let index = 0; index < track.forks.length; index++) {
    const across = locateOnFork(track.forks, index, x, z);
    if (!across) continue;
    const { start, end } = track.forks[index];
    // The road passes both ends of the fork, so look for it at the nearer one.
    const isEarly = across.distance * 2 < start.distance + end.distance;
    const road = locateOnRoad(track, x, z, isEarly ? start.distance : end.distance, found);
    const isOffRoad = road.surface === 'sand' || road.surface === 'drop';
    if (road.clearance < across.clearance) {
      // The road has no wall across the lane's mouth, however narrow its shoulder.
      const { clearance, fenced, inwardX, inwardZ } = across;
      return Object.assign(found, isOffRoad ? across : { clearance, fenced, inwardX, inwardZ });
    }
    // The lane is paved across the road's shoulder.
    if (isOffRoad && across.clearance > 0) road.surface = across.surface;
    return road;
  }
  return locateOnRoad(track, x, z, near, found);
}
