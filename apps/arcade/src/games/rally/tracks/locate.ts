import { lerp } from '@sundown/core';
import { sliceIndex } from './course.ts';
import { wrap } from './geometry.ts';
import type { Surface } from './plan.ts';
import type { Course, Shortcut, Slice, Track } from './track.ts';

/** Kerbs count as road. */
export const KERB = 0.9; // m

/** Where a point lies on a track. */
export interface Location {
  /** On the shortcut, the distance that its part of the way stands for. */
  distance: number;
  offset: number;
  /** Of the ground. */
  height: number;
  /** Metres of rise for a metre along the track. */
  slope: number;
  surface: Surface;
  onShortcut: boolean;
  /** To the nearest wall; negative beyond it. */
  clearance: number;
  /** The unit vector from that wall into the track. */
  inwardX: number;
  inwardZ: number;
  /** The unit vector along which the race runs here. */
  forwardX: number;
  forwardZ: number;
}

const ahead = ({ x, z, forwardX, forwardZ }: Slice, pointX: number, pointZ: number) =>
  (pointX - x) * forwardX + (pointZ - z) * forwardZ;

function surfaceAt({ plan }: Track, { halfWidth }: Slice, distance: number, offset: number): Surface {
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

function locateOnRoad(track: Track, x: number, z: number, near: number, found: Location): Location {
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
  found.distance = distance;
  found.offset = offset;
  found.height = lerp(from.y, to.y, part);
  found.slope = (to.y - from.y) / track.spacing;
  found.surface = surfaceAt(track, from, distance, offset);
  found.onShortcut = false;
  found.clearance = lerp(from.wall, to.wall, part) - Math.abs(offset);
  found.inwardX = inward * rightX;
  found.inwardZ = inward * rightZ;
  found.forwardX = rightZ;
  found.forwardZ = -rightX;
  return found;
}

/** Undefined beyond either end of the shortcut. */
export function locateOnShortcut(shortcut: Shortcut, x: number, z: number): Location | undefined {
  const { start, end, forwardX, forwardZ } = shortcut;
  const part = ((x - start.x) * forwardX + (z - start.z) * forwardZ) / shortcut.length;
  if (part < 0 || part > 1) return undefined;
  const offset = (z - start.z) * forwardX - (x - start.x) * forwardZ;
  const inward = offset > 0 ? -1 : 1;
  return {
    distance: lerp(start.distance, end.distance, part),
    offset,
    height: lerp(start.y, end.y, part),
    slope: 0,
    surface: 'sand',
    onShortcut: true,
    clearance: shortcut.halfWidth - Math.abs(offset),
    inwardX: -inward * forwardZ,
    inwardZ: inward * forwardX,
    forwardX,
    forwardZ,
  };
}

/** Finds a point on the track. `near` is a distance close to it, such as its own a step ago. It fills `found`. */
export function locate(track: Track, x: number, z: number, near: number, found = {} as Location): Location {
  const { shortcut } = track;
  const across = shortcut && locateOnShortcut(shortcut, x, z);
  if (!across || across.clearance < -shortcut.halfWidth) return locateOnRoad(track, x, z, near, found);
  // The road passes both ends of the shortcut, so look for it at the nearer one.
  const isEarly = across.distance * 2 < shortcut.start.distance + shortcut.end.distance;
  const road = locateOnRoad(track, x, z, isEarly ? shortcut.start.distance : shortcut.end.distance, found);
  return road.surface !== 'sand' || road.clearance >= across.clearance ? road : Object.assign(found, across);
}
